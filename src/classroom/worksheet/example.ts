import { seededRandom } from '../../base/random';
import type { Holding } from '../../game/battles/state';
import { honeycomb, SEA } from '../../geometry/generate/honeycomb';
import { inkedMap } from '../../geometry/generate/inked-map';
import type { SheetMap } from '../../geometry/map';

/** The neighbours of the worked example in docs/players/battles.md, in shapes that leave room for a printed arrow. */
const PLAN = [
  '..aabbbbcccc..',
  '.aaabbbbccccc.',
  'aaaabbbbcccccc',
  'aaaabbbbcccccc',
  'ddddddeeeeffff',
  'ddddddeeeeffff',
  '.dddddeeeefff.',
  '..ddddeeeeff..',
];

export function exampleMap(): SheetMap {
  const owners = [...PLAN.join('')].map((mark) => (mark === '.' ? SEA : 'abcdef'.indexOf(mark)));
  return inkedMap(seededRandom(1), honeycomb(PLAN[0]!.length, PLAN.length), owners);
}

/** Red crushes B, Blue A, and Red E. */
export const EXAMPLE_TARGETS = [1, 0, 4];

const SEATS = [0, 1, 0, 1, 1, 0];

/** Armies in A to F. Each set tells the same story, for a reserve of `total`. */
export const EXAMPLES = [
  { total: 10, armies: [2, 3, 2, 5, 2, 6] },
  { total: 20, armies: [3, 7, 5, 8, 5, 12] },
  { total: 100, armies: [15, 35, 25, 40, 25, 60] },
];

/** The largest example that the pupils' own reserve could pay for, so that its sums are of their size. */
export function exampleHoldings(reserve: number): Holding[] {
  const { armies } = EXAMPLES.findLast(({ total }) => total <= reserve) ?? EXAMPLES[0]!;
  return armies.map((number, country) => ({ seat: SEATS[country]!, armies: number, crushedBy: null }));
}
