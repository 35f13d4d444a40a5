import * as v from 'valibot';
import { whole } from '../../base/schema';
import { LEVELS, MAX_CLOCK, MAX_NAME_LENGTH, MAX_SEATS, MIN_SEATS, UNDO_POLICIES } from './table';

export const seatIndex = whole(0, MAX_SEATS - 1);
const gamesCount = whole(0, Number.MAX_SAFE_INTEGER);

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const seat = v.object({
  name,
  pencil: seatIndex,
  side: seatIndex,
  computer: v.optional(v.picklist(LEVELS)),
});

export const tableSchema = v.pipe(
  v.object({
    seats: v.pipe(v.array(seat), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS)),
    teamNumbers: v.optional(v.array(whole(1, MAX_SEATS))),
    teamNames: v.optional(v.pipe(v.array(name), v.maxLength(MAX_SEATS))),
    firstSide: seatIndex,
    undo: v.picklist(UNDO_POLICIES),
    hints: v.boolean(),
    clock: v.nullable(whole(1, MAX_CLOCK)),
    series: v.object({ wins: v.array(gamesCount), draws: gamesCount }),
  }),
  v.check(({ seats, teamNumbers, firstSide, series }) => {
    const sides = new Set(seats.map(({ side }) => side));
    const numbered = [firstSide, ...sides].every((side) => side < sides.size);
    const named =
      !teamNumbers || (teamNumbers.length === sides.size && new Set(teamNumbers).size === sides.size);
    return sides.size >= 2 && numbered && named && series.wins.length === sides.size;
  }),
);
