import { handOver } from '../../../game/battles/phases';
import type { BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import { LeafSolver, NONE } from '../fight/leaf';
import { solveFight } from '../fight/solve';
import { leastScore, scoreOf } from './score';
import { NOBODY, type SearchPosition } from './search-position';

/** Whether team-mates attack one at a time, each with their own countries. */
export function takesTurns({ rules, sideOfSeat }: BattlesState): boolean {
  return !rules.alliesCombine && sideOfSeat.length > 2;
}

/** Judges a position without placing any more armies. */
export class Evaluator {
  private readonly leaf: LeafSolver;
  private readonly sides: Int8Array;
  private readonly held = new Int32Array(2);
  private readonly safe = new Int32Array(2);

  constructor(
    private readonly position: SearchPosition,
    private readonly budget: Budget,
  ) {
    this.leaf = new LeafSolver(position.start.neighbours, position.start.rules);
    this.sides = new Int8Array(position.holders.length);
  }

  /** The answer, if counting countries is enough to give it. */
  foregone(target: number): boolean | undefined {
    this.survey();
    if (leastScore(this.leastLead(0)) >= target) return true;
    return -leastScore(this.leastLead(1)) < target ? false : undefined;
  }

  /** For a full position that `foregone` has just left open. Undefined if the budget ran out. */
  fightReaches(target: number): boolean | undefined {
    const { position, leaf, budget } = this;
    const { rules, firstSide } = position.start;
    if (takesTurns(position.start)) return this.teamFightReaches(target);
    const first =
      rules.firstAttack === 'first-out' && position.firstOut !== NOBODY ? position.firstOut : firstSide;
    const onTieBreak = rules.tieBreak !== 'none' && (target === 0 || target === 1);
    const needed = Math.ceil(target / 2);
    const lead = onTieBreak
      ? leaf.lead(this.sides, position.armies, first, -1, 1, budget)
      : leaf.lead(this.sides, position.armies, first, needed - 1, needed, budget);
    if (!leaf.exact) return undefined;
    const winner = onTieBreak && lead === 0 ? leaf.winnerOfTie(first, budget) : null;
    return leaf.exact ? scoreOf({ lead, winner }) >= target : undefined;
  }

  private teamFightReaches(target: number): boolean | undefined {
    const { start, holders, armies, firstOut } = this.position;
    const holdings = Array.from(holders, (seat, country) =>
      seat === NOBODY ? null : { seat, armies: armies[country]!, crushedBy: null },
    );
    const reserves = start.reserves.map(() => 0);
    const placed = { ...start, holdings, reserves, firstOut: firstOut === NOBODY ? null : firstOut };
    const fight = solveFight(handOver(placed, start.turn), this.budget);
    return fight.exact ? scoreOf(fight) >= target : undefined;
  }

  /** A country is safe if it would stand even with the enemy's whole reserve next to it. */
  private survey(): void {
    const { sides, held, safe } = this;
    const { holders, armies, totals, start } = this.position;
    for (let country = 0; country < sides.length; country++) {
      sides[country] = holders[country] === NOBODY ? NONE : start.sideOfSeat[holders[country]!]!;
    }
    held[0] = held[1] = safe[0] = safe[1] = 0;
    for (let country = 0; country < sides.length; country++) {
      const side = sides[country]!;
      if (side === NONE) continue;
      const near = start.neighbours[country]!;
      let threat = 0;
      let coming = 0;
      for (let at = 0; at < near.length; at++) {
        const other = sides[near[at]!];
        if (other === NONE) coming = totals[1 - side]!;
        else if (other !== side) threat += armies[near[at]!]!;
      }
      held[side]!++;
      if (threat + coming <= armies[country]!) safe[side]!++;
    }
  }

  /** The lead of `side` if the enemy takes all the countries it can, loses none, and crushes all that it might. */
  private leastLead(side: number): number {
    const { position, held, safe } = this;
    const placesAgain = position.totals[side]! > 0 && position.free > Number(position.side !== side);
    const enemy = held[1 - side]! + Math.min(position.totals[1 - side]!, position.free - Number(placesAgain));
    // Under `first-stuck` attacks strictly alternate, so the fight costs a side at most one country on balance.
    const kept = position.start.rules.ending === 'first-stuck' ? held[side]! + Number(placesAgain) - 1 : 0;
    return Math.max(safe[side]!, kept) - enemy;
  }
}
