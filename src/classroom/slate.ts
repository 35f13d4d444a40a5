import type { SumsDone } from '../game/battles/lesson';
import type { PlayedMove } from '../host/battles/view';

/** After this many mistakes the answer is given, so that nobody is stuck. */
export const PATIENCE = 3;

/** A sum as it is put to a seat. `turn` is the number of moves made before it. */
export interface Question {
  readonly seat: number;
  readonly turn: number;
  /** Such as `4 + 3`, `10 − 3` or `7 ? 4`. */
  readonly sum: string;
}

export interface Answered extends Question {
  readonly mistakes: number;
  /** Settled by the first answer. */
  readonly isRight: boolean;
  /** The move that was last sent to take it into the log. */
  readonly carriedBy: number | null;
  /** A hint gave the answer away. The sum does not count until it is answered. */
  readonly isOnlyTold?: boolean;
}

/** Every sum that was answered in a game. It lies beside the match, so neither a change of mind nor undo rubs it out. */
export type Slate = readonly Answered[];

const isSame = (one: Question, other: Question): boolean =>
  one.seat === other.seat && one.turn === other.turn && one.sum === other.sum;

const inAnyOrder = (sum: string): string => sum.split(' + ').sort().join(' + ');

/** The pupil has been told the answer, or has got it wrong in this turn, or in a later one that was undone. */
function isSpoilt(slate: Slate, { seat, turn, sum }: Question): boolean {
  return slate.some(
    (other) =>
      other.seat === seat &&
      inAnyOrder(other.sum) === inAnyOrder(sum) &&
      other.mistakes >= (other.turn < turn ? PATIENCE : 1),
  );
}

export function mistakesAt(slate: Slate, question: Question): number {
  return slate.find((each) => isSame(each, question))?.mistakes ?? 0;
}

/** A sum counts once in a turn, however often it is opened. */
export function withAnswer(slate: Slate, question: Question, isCorrect: boolean): Slate {
  const mistakes = mistakesAt(slate, question) + Number(!isCorrect);
  if (slate.some((each) => isSame(each, question)))
    return slate.map((each) => (isSame(each, question) ? { ...each, mistakes, isOnlyTold: false } : each));
  return [
    ...slate,
    { ...question, mistakes, isRight: isCorrect && !isSpoilt(slate, question), carriedBy: null },
  ];
}

/** A sum whose answer is given away before its first try is spoilt as by a mistake. */
export function withTold(slate: Slate, question: Question): Slate {
  if (slate.some((each) => isSame(each, question))) return slate;
  return [...slate, { ...question, mistakes: 1, isRight: false, carriedBy: null, isOnlyTold: true }];
}

/** What a seat's next move takes into the log: all its sums that are not there, as after an undo. */
export function carried(
  slate: Slate,
  history: readonly PlayedMove[],
  seat: number,
): { sums: SumsDone; slate: Slate } {
  const isLogged = ({ carriedBy }: Answered): boolean => {
    const move = carriedBy === null ? undefined : history[carriedBy];
    return move?.seat === seat && 'sums' in move.action && move.action.sums !== undefined;
  };
  const due = slate.filter((each) => each.seat === seat && !each.isOnlyTold && !isLogged(each));
  return {
    sums: [due.length, due.filter(({ isRight }) => isRight).length],
    slate: slate.map((each) => (due.includes(each) ? { ...each, carriedBy: history.length } : each)),
  };
}
