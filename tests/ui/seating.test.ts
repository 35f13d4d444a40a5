import { expect, test } from 'vitest';
import { plainSeats } from '../../src/game/match/table';
import { companyOf, edgesOf } from '../../src/ui/shell/seating';

test.each([
  ['round', [0, 1, 0, 1, 0, 1], [0, 1, 2, 3, 4, 5], [0, 0, 1, 2, 2, 3]],
  ['round', [0, 1, 2, 3], [1, 3], [null, 0, null, 2]],
  ['facing', [0, 1, 0, 1], [0, 1, 2, 3], [0, 2, 0, 2]],
  ['facing', [0, 1, 2], [0, 2], [0, null, 2]],
  ['facing', [0, 1, 0], [0, 2], [0, null, 2]],
  ['together', [0, 1], [0, 1], [0, 0]],
])('%s, with sides %j and people in %j', (seating, sides, here, edges) => {
  expect(edgesOf({ seating }, plainSeats(sides), here)).toEqual(edges);
});

test('where people moved to holds only for the same company, sitting in the same way', () => {
  const [seats, here] = [plainSeats([0, 1]), [0, 1]];
  const moved = { company: companyOf({ seating: 'round' }, seats, here), edges: [3, 1] };
  expect(edgesOf({ seating: 'round', moved }, seats, here)).toEqual([3, 1]);
  expect(edgesOf({ seating: 'facing', moved }, seats, here)).toEqual([0, 2]);
  expect(edgesOf({ seating: 'round', moved }, plainSeats([0, 1, 2]), [0, 1, 2])).toEqual([0, 1, 2]);
});
