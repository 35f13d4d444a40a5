import { hasResigned } from '../../../game/battles/state';
import type { Value } from '../solution';
import type { PlayoutPosition } from './playout-position';

/** The turns and the count of src/game/battles, on a PlayoutPosition. A property test checks that the two agree. */
export class PlayoutRules {
  /** After `count`: each side's share of the win, and its countries less those of its best rival. */
  readonly shares: Float64Array;
  readonly leads: Float64Array;
  private readonly marks: Float64Array;
  private readonly standing: Int32Array;
  private readonly seatPlays: boolean[];
  private readonly sidePlays: boolean[];

  constructor(private readonly position: PlayoutPosition) {
    const { state, sideCount } = position;
    this.shares = new Float64Array(sideCount);
    this.leads = new Float64Array(sideCount);
    this.marks = new Float64Array(sideCount);
    this.standing = new Int32Array(sideCount);
    this.seatPlays = state.sideOfSeat.map((_, seat) => !state.resigned.includes(seat));
    this.sidePlays = state.sides.map((_, side) => !hasResigned(state, side));
  }

  /** Occupies or attacks `country`, as the phase has it, and hands the turn on. */
  play(country: number, armies: number): void {
    const { position } = this;
    const { side, seat, reserves, members } = position;
    const seats = position.state.sides[side]!;
    if (position.phase === 'occupy') {
      position.hold(country, seat, armies);
      reserves[seat]! -= armies;
      if (reserves[seat] === 0 && this.isOut(seats)) position.firstOut ??= side;
    } else position.crush(country);
    if (++members[side]! === seats.length) members[side] = 0;
    if (this.findMover(side + 1)) return;
    if (position.phase === 'occupy') {
      position.phase = 'fight';
      members.fill(0);
      if (this.findMover(this.firstAttacker())) return;
    }
    position.phase = 'count';
  }

  count(): void {
    const { position, marks, standing, shares, leads } = this;
    const { holder, armies, sideCount } = position;
    const { tieBreak } = position.state.rules;
    for (let side = 0; side < sideCount; side++) marks[side] = standing[side] = 0;
    // One number orders the sides: countries, then armies, then the first attack.
    const perArmy = tieBreak === 'none' ? 0 : 2;
    for (let country = 0; country < position.size; country++) {
      const side = holder[country]!;
      if (side < 0) continue;
      standing[side]!++;
      marks[side]! += 2 ** 24 + perArmy * armies[country]!;
    }
    if (tieBreak === 'armies-then-first-attacker') marks[this.firstAttacker()]!++;
    let best = 0;
    let leaders = 0;
    for (let side = 0; side < sideCount; side++) {
      if (!this.sidePlays[side]) marks[side] = standing[side] = -1;
      if (marks[side]! > best) leaders = 0;
      if (marks[side]! >= best) leaders++;
      best = Math.max(best, marks[side]!);
    }
    for (let side = 0; side < sideCount; side++) {
      let rival = 0;
      for (let other = 0; other < sideCount; other++) {
        if (other !== side) rival = Math.max(rival, standing[other]!);
      }
      shares[side] = marks[side] === best ? 1 / leaders : 0;
      leads[side] = standing[side]! - rival;
    }
  }

  /** Takes the result of a duel from the fight solver in place of a count. */
  declare({ lead, winner }: Value): void {
    this.leads[0] = lead;
    this.leads[1] = -lead;
    this.shares[0] = winner === null ? 0.5 : 1 - winner;
    this.shares[1] = 1 - this.shares[0];
  }

  firstAttacker(): number {
    const { state, firstOut } = this.position;
    return state.rules.firstAttack === 'first-out' ? (firstOut ?? state.firstSide) : state.firstSide;
  }

  private isOut(seats: readonly number[]): boolean {
    return seats.every((seat) => this.position.reserves[seat] === 0);
  }

  private hasMove(seat: number, side: number): boolean {
    const { position } = this;
    if (position.phase === 'occupy') return position.freeCount > 0 && position.reserves[seat]! > 0;
    if (!this.seatPlays[seat]) return false;
    const { holder, pressure, armies, size } = position;
    const row = position.bandOfSeat[seat]! * size;
    for (let country = 0; country < size; country++) {
      const held = holder[country]!;
      if (held >= 0 && held !== side && pressure[row + country]! > armies[country]!) return true;
    }
    return false;
  }

  private findMover(from: number): boolean {
    const { position } = this;
    const { sideCount, members, state } = position;
    for (let step = 0; step < sideCount; step++) {
      const side = from + step < sideCount ? from + step : from + step - sideCount;
      const seats = state.sides[side]!;
      for (let offset = 0, member = members[side]!; offset < seats.length; offset++) {
        if (this.hasMove(seats[member]!, side)) {
          members[side] = member;
          position.side = side;
          position.seat = seats[member]!;
          return true;
        }
        if (++member === seats.length) member = 0;
      }
      if (position.phase === 'fight' && this.sidePlays[side] && state.rules.ending === 'first-stuck') break;
    }
    return false;
  }
}
