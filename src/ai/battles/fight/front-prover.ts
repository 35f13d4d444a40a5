import { NONE, type Fight, type Prover } from './fight';
import { Front } from './front';
import { frontMoves } from './front-moves';
import type { Meter } from './meter';
import { MISSING, type ProofCache } from './proof-cache';
import { slots } from './slots';

const { near, need, armiesAt, worthAt, countryAt, width: SLOTS, lowest, sizeOf } = slots;
const { rate, doomedOf, next, supported } = frontMoves;

/** In a fight with fewer open countries than this, positions repeat too seldom for the cache to pay. */
const CACHE_FROM = 20;
/** A position with fewer open countries than this is quicker to prove again than to look up. */
const ENTRY_FROM = 4;

function around(set: number, base: number): number {
  let enemies = 0;
  for (let rest = set; rest; rest &= rest - 1) enemies |= near[base | lowest(rest)]!;
  return enemies;
}

/**
 * Proves fights under `all-stuck` in which each side attacks as one, as a race: every open country is claimed by one
 * side, its owner's by saving it or the enemy's by crushing or dooming it, and exactly one side meets its quota.
 *
 * Under these rules it never hurts to have one more country standing, nor to have the move: a side can follow its old
 * plan, and where that calls for a crushed target, crush any other. So there is no zugzwang, and a proof that one side
 * wins comes with a *zone*: those of its countries that the proof relies on. It would win with all the others crushed.
 * When a move is refuted, then, so is every move outside the refutation's zone, and they are not tried. That is also
 * what keeps independent fronts apart, and what drops the moves that only mark time.
 */
export class FrontProver implements Prover {
  least = 0;
  most = 0;
  guess = 0;
  target = NONE;
  /** The zone of the side that won the last search. */
  private zone = 0;
  /** The first moves not yet refuted. After a success only higher gains are asked for, so a refuted move stays so. */
  private candidates = 0;
  private usesCache = false;
  private readonly front = new Front();

  constructor(
    private readonly cache: ProofCache,
    private readonly meter: Meter,
  ) {}

  load(fight: Fight, unit: number, perArmy: number): boolean {
    const { front } = this;
    const { contested, open, openWorth } = front;
    if (fight.endsWhenStuck || fight.crews || !front.load(fight, unit, perArmy)) return false;
    this.usesCache = sizeOf(open[0]!) + sizeOf(open[1]!) >= CACHE_FROM;
    if (this.usesCache) this.cache.reset();
    this.least = front.sureGain - openWorth[0]!;
    this.most = this.least + openWorth[0]! + openWorth[1]!;
    // The mover tends to claim a little over half.
    this.guess = (this.least + this.most + 3) >> 1;
    this.candidates = contested[1]!;
    // The first moves are rated once for all the questions.
    this.target = contested[1]
      ? countryAt[SLOTS + rate(0, contested[1], open[1]!, open[0]!, SLOTS * 2)]!
      : front.idleTarget;
    return true;
  }

  secures(gain: number): boolean {
    const { contested, open } = this.front;
    return this.search(
      0,
      contested[1]!,
      open[1]!,
      0,
      contested[0]!,
      open[0]!,
      0,
      gain - this.least,
      this.most - gain + 1,
    );
  }

  /**
   * Whether the mover claims `quota` before the other side claims `rival`. For the enemy (`prey`) and for the mover
   * (`own`) it takes the contested countries, the open ones among them, and the crushed ones. While the race is on
   * some country is open, and so both sides have a move.
   */
  private search(
    ply: number,
    prey: number,
    preyOpen: number,
    preyGone: number,
    own: number,
    ownOpen: number,
    ownGone: number,
    quota: number,
    rival: number,
  ): boolean {
    const { meter, cache } = this;
    const ownBase = (ply & 1) * SLOTS;
    const preyBase = SLOTS - ownBase;
    // When one more crush meets the quota, the moves need not be rated.
    if (preyOpen && ply > 0 && worthAt[preyBase | lowest(preyOpen)]! >= quota) {
      this.zone = supported(0, preyBase | lowest(preyOpen), own, ownBase);
      return true;
    }
    if (meter.count(1)) return false;
    const isKept = this.usesCache && ply > 0 && sizeOf(preyOpen) + sizeOf(ownOpen) >= ENTRY_FROM;
    let preyKey = 0;
    let ownKey = 0;
    if (isKept) {
      // A settled country matters only beside an open one. Two bits tell open, doomed, crushed and the rest apart.
      const threats = around(ownOpen, ownBase);
      const helpers = around(preyOpen, preyBase);
      prey &= preyOpen | threats;
      own &= ownOpen | helpers;
      preyKey = preyOpen | (preyGone & threats);
      ownKey = ownOpen | (ownGone & helpers);
      const entry = cache.find(prey, preyKey, own, ownKey, ply & 1, quota);
      if (entry !== MISSING) {
        this.zone = cache.zone(entry);
        return cache.won(entry);
      }
    }
    let zone = 0;
    let won = false;
    let left = ply === 0 ? this.candidates : prey;
    let index = ply === 0 ? next(0, left) : rate(ply, prey, preyOpen, ownOpen, quota);
    for (; ; index = next(ply, left)) {
      const bit = 1 << index;
      const slot = preyBase | index;
      const armies = armiesAt[slot]!;
      const eased = near[slot]! & ownOpen;
      let short = (quota - (worthAt[slot]! & ((preyOpen << (31 - index)) >> 31))) | 0;
      let saved = 0;
      let exposed = 0;
      for (let rest = eased; rest; rest &= rest - 1) {
        const friend = ownBase | lowest(rest);
        const isSaved = ((need[friend] = (need[friend]! - armies) | 0) - 1) >> 31;
        saved |= rest & -rest & isSaved;
        exposed |= near[friend]! & isSaved;
        short = (short - (worthAt[friend]! & isSaved)) | 0;
      }
      const doomed = short > 0 ? doomedOf(exposed & preyOpen & ~bit, own & ~saved, ownBase) : 0;
      for (let rest = doomed; rest; rest &= rest - 1) short = (short - worthAt[preyBase | lowest(rest)]!) | 0;
      this.zone = 0;
      won =
        short <= 0 ||
        !this.search(
          ply + 1,
          own & ~saved,
          ownOpen & ~saved,
          ownGone,
          prey ^ bit,
          preyOpen & ~bit & ~doomed,
          preyGone | bit,
          rival,
          short,
        );
      for (let rest = eased; rest; rest &= rest - 1) need[ownBase | lowest(rest)]! += armies;
      if (meter.isOut) return false;
      if (won) {
        // The countries that this move dooms rely only on those that it saves, and on ones that were safe already.
        zone = preyOpen & bit ? supported(this.zone | saved, slot, own, ownBase) : this.zone | saved;
        if (ply === 0) {
          this.target = countryAt[slot]!;
          this.candidates = left;
        }
        break;
      }
      zone |= this.zone;
      left &= this.zone & ~bit;
      if (!left) break;
    }
    if (isKept) cache.store(prey, preyKey, own, ownKey, ply & 1, quota, won, zone);
    this.zone = zone;
    return won;
  }
}
