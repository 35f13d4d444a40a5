import { MAX_COUNTRIES } from '../../../geometry/map';
import { Crowd } from './crowd';
import { NONE, type Fight } from './fight';
import { slots } from './slots';

const { near, need, armiesAt, worthAt, countryAt, width: SLOTS, lowest } = slots;

/** A spare slot. It has no armies and no bit, so it can stand for any country that is to be ignored. */
const NOWHERE = 2 * SLOTS;
/** The slots of the second side's countries. */
const slotOf = new Int32Array(MAX_COUNTRIES);
/** For each slot: the armies around it that can never be crushed, less its own. */
const lasting = new Int32Array(2 * SLOTS);

/**
 * The part of a fight that is still in doubt. A country is *safe* once its enemies are too weak, for they never grow;
 * *doomed* once the safe ones alone are strong enough, for then it falls before the game can end; otherwise *open*.
 * Here side 0 is the one that moves first.
 *
 * Loading is a third of the time of a small fight, so it uses arithmetic where a branch would be guessed wrong.
 */
export class Front {
  /** For each side: the countries that are not safe, and of those the open ones. */
  readonly contested = new Int32Array(2);
  readonly open = new Int32Array(2);
  readonly openWorth = new Int32Array(2);
  /** The mover's gain from the countries that are doomed. */
  sureGain = 0;
  /** A target without a slot, or NONE. */
  idleTarget = NONE;
  private readonly crowd = new Crowd();
  private readonly seated = new Int32Array(2);

  /** False if a side has more countries that matter than there are slots. */
  load(fight: Fight, unit: number, perArmy: number): boolean {
    const { crowd } = this;
    const isCrowded = !this.seat(fight, false);
    if (isCrowded) crowd.sift(fight, unit, perArmy);
    if (isCrowded && !this.seat(fight, true)) return false;
    this.link(fight);
    if (isCrowded) this.addUnseated();
    this.sureGain = isCrowded ? crowd.gain : 0;
    this.idleTarget = isCrowded ? crowd.target : NONE;
    this.findContested(0);
    this.findContested(1);
    this.classify(0, unit, perArmy);
    this.classify(1, unit, perArmy);
    return true;
  }

  /** Gives a slot to every standing country or, if there are too many, to those that `Crowd` picks. */
  private seat({ neighbours, side, armies, mover }: Fight, isCrowded: boolean): boolean {
    let first = 0;
    let second: number = SLOTS;
    for (let country = 0; country < neighbours.length; country++) {
      if (side[country]! < 0 || (isCrowded && !this.crowd.matters[country])) {
        slotOf[country] = NOWHERE;
        continue;
      }
      const isSecond = 0 - (side[country]! ^ mover);
      const slot = (first & ~isSecond) | (second & isSecond);
      first = (first + 1 + isSecond) | 0;
      second = (second - isSecond) | 0;
      if (first > SLOTS || second > NOWHERE) return false;
      slotOf[country] = (NOWHERE & ~isSecond) | (slot & isSecond);
      countryAt[slot] = country;
      need[slot] = lasting[slot] = 0 - (armiesAt[slot] = armies[country]!);
      near[slot] = 0;
    }
    this.seated[0] = first;
    this.seated[1] = second - SLOTS;
    return true;
  }

  /** Every border between enemies has one end on the first side, so only that side's borders are read. */
  private link({ neighbours }: Fight): void {
    for (let slot = this.seated[0]! - 1; slot >= 0; slot--) {
      const around = neighbours[countryAt[slot]!]!;
      const armies = armiesAt[slot]!;
      let enemies = 0;
      let excess = need[slot]!;
      for (let at = 0; at < around.length; at++) {
        const other = slotOf[around[at]!]!;
        enemies |= ((other & SLOTS) >> 5) << other;
        excess = (excess + armiesAt[other]!) | 0;
        near[other]! |= 1 << slot;
        need[other] = (need[other]! + armies) | 0;
      }
      near[slot] = enemies;
      need[slot] = excess;
    }
  }

  /**
   * Adds the armies of countries without a slot. None of them that can fall borders an open enemy, so all
   * count as lasting.
   */
  private addUnseated(): void {
    for (let side = 0; side < 2; side++) {
      for (let slot = side * SLOTS; slot < side * SLOTS + this.seated[side]!; slot++) {
        const missed = this.crowd.excess[countryAt[slot]!]! - need[slot]!;
        need[slot]! += missed;
        lasting[slot]! += missed;
      }
    }
  }

  private findContested(side: number): void {
    let contested = 0;
    for (let index = this.seated[side]! - 1; index >= 0; index--) {
      contested |= ((0 - need[side * SLOTS + index]!) >>> 31) << index;
    }
    this.contested[side] = contested;
  }

  private classify(side: number, unit: number, perArmy: number): void {
    const base = side * SLOTS;
    const safeEnemies = ~this.contested[1 - side]!;
    let open = 0;
    let openWorth = 0;
    let doomedWorth = 0;
    for (let rest = this.contested[side]!; rest; rest &= rest - 1) {
      const slot = base | lowest(rest);
      let excess = lasting[slot]!;
      for (let safe = near[slot]! & safeEnemies; safe; safe &= safe - 1)
        excess += armiesAt[(SLOTS ^ base) | lowest(safe)]!;
      const isDoomed = (0 - excess) >> 31;
      const worth = (worthAt[slot] = unit + perArmy * armiesAt[slot]!);
      open |= rest & -rest & ~isDoomed;
      openWorth += worth & ~isDoomed;
      doomedWorth += worth & isDoomed;
    }
    this.open[side] = open;
    this.openWorth[side] = openWorth;
    this.sureGain += side === 0 ? 0 - doomedWorth : doomedWorth;
  }
}
