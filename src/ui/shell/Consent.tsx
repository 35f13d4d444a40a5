import type { ParseKeys } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../host/connection';
import { Question } from '../kit/Dialog';
import { usePause, useSnapshot } from './game';
import { playerName, sideName } from './players';

const QUESTIONS: Record<string, ParseKeys> = {
  undo: 'undo.ask',
  redo: 'consent.redo',
  'count-now': 'consent.count',
  rematch: 'consent.rematch',
  delegate: 'consent.delegate',
  'rub-out': 'consent.rubOut',
  merge: 'consent.merge',
};

/** Puts the open proposal to whoever at this device must answer it. */
export function Consent({ connection }: { connection: Connection }): ReactNode {
  const { t } = useTranslation();
  const { table, proposal, revision } = useSnapshot(connection);
  const judge = proposal?.waiting.find((seat) => connection.seats.includes(seat));
  // Any move ends a proposal, so a computer's would take the question away unanswered.
  usePause(connection, judge !== undefined);
  if (!proposal || judge === undefined) return null;
  const takesSeveral = (proposal.moves ?? 0) > 1;
  const answer = (agrees: boolean) => (): unknown =>
    connection.send(judge, { type: 'answer', agrees }, revision);
  return (
    <Question
      question={t(
        takesSeveral ? 'consent.undoSeveral' : (QUESTIONS[proposal.intent.type] ?? 'consent.other'),
        {
          moves: proposal.moves,
          first: proposal.subjects?.[0],
          second: proposal.subjects?.[1],
          opponent: sideName(table, table.seats[judge]!.side),
          name: playerName(table, proposal.seat),
        },
      )}
      yes={t(proposal.intent.type === 'undo' ? 'undo.allow' : 'consent.yes')}
      onYes={answer(true)}
      onNo={answer(false)}
    />
  );
}
