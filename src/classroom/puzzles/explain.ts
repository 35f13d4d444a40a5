import { countryOf, type Move } from '../../ai/battles/solution';
import { nodeBudget, type Budget } from '../../ai/budget';
import { verdictOf } from '../../game/battles/count';
import { freeCountries, type BattlesState } from '../../game/battles/state';
import { letterIn } from '../../geometry/map';
import { bestOf, lineAfter, provedMoves, temptingMoves, type Step } from './proof';
import { isPlayable, type Puzzle } from './puzzle';
import { pointOf, refutationOf, resultOf, sentence, stepInWords, taskOf, type Sentence } from './sentences';

/** For all the searches behind one explanation. */
const PROOF_NODES = 4_000_000;
/** A node of a placement search costs more with every empty country, so beyond this many there are fewer nodes. */
const FULL_BUDGET_UP_TO = 20;
const MOST_REFUTATIONS = 4;

export interface Explained extends Sentence {
  /** `task` is for the pupil; `answer` names the first move, `line` plays it out and `otherwise` refutes the rest. */
  readonly part: 'task' | 'answer' | 'line' | 'otherwise';
  /** Sentences with the same number run on. */
  readonly paragraph: number;
}

export interface Analysis {
  readonly verdict: 'win' | 'draw' | 'loss' | 'no-move' | 'too-large';
  /** The first moves that win. */
  readonly winning: readonly Move[];
  /** Best play, whatever its result; empty without a proof. */
  readonly line: readonly Step[];
  readonly sentences: readonly Explained[];
}

type Paragraph = readonly [Explained['part'], readonly Sentence[]];

function budgetFor(state: BattlesState): Budget {
  const choices = state.phase === 'occupy' ? freeCountries(state).length : 0;
  return nodeBudget((PROOF_NODES * FULL_BUDGET_UP_TO) / Math.max(FULL_BUDGET_UP_TO, choices));
}

function numbered(paragraphs: readonly Paragraph[]): Explained[] {
  return paragraphs.flatMap(([part, sentences], paragraph) =>
    sentences.map((each) => ({ ...each, part, paragraph })),
  );
}

function answerOf({ map, state }: Puzzle, winning: readonly Move[], best: Move): Sentence[] {
  const country = letterIn(map, countryOf(best));
  const amounts = winning.map((move) => (move.type === 'occupy' ? move.armies : 0));
  const [least, most] = [amounts[0]!, amounts.at(-1)!];
  const isOneRun =
    most - least === amounts.length - 1 && winning.every((move) => countryOf(move) === countryOf(best));
  if (!isOneRun) return [sentence('answer.several', { moves: winning.length })];
  if (best.type === 'attack') return [sentence('answer.attack', { country }), ...pointOf(map, state, best)];
  return [
    least === most
      ? sentence('answer.exactly', { country, armies: least })
      : sentence('answer.range', { country, least, most }),
  ];
}

/** What the solver can prove about a position, which may be anything that a teacher has set up. */
export function analyse(puzzle: Puzzle): Analysis {
  const { map, state } = puzzle;
  if (!isPlayable(puzzle)) return { verdict: 'no-move', winning: [], line: [], sentences: [] };
  const { side } = state.turn;
  const task: Paragraph = ['task', taskOf(state)];
  const budget = budgetFor(state);
  const moves = provedMoves(state, budget);
  const best = moves && bestOf(moves, side);
  const line = best && lineAfter(state, best.move, budget);
  if (!line) return { verdict: 'too-large', winning: [], line: [], sentences: numbered([task]) };

  const played: Paragraph = [
    'line',
    [...line.flatMap((step) => stepInWords(map, step, side)), resultOf(line, side)],
  ];
  const winning = moves.filter(({ winner }) => winner === side).map(({ move }) => move);
  if (winning.length === 0) {
    return {
      verdict: best.winner === null ? 'draw' : 'loss',
      winning,
      line,
      sentences: numbered([task, played]),
    };
  }
  const refutations = temptingMoves(state, moves)
    .slice(0, MOST_REFUTATIONS)
    .map((move) => lineAfter(state, move, budget))
    .flatMap((failed): Paragraph[] => (failed ? [['otherwise', refutationOf(map, failed)]] : []));
  const sentences = numbered([
    task,
    ['answer', answerOf(puzzle, winning, best.move)],
    played,
    ...refutations,
  ]);
  return { verdict: 'win', winning, line, sentences };
}

export interface MoveVerdict {
  /** The move, then best play by both sides. Empty without a proof. */
  readonly line: readonly Move[];
  /** Empty unless the move throws a win away. */
  readonly refutation: readonly Sentence[];
}

/** Best play after a pupil's move and, if the move throws a win away, the sentences that say why. */
export function ruleOn({ map, state }: Puzzle, move: Move): MoveVerdict {
  const { side } = state.turn;
  const budget = budgetFor(state);
  const line = lineAfter(state, move, budget) ?? [];
  const fails = line.length > 0 && verdictOf(line.at(-1)!.after).winner !== side;
  const couldWin = fails && provedMoves(state, budget)?.some(({ winner }) => winner === side);
  return { line: line.map((step) => step.move), refutation: couldWin ? refutationOf(map, line) : [] };
}
