/** Finds the numbers that should make a nation's goal cards even, and keeps harder cards harder. */
import { clamp, sum } from '../src/base/arithmetic';
import { below, pick, type Random } from '../src/base/random';
import type { GoalKind, Nation } from '../src/game/powers/nations';
import { STARTING_REGIONS } from '../src/game/powers/state';
import { CARDS_A_LEVEL, type Kinds } from './powers-card-kinds';

/** A goal card, and what is believed of it. */
export interface Draft {
  readonly level: number;
  readonly kinds: Kinds;
  numbers: number[];
  /** The logarithm of how much more often it wins than it should. */
  edge: number;
  variance: number;
}

type Range = readonly [lowest: number, highest: number];

interface Scale {
  /** Roughly what asking for one more takes off a card's edge. The games correct a poor guess. */
  readonly slope: number;
  /** The least by which a level asks for more than the one below. */
  readonly rise: number;
  /** For each level. Numbers are drawn towards the middle, so that no goal is an afterthought. */
  readonly ranges: readonly Range[];
}

// prettier-ignore
const SCALES: Readonly<Record<GoalKind, Scale>> = {
  money:     { slope: 0.06, rise: 2, ranges: [[10, 22], [15, 30], [20, 40]] },
  units:     { slope: 0.2,  rise: 1, ranges: [[7, 11],  [9, 14],  [11, 17]] },
  attack:    { slope: 0.08, rise: 2, ranges: [[13, 24], [18, 29], [22, 35]] },
  fortress:  { slope: 0.04, rise: 3, ranges: [[28, 47], [35, 58], [42, 70]] },
  actions:   { slope: 0.25, rise: 1, ranges: [[3, 6],   [5, 9],   [7, 11]] },
  buildings: { slope: 0.45, rise: 0, ranges: [[2, 4],   [3, 5],   [4, 7]] },
  conquests: { slope: 0.5,  rise: 0, ranges: [[1, 3],   [2, 4],   [2, 5]] },
  regions:   { slope: 0.9,  rise: 0, ranges: [[4, 4],   [4, 4],   [4, 5]] },
  income:    { slope: 0.25, rise: 0, ranges: [[7, 11],  [7, 12],  [7, 13]] },
  defences:  { slope: 1,    rise: 0, ranges: [[1, 1],   [1, 1],   [1, 1]] },
};
/** Beside a card's own edge: that of its level's cards together, and a number's distance from the middle. */
const WEIGHTS = { level: 12, unusual: 0.04 };
const STEPS = 6000;

function rangeOf({ regions }: Nation, kind: GoalKind, level: number): Range {
  const range = SCALES[kind].ranges[level]!;
  if (kind !== 'income') return range;
  // No choice of regions may meet a goal from the start.
  const incomes = regions.map(({ income }) => income).sort((a, b) => b - a);
  return [sum(incomes.slice(0, STARTING_REGIONS)) + 1, range[1]];
}

const middleOf = (kind: GoalKind, level: number): number => sum(SCALES[kind].ranges[level]!) / 2;

/** Sets one number, and moves those of the other levels out of its way. False if one leaves its range. */
function push(
  nation: Nation,
  drafts: readonly Draft[],
  numbers: number[][],
  card: number,
  goal: number,
): boolean {
  const { level, kinds } = drafts[card]!;
  const [kind, least] = [kinds[goal]!, numbers[card]![goal]!];
  const [lowest, highest] = rangeOf(nation, kind, level);
  if (least < lowest || least > highest) return false;
  return drafts.every((other, index) => {
    const [place, up] = [other.kinds.indexOf(kind), Math.sign(other.level - level)];
    const limit = least + up * SCALES[kind].rise;
    if (place < 0 || up * (numbers[index]![place]! - limit) >= 0) return true;
    numbers[index]![place] = limit;
    return push(nation, drafts, numbers, index, place);
  });
}

/** A new card, as near the middle as the other levels allow. A number for which they leave no room is NaN. */
export function draftOf(nation: Nation, others: readonly Draft[], level: number, kinds: Kinds): Draft {
  const numbers = kinds.map((kind) => {
    const { rise } = SCALES[kind];
    let [lowest, highest] = rangeOf(nation, kind, level);
    for (const other of others) {
      const least = other.numbers[other.kinds.indexOf(kind)];
      if (least === undefined) continue;
      if (other.level < level) lowest = Math.max(lowest, least + rise);
      if (other.level > level) highest = Math.min(highest, least - rise);
    }
    return lowest > highest ? NaN : clamp(Math.floor(middleOf(kind, level)), lowest, highest);
  });
  return { level, kinds, numbers, edge: 0, variance: 1 };
}

const shifts = ({ kinds, numbers }: Draft, to: readonly number[]): number[] =>
  kinds.map((kind, goal) => SCALES[kind].slope * (to[goal]! - numbers[goal]!));

function costOf(drafts: readonly Draft[], numbers: readonly number[][], inertia: number): number {
  const levels = [0, 0, 0];
  let cost = 0;
  drafts.forEach(({ level, kinds, numbers: before, edge }, card) => {
    kinds.forEach((kind, goal) => {
      const [{ slope }, least] = [SCALES[kind], numbers[card]![goal]!];
      const shift = slope * (least - before[goal]!);
      edge -= shift;
      cost += WEIGHTS.unusual * (slope * (least - middleOf(kind, level))) ** 2 + inertia * shift ** 2;
    });
    levels[level]! += Math.exp(edge) / CARDS_A_LEVEL;
    cost += edge ** 2;
  });
  return cost + WEIGHTS.level * sum(levels.map((wins) => Math.log(wins) ** 2));
}

/** Anneals all of a nation's numbers together. `inertia` is the price of a change, whose effect is only guessed. */
export function refit(random: Random, nation: Nation, drafts: readonly Draft[], inertia: number): void {
  let numbers = drafts.map((draft) => draft.numbers);
  let cost = costOf(drafts, numbers, inertia);
  let best = { numbers, cost };
  for (let step = 0; step < STEPS; step++) {
    const tried = numbers.map((each) => [...each]);
    const card = below(random, drafts.length);
    const isLegal = Array.from({ length: 1 + below(random, 3) }, () => below(random, 3)).every((goal) => {
      tried[card]![goal]! += pick(random, [-1, 1]);
      return push(nation, drafts, tried, card, goal);
    });
    const next = isLegal ? costOf(drafts, tried, inertia) : Infinity;
    const heat = 0.02 * (1 - step / STEPS) ** 3;
    if (next > cost - heat * Math.log(random())) continue;
    [numbers, cost] = [tried, next];
    if (cost < best.cost) best = { numbers, cost };
  }
  drafts.forEach((draft, card) => {
    const moved = shifts(draft, best.numbers[card]!);
    draft.edge -= sum(moved);
    draft.variance += sum(moved.map((shift) => (shift / 2) ** 2));
    draft.numbers = best.numbers[card]!;
  });
}
