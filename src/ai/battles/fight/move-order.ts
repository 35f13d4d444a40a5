import { MAX_COUNTRIES } from '../../../geometry/map';
import type { Field } from './field';

const COUNTRY_BITS = 8;
/** A move's rating, in countries, is multiplied by this and rounded to a whole number. */
const GRAIN = 256;

/** The moves of every ply of a search on a field, the most promising first. */
export class MoveOrder {
  private readonly moves = new Int32Array((MAX_COUNTRIES + 1) * MAX_COUNTRIES);

  constructor(private readonly field: Field) {}

  /** Lists the best `limit` targets of a side's member, and says how many there are. */
  list(ply: number, side: number, member: number, limit: number = MAX_COUNTRIES): number {
    const { field, moves } = this;
    const bit = field.bitOf(side, member);
    const first = ply * MAX_COUNTRIES;
    let count = 0;
    for (let at = 0; at < field.size; at++) {
      const target = field.contested[at]!;
      if (!(field.reach[target]! & bit)) continue;
      // A doomed country can wait; any other may be saved if it is left.
      const promise = field.relief(target) + (field.isDoomed(target) ? 0 : 1);
      const move = ((promise * GRAIN) << COUNTRY_BITS) | target;
      let to = first + count;
      for (; to > first && moves[to - 1]! < move; to--) moves[to] = moves[to - 1]!;
      moves[to] = move;
      if (count < limit) count++;
    }
    return count;
  }

  target(ply: number, rank: number): number {
    return this.moves[ply * MAX_COUNTRIES + rank]! & ((1 << COUNTRY_BITS) - 1);
  }
}
