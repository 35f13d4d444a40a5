import { hasResigned, moverOf, type BattlesState } from '../../../game/battles/state';
import { NONE } from '../fight/leaf';

/**
 * A position in typed arrays, to be played out and rewound many thousands of times without allocating.
 * A **band** is whoever attacks together: a side, or a single seat when allies do not combine.
 */
export class PlayoutPosition {
  readonly size: number;
  readonly sideCount: number;
  /** The neighbours of country c are `borders[firstBorder[c]]` up to `borders[firstBorder[c + 1]]`. */
  readonly firstBorder: Int32Array;
  readonly borders: Int32Array;
  readonly bandOfSeat: Int32Array;
  /** For each side, the bands that may still attack it. */
  private readonly foes: number[][];
  /** Two sides, each attacking as one. */
  readonly isDuel: boolean;

  /** The side in each country, or NONE if it is free or crushed. */
  readonly holder: Int32Array;
  readonly seatIn: Int32Array;
  readonly armies: Int32Array;
  /** At `band * size + country`: that band's armies around that country. */
  readonly pressure: Int32Array;
  readonly freeAround: Int32Array;
  /** The first `freeCount` entries are the free countries, in no order. */
  readonly free: Int32Array;
  readonly reserves: Int32Array;
  /** For each side, which of its members is up next. */
  readonly members: Int32Array;
  freeCount = 0;
  phase = 'occupy' as BattlesState['phase'];
  side = 0;
  seat = 0;
  firstOut: number | null = null;

  private readonly cells: Int32Array;
  private readonly start: Int32Array;
  private readonly freeAtStart: number;

  constructor(readonly state: BattlesState) {
    const { sides, sideOfSeat, neighbours, holdings, resigned } = state;
    const size = (this.size = holdings.length);
    const seats = [...sideOfSeat.keys()];
    this.sideCount = sides.length;
    this.borders = Int32Array.from(neighbours.flat());
    this.firstBorder = new Int32Array(size + 1);
    neighbours.forEach((around, at) => (this.firstBorder[at + 1] = this.firstBorder[at]! + around.length));
    const combine = state.rules.alliesCombine || seats.length === sides.length;
    this.bandOfSeat = Int32Array.from(combine ? sideOfSeat : seats);
    this.isDuel = combine && sides.length === 2 && !hasResigned(state, 0) && !hasResigned(state, 1);
    this.foes = sides.map((_, side) => {
      const rivals = seats.filter((seat) => sideOfSeat[seat] !== side && !resigned.includes(seat));
      return [...new Set(rivals.map((seat) => this.bandOfSeat[seat]!))];
    });

    this.cells = new Int32Array((5 + seats.length) * size + seats.length + sides.length);
    let used = 0;
    const take = (length: number): Int32Array => this.cells.subarray(used, (used += length));
    this.holder = take(size).fill(NONE);
    this.seatIn = take(size);
    this.armies = take(size);
    this.pressure = take(seats.length * size);
    this.freeAround = take(size);
    this.free = take(size);
    this.reserves = take(seats.length);
    this.members = take(sides.length);

    this.reserves.set(state.reserves);
    this.members.set(state.turn.members);
    this.freeAround.set(neighbours.map((around) => around.length));
    this.free.set([...holdings.keys()]);
    this.freeCount = size;
    holdings.forEach((holding, country) => {
      if (holding) this.hold(country, holding.seat, holding.armies);
      if (holding && holding.crushedBy !== null) this.crush(country);
    });
    this.start = this.cells.slice();
    this.freeAtStart = this.freeCount;
    this.rewind();
  }

  /** Back to the state that the position was made from. */
  rewind(): void {
    const { state } = this;
    this.cells.set(this.start);
    this.freeCount = this.freeAtStart;
    this.phase = state.phase;
    this.side = state.turn.side;
    this.seat = moverOf(state);
    this.firstOut = state.firstOut;
  }

  /** The strongest attack that anybody could make now on `side` in `country`. */
  threat(country: number, side: number): number {
    if (this.isDuel) return this.pressure[(1 - side) * this.size + country]!;
    const foes = this.foes[side]!;
    let most = 0;
    for (let at = 0; at < foes.length; at++) {
      most = Math.max(most, this.pressure[foes[at]! * this.size + country]!);
    }
    return most;
  }

  hold(country: number, seat: number, armies: number): void {
    const { borders, pressure, freeAround, free } = this;
    this.holder[country] = this.state.sideOfSeat[seat]!;
    this.seatIn[country] = seat;
    this.armies[country] = armies;
    const row = this.bandOfSeat[seat]! * this.size;
    for (let at = this.firstBorder[country]!, end = this.firstBorder[country + 1]!; at < end; at++) {
      pressure[row + borders[at]!]! += armies;
      freeAround[borders[at]!]!--;
    }
    let slot = 0;
    while (free[slot] !== country) slot++;
    free[slot] = free[--this.freeCount]!;
  }

  crush(country: number): void {
    const { borders, pressure } = this;
    const armies = this.armies[country]!;
    const row = this.bandOfSeat[this.seatIn[country]!]! * this.size;
    this.holder[country] = NONE;
    for (let at = this.firstBorder[country]!, end = this.firstBorder[country + 1]!; at < end; at++) {
      pressure[row + borders[at]!]! -= armies;
    }
  }
}
