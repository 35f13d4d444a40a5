import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../host/connection';
import { Question } from '../kit/Dialog';
import { useSnapshot } from './game';
import { playerName, sideName } from './players';

/** Puts the open proposal to whoever at this device must answer it. */
export function Consent({ connection }: { connection: Connection }): ReactNode {
  const { t } = useTranslation();
  const { table, proposal, revision } = useSnapshot(connection);
  const judge = proposal?.waiting.find((seat) => connection.seats.includes(seat));
  if (!proposal || judge === undefined) return null;
  const answer = (agrees: boolean) => (): unknown =>
    connection.send(judge, { type: 'answer', agrees }, revision);
  return (
    <Question
      question={t('undo.ask', {
        opponent: sideName(table, table.seats[judge]!.side),
        name: playerName(table, proposal.seat),
      })}
      yes={t('undo.allow')}
      onYes={answer(true)}
      onNo={answer(false)}
    />
  );
}
