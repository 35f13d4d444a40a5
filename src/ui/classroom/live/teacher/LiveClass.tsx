import { createContext, useCallback, useContext, useEffect, useState, type ReactNode } from 'react';
import { isInUse, redrawsOf, type SchoolClass } from '../../../../classroom/class';
import type { Lectern } from '../../../../classroom/live/lectern';
import type { BattlesView } from '../../../../host/battles/view';
import { makeResult, resultOf } from '../../../../storage/result';
import type { Enclosure } from '../../../shell/enclosure';
import { useIsStatic, useRooms } from '../../../shell/rooms';
import { announced } from '../../class/changes';
import { landResult } from '../../class/land-result';
import readResult from '../../class/result-item';
import { useRoundLesson } from '../../class/round-lesson';
import { useLiveTickets } from '../tickets';
import { planOf, useLectern } from './use-lectern';

const LecternContext = createContext<Lectern | null>(null);

/** Null where there is no server. */
export const useLiveClass = (): Lectern | null => useContext(LecternContext);

interface Props {
  id: string;
  group: SchoolClass;
  /** The latest round's page is shown, which is what hands that round out. */
  isAtRound: boolean;
  children: ReactNode;
}

/** Keeps the server to the class's latest round, and enters the results that come back, on every page of the class. */
export function LiveClass({ id, group, isAtRound, children }: Props): ReactNode {
  const hasServer = useRooms() !== null;
  const isStatic = useIsStatic();
  const wasLive = useLiveTickets(({ taught }) => id in taught);
  const [questions, setQuestions] = useState<{ game: string; ask: Enclosure; onClose(): void }[]>([]);
  const land = useCallback(async (view: BattlesView): Promise<void> => {
    const result = resultOf(view, view.setup.lesson!);
    const { code } = await announced(landResult(result));
    const read = readResult(makeResult(result));
    if (['new', 'already', 'replay-added'].includes(code) || !read.ok) return;
    await new Promise<void>((onClose) =>
      setQuestions((all) => [...all, { game: result.tag.game, ask: read.value, onClose }]),
    );
    setQuestions((all) => all.slice(1));
  }, []);
  const lectern = useLectern((wasLive ? !isStatic : hasServer && isAtRound) ? id : null, land);

  const round = group.rounds.length;
  const lesson = useRoundLesson(group, round);
  const [handedOut, setHandedOut] = useState(0);
  if (isAtRound && handedOut !== round) setHandedOut(round);
  useEffect(() => {
    const tables = (group.rounds.at(-1) ?? []).flatMap((pairing, index) =>
      isInUse(pairing) ? [{ table: index + 1, sides: pairing.sides, isDone: pairing.result !== null }] : [],
    );
    void lectern?.follow(
      lesson && round > 0 && handedOut === round
        ? planOf(lesson, { group: id, round, redraws: redrawsOf(group, round) }, tables)
        : null,
    );
  }, [lectern, lesson, id, group, round, handedOut]);

  const [question] = questions;
  return (
    <LecternContext value={lectern}>
      {children}
      {question && <div key={question.game}>{question.ask.dialog(question.onClose)}</div>}
    </LecternContext>
  );
}
