import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { plainSeats, rematchTable, tableOf, teamNumberOf } from '../../src/game/match/table';
import { tableSchema } from '../../src/game/match/table-schema';
import { seatings } from './random-games';

test('every team keeps the number that it chose, in a save and in a rematch, and the first player starts', () => {
  fc.assert(
    fc.property(seatings, (chosen) => {
      const table = tableOf(plainSeats(chosen));
      expect(table.seats[0].side).toBe(table.firstSide);
      for (const kept of [table, v.parse(tableSchema, table), rematchTable(table, 0)])
        expect(kept.seats.map(({ side }) => teamNumberOf(kept, side) - 1)).toEqual(chosen);
    }),
    { seed: 1 },
  );
});

test('a table whose teams are in order is saved as it always was', () => {
  expect(tableOf(plainSeats([0, 1, 0, 2]))).not.toHaveProperty('teamNumbers');
});
