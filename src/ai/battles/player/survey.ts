import { clamp } from '../../../base/arithmetic';
import { NONE } from '../fight/leaf';
import type { PlayoutPosition } from './playout-position';

/** Weights are matched to traits by index, so changing a trait means running bench/opponent-training.ts again. */
export const SITE_TRAITS = 12;
export const STAKE_TRAITS = 14;
/** A placement is safe or not for now, and a stack or not: each kind wants a different site. */
export const KINDS = 4;

/** Describes placements in numbers, which the weights turn into an appeal. None depends on the scale of the armies. */
export class Survey {
  /** What the country is like, after `visit`. */
  readonly site = new Float64Array(SITE_TRAITS);
  /** What the amount does there, after `weigh`. */
  readonly stake = new Float64Array(STAKE_TRAITS);
  reserve = 0;
  /** The largest reserve of any rival. */
  rivalReserve = 0;
  /** How many more placements the mover can expect, this one included. */
  turns = 0;
  /** The reserve spread evenly over those turns. */
  share = 0.5;
  threat = 0;
  /** The enemy neighbours that cannot be crushed yet, and the armies that each would take. */
  preyCount = 0;
  readonly needs: Int32Array;
  private readonly preyArmies: Int32Array;
  private readonly preyVictims: Int32Array;
  /** The largest enemy neighbour that can be crushed already. */
  private removable = 0;
  private openings = 0;
  private racing = false;

  constructor(private readonly position: PlayoutPosition) {
    this.needs = new Int32Array(position.size);
    this.preyArmies = new Int32Array(position.size);
    this.preyVictims = new Int32Array(position.size);
  }

  beginTurn(): void {
    const { reserves, state, side, seat, freeCount, firstOut } = this.position;
    let sidesLeft = 0;
    let mates = 0;
    let rivalPlacements = 0;
    this.rivalReserve = 0;
    for (let other = 0; other < state.sides.length; other++) {
      const seats = state.sides[other]!;
      let total = 0;
      for (let member = 0; member < seats.length; member++) {
        const reserve = reserves[seats[member]!]!;
        total += reserve;
        if (other !== side) this.rivalReserve = Math.max(this.rivalReserve, reserve);
        else if (reserve > 0) mates++;
      }
      if (total > 0) sidesLeft++;
      if (other !== side) rivalPlacements += total;
    }
    this.reserve = reserves[seat]!;
    this.turns = Math.ceil(Math.max(freeCount / sidesLeft, freeCount - rivalPlacements) / mates);
    this.share = Math.max(1, this.reserve / this.turns);
    this.racing = firstOut === null && state.rules.firstAttack === 'first-out';
  }

  visit(country: number): void {
    const { position, site, share } = this;
    const { holder, armies, pressure, borders, freeAround, side } = position;
    const row = position.bandOfSeat[position.seat]! * position.size;
    let shielded = 0; // Our neighbours that an enemy here could endanger.
    let doomed = 0; // Our neighbours that are in danger already.
    let taken = 0; // Enemies that we can crush already.
    let lastChance = 0; // Other enemies, the more so the fewer ways are left to get at them.
    let ours = 0; // Free neighbours where we are much the stronger,
    let theirs = 0; // or much the weaker,
    let cramped = 0; // or that would be sealed off: a gift to whoever moves next.
    this.preyCount = this.removable = 0;
    for (let at = position.firstBorder[country]!, end = position.firstBorder[country + 1]!; at < end; at++) {
      const next = borders[at]!;
      const held = armies[next]!;
      if (holder[next] === NONE) {
        const balance = pressure[row + next]! - position.threat(next, side);
        if (balance > share) ours++;
        else if (balance < -share) theirs++;
        if (freeAround[next] === 1) cramped++;
      } else if (holder[next] === side) {
        const margin = held - position.threat(next, side);
        if (margin < 0) doomed++;
        else if (margin < this.rivalReserve) shielded += share / ((share + margin) * freeAround[next]!);
      } else if (pressure[row + next]! > held) {
        taken++;
        this.removable = Math.max(this.removable, held);
      } else {
        lastChance += 1 / freeAround[next]!;
        this.needs[this.preyCount] = held - pressure[row + next]! + 1;
        this.preyArmies[this.preyCount] = held;
        this.preyVictims[this.preyCount++] = held > 1 ? this.victimsOf(next) : 0;
      }
    }
    this.threat = position.threat(country, side);
    const openings = (this.openings = freeAround[country]!);
    site[0] = 1;
    site[1] = openings / 2;
    site[2] = openings === 0 ? 1 : 0;
    site[3] = shielded;
    site[4] = doomed;
    site[5] = taken;
    site[6] = lastChance;
    site[7] = pressure[row + country]! / (pressure[row + country]! + share);
    site[8] = ours;
    site[9] = theirs;
    site[10] = cramped;
    site[11] = (openings * (this.reserve - this.rivalReserve)) / (this.reserve + this.rivalReserve);
  }

  /** Gives the kind of the placement. */
  weigh(armies: number): number {
    const { stake, threat, reserve, rivalReserve, share, openings } = this;
    let kills = 0;
    let rescues = 0;
    let largest = 0;
    for (let prey = 0; prey < this.preyCount; prey++) {
      if (this.needs[prey]! > armies) continue;
      kills++;
      rescues += this.preyVictims[prey]!;
      largest = Math.max(largest, this.preyArmies[prey]!);
    }
    const safe = armies >= threat;
    const spent = armies / reserve;
    // 1 when no rival has the armies left to make it fall.
    const margin = !safe ? 0 : openings === 0 ? 1 : Math.min(1, (armies - threat + 1) / (rivalReserve + 1));
    stake[0] = 4 * spent;
    stake[1] = 4 * spent * spent;
    stake[2] = armies === 1 ? 1 : 0;
    stake[3] = safe ? kills : 0;
    stake[4] = safe ? 0 : kills;
    stake[5] = rescues;
    stake[6] = (2 * largest) / (largest + share);
    // The turns that would go unused for want of an army.
    stake[7] = clamp(Math.min(this.turns, reserve) - 1 - reserve + armies, 0, 3);
    stake[8] = margin === 1 ? 1 : 0;
    stake[9] = 2 * margin;
    stake[10] = margin * openings;
    // Safe if we strike first.
    stake[11] = !safe && armies >= threat - Math.max(largest, this.removable) ? 1 : 0;
    stake[12] = (2 * (reserve - armies)) / (reserve - armies + rivalReserve + 1);
    stake[13] = this.racing && armies === reserve ? 1 : 0;
    return (safe ? 1 : 0) + (armies > 1 && armies >= 0.6 * share ? 2 : 0);
  }

  /** How many of the mover's countries would be out of danger without `enemy`. */
  private victimsOf(enemy: number): number {
    const { position } = this;
    const { holder, armies, borders, side } = position;
    let victims = 0;
    for (let at = position.firstBorder[enemy]!, end = position.firstBorder[enemy + 1]!; at < end; at++) {
      const own = borders[at]!;
      if (holder[own] !== side) continue;
      const excess = position.threat(own, side) - armies[own]!;
      if (excess > 0 && excess <= armies[enemy]!) victims++;
    }
    return victims;
  }
}
