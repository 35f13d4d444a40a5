import { sum } from '../../../base/arithmetic';
import { freeCountries, type BattlesState } from '../../../game/battles/state';

export const NOBODY = -1;

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Two unrelated halves of a 64-bit key. */
const lowKey = (slot: number, count: number): number => scramble(scramble(slot + 0x9e3779b9) + count);
const highKey = (slot: number, count: number): number => scramble(scramble(count + 0x7f4a7c15) ^ slot);

/** The placement of a two-sided game, changed in place: a search cannot afford a new state for each move. */
export class SearchPosition {
  /** The countries that were free when the search began. */
  readonly open: readonly number[];
  readonly armies: Int32Array;
  readonly holders: Int8Array;
  readonly reserves: Int32Array;
  /** Each side's reserves together. */
  readonly totals: Int32Array;
  free: number;
  side: number;
  firstOut: number;
  /** A bit for each of the first 32 open countries that has been taken since. */
  taken = 0;
  low = 0;
  high = 0;
  private readonly members: Int32Array;
  private readonly trail: Int32Array;
  private depth = 0;

  constructor(readonly start: BattlesState) {
    this.open = freeCountries(start);
    this.armies = Int32Array.from(start.holdings, (holding) => holding?.armies ?? 0);
    this.holders = Int8Array.from(start.holdings, (holding) => holding?.seat ?? NOBODY);
    this.reserves = Int32Array.from(start.reserves);
    this.totals = Int32Array.from(start.sides, (seats) => sum(seats.map((seat) => start.reserves[seat]!)));
    this.members = Int32Array.from(start.turn.members);
    this.free = this.open.length;
    this.side = start.turn.side;
    this.firstOut = start.firstOut ?? NOBODY;
    this.trail = new Int32Array(6 * this.free);
  }

  get mover(): number {
    return this.start.sides[this.side]![this.members[this.side]!]!;
  }

  get isFull(): boolean {
    return this.free === 0 || this.totals[0]! + this.totals[1]! === 0;
  }

  /** All that tells two positions apart beside their armies and reserves. */
  get turnKey(): number {
    const firstOut = this.start.rules.firstAttack === 'first-out' ? this.firstOut + 1 : 0;
    return this.side | (firstOut << 1) | (this.members[0]! << 3) | (this.members[1]! << 6);
  }

  /** Occupies `open[slot]`. A `cost` below `armies` gives the mover a better position than any legal move could. */
  place(slot: number, armies: number, cost: number): void {
    const { side, mover, trail, members } = this;
    trail[this.depth++] = this.low;
    trail[this.depth++] = this.high;
    trail[this.depth++] = members[0]!;
    trail[this.depth++] = members[1]!;
    trail[this.depth++] = this.firstOut;
    trail[this.depth++] = side;

    const country = this.open[slot]!;
    const reserve = this.reserves[mover]!;
    const [held, purse] = [(slot + 1) * 8 + mover, mover];
    this.low ^= lowKey(held, armies) ^ lowKey(purse, reserve) ^ lowKey(purse, reserve - cost);
    this.high ^= highKey(held, armies) ^ highKey(purse, reserve) ^ highKey(purse, reserve - cost);
    this.armies[country] = armies;
    this.holders[country] = mover;
    this.reserves[mover] = reserve - cost;
    this.totals[side]! -= cost;
    this.free--;
    this.taken ^= 1 << slot;
    if (this.totals[side] === 0 && this.firstOut === NOBODY) this.firstOut = side;

    this.rotate();
    if (this.totals[1 - side]! > 0) this.side = 1 - side;
    if (this.totals[this.side]! > 0) while (this.reserves[this.mover] === 0) this.rotate();
  }

  lift(slot: number, cost: number): void {
    const { trail, members } = this;
    this.side = trail[--this.depth]!;
    this.firstOut = trail[--this.depth]!;
    members[1] = trail[--this.depth]!;
    members[0] = trail[--this.depth]!;
    this.high = trail[--this.depth]!;
    this.low = trail[--this.depth]!;

    const country = this.open[slot]!;
    this.reserves[this.holders[country]!]! += cost;
    this.totals[this.side]! += cost;
    this.armies[country] = 0;
    this.holders[country] = NOBODY;
    this.free++;
    this.taken ^= 1 << slot;
  }

  private rotate(): void {
    const next = this.members[this.side]! + 1;
    this.members[this.side] = next === this.start.sides[this.side]!.length ? 0 : next;
  }
}
