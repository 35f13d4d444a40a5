import type { BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import { BoundsCache } from './bounds-cache';
import { Evaluator, takesTurns } from './evaluator';
import { SearchPosition } from './search-position';
import { Symmetry } from './symmetry';

export class OutOfBudget extends Error {}

/** A placement as one number: the armies, then the slot of the country. */
const SLOT_BITS = 8;
const NO_PLACEMENT = 0;
const placementOf = (slot: number, armies: number): number => (armies << SLOT_BITS) | slot;
export const slotOf = (placement: number): number => placement & ((1 << SLOT_BITS) - 1);
export const armiesOf = (placement: number): number => placement >> SLOT_BITS;

/** Fewer amounts than this are cheaper to try one by one than to rule out together. */
const NARROWEST_RANGE = 12;

/** Answers one question about a placement: with best play, does side 0's score reach a target? */
export class Prover {
  readonly position: SearchPosition;
  readonly symmetry: Symmetry;
  private readonly cache = new BoundsCache();
  private readonly evaluator: Evaluator;
  /** The last placement that worked, by the number of free countries: it often answers the next try too. */
  private readonly killers: Int32Array;
  private target = 0;
  private moreIsBetter = false;

  constructor(
    state: BattlesState,
    private readonly budget: Budget,
  ) {
    this.position = new SearchPosition(state);
    this.symmetry = new Symmetry(this.position);
    this.evaluator = new Evaluator(this.position, budget);
    this.killers = new Int32Array(this.position.free + 1);
  }

  /** Throws OutOfBudget, after which the position is of no further use. */
  reaches(target: number): boolean {
    this.aimAt(target);
    return this.prove();
  }

  /** A placement with which the mover gets `score` or better. */
  placementFor(score: number): number {
    this.aimAt(score + this.position.side);
    return this.findPlacement();
  }

  /**
   * With more armies in a country or in reserve, a side can copy its old strategy and add the surplus to its last
   * placement: it keeps every attack, and the enemy gains none. Two house rules spoil this, by making an attack
   * a burden: it may use up a team-mate's place in the rotation, or under `first-stuck` prolong a fight that
   * loses on armies. The second matters only to a target that the tie-break decides.
   */
  private aimAt(target: number): void {
    const { start } = this.position;
    const { rules } = start;
    const onTieBreak = rules.tieBreak !== 'none' && (target === 0 || target === 1);
    this.target = target;
    this.moreIsBetter = !takesTurns(start) && !(rules.ending === 'first-stuck' && onTieBreak);
  }

  private prove(): boolean {
    const { position, cache, target } = this;
    if (this.budget.spend(1)) throw new OutOfBudget();
    const known = cache.reaches(position, target) ?? this.evaluator.foregone(target);
    if (known !== undefined) return known;
    const reached = position.isFull
      ? this.evaluator.fightReaches(target)
      : (this.findPlacement() !== NO_PLACEMENT) === (position.side === 0);
    if (reached === undefined) throw new OutOfBudget();
    cache.record(position, target, reached);
    return reached;
  }

  private findPlacement(): number {
    const { position, killers } = this;
    const { free } = position;
    const reserve = position.reserves[position.mover]!;
    // A side that will not place again has no use for a reserve, and running out first never hurts where more is better.
    const isLast = free === 1 || (free === 2 && position.totals[1 - position.side]! > 0);
    const allIn = isLast && this.moreIsBetter;
    const slots = this.symmetry.distinctSlots();

    const killer = killers[free]!;
    const first = Math.max(0, slots.indexOf(slotOf(killer)));
    if (!allIn && killer !== NO_PLACEMENT) {
      const armies = Math.min(reserve, armiesOf(killer));
      if (this.works(slots[first]!, armies, armies)) return placementOf(slots[first]!, armies);
    }
    for (let step = 0; step < slots.length; step++) {
      const slot = slots[(first + step) % slots.length]!;
      let armies = allIn ? 0 : this.findAmount(slot, 1, reserve - 1);
      // Placing the whole reserve changes who places next and who attacks first, so it is tried apart from the ranges.
      if (armies === 0 && this.works(slot, reserve, reserve)) armies = reserve;
      if (armies > 0) return (killers[free] = placementOf(slot, armies));
    }
    return NO_PLACEMENT;
  }

  /** An amount from `least` to `most` that works, or 0. */
  private findAmount(slot: number, least: number, most: number): number {
    if (!this.moreIsBetter || most - least + 1 < NARROWEST_RANGE) {
      for (let armies = least; armies <= most; armies++) if (this.works(slot, armies, armies)) return armies;
      return 0;
    }
    // Getting the most armies for the least cost is at least as good as every amount between.
    if (!this.works(slot, most, least)) return 0;
    const middle = (least + most) >> 1;
    return this.findAmount(slot, least, middle) || this.findAmount(slot, middle + 1, most);
  }

  private works(slot: number, armies: number, cost: number): boolean {
    const { position } = this;
    const wanted = position.side === 0;
    position.place(slot, armies, cost);
    const reached = this.prove();
    position.lift(slot, cost);
    return reached === wanted;
  }
}
