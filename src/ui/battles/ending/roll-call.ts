import { verdictOf } from '../../../game/battles/count';
import { hasResigned, standing, type BattlesState } from '../../../game/battles/state';
import type { SheetMap } from '../../../geometry/map';

/** One country, as it is counted. */
export interface Call {
  readonly country: number;
  readonly side: number;
  /** It is its side's first, second and so on. */
  readonly number: number;
  /** Milliseconds from the end of the game. */
  readonly at: number;
}

export interface RollCall {
  readonly calls: readonly Call[];
  /** Milliseconds from the end of the game to the result. */
  readonly length: number;
}

/** Milliseconds. The last move is seen first, and a long count hurries so as to take no longer than `all`. */
export const PACE = { first: 700, each: 380, all: 2400, last: 650 };
/** Milliseconds more before the last country, the last but one and the last but two. */
const SUSPENSE = [360, 240, 120];

/** The sides count a country each in turn, from west to east. Null when there is nothing for a count to settle. */
export function rollCallOf(state: BattlesState, { countries }: SheetMap): RollCall | null {
  const counted = state.sides.map(() => 0);
  const order = [...countries.keys()]
    .sort((a, b) => countries[a]!.centre[0] - countries[b]!.centre[0])
    .flatMap((country) => {
      const holding = standing(state, country);
      const side = holding ? state.sideOfSeat[holding.seat]! : null;
      return side === null || hasResigned(state, side) ? [] : [{ country, side, number: ++counted[side]! }];
    })
    .sort((a, b) => a.number - b.number || a.side - b.side);
  if (order.length === 0 || verdictOf(state).by === 'resignation') return null;
  const gap = Math.min(PACE.each, PACE.all / order.length);
  let at = PACE.first;
  const calls = order.map((call, index) => {
    if (index > 0) at += gap + (SUSPENSE[order.length - 1 - index] ?? 0);
    return { ...call, at };
  });
  return { calls, length: at + PACE.last };
}
