import type { Budget } from '../../budget';
import type { Field } from './field';
import { NONE } from './fight';
import { MoveOrder } from './move-order';

/** How many of the most promising moves are tried at the root, and below it. */
const WIDTH = { root: 12, inner: 4 } as const;
/** Looking at this many contested countries is about the work of one node of a proof. */
const COUNTRIES_PER_NODE = 12;
const UNBOUNDED = 1000;

/** For a fight too big to prove: a narrow alpha-beta, ever deeper, whose lines are played out greedily to the end. */
export class Estimator {
  target = NONE;
  private isOut = false;
  private metHorizon = false;
  private readonly order: MoveOrder;

  constructor(private readonly field: Field) {
    this.order = new MoveOrder(field);
  }

  /** The mover's likely gain in countries. One greedy game is played however little budget is left. */
  gain(budget: Budget): number {
    const { field, order } = this;
    const { mover } = field.fight;
    field.load();
    this.isOut = false;
    let gain = this.search(mover, 0, 0, -UNBOUNDED, UNBOUNDED, budget);
    const member = field.memberToMove(mover);
    const count = member === NONE ? 0 : order.list(0, mover, member, WIDTH.root);
    const targets = Array.from({ length: count }, (_, rank) => order.target(0, rank));
    this.target = targets[0] ?? NONE;
    this.metHorizon = count > 0;
    for (let depth = 0; this.metHorizon && !this.isOut; depth++) {
      this.metHorizon = false;
      let best = -UNBOUNDED;
      // The best move so far goes first, so that a round that is cut short has still compared the others with it.
      for (const target of new Set([this.target, ...targets])) {
        const undo = field.crush(target, member);
        const value = 1 - this.search(1 - mover, 1, depth, -UNBOUNDED, 1 - best, budget);
        field.restore(target, undo);
        if (this.isOut) break;
        if (value > best) [best, gain, this.target] = [value, value, target];
      }
    }
    return gain;
  }

  private search(
    side: number,
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    budget: Budget,
  ): number {
    const { field, order } = this;
    if (budget.spend(1 + Math.floor(field.size / COUNTRIES_PER_NODE))) this.isOut = true;
    const member = field.memberToMove(side);
    if (member === NONE) {
      if (field.fight.endsWhenStuck || field.memberToMove(1 - side) === NONE) return 0;
      return 0 - this.search(1 - side, ply, 0, -beta, -alpha, budget);
    }
    if (depth === 0) this.metHorizon = true;
    const count = order.list(ply, side, member, depth > 0 ? WIDTH.inner : 1);
    let best = -UNBOUNDED;
    for (let rank = 0; rank < count; rank++) {
      const target = order.target(ply, rank);
      const undo = field.crush(target, member);
      const reply = this.search(
        1 - side,
        ply + 1,
        Math.max(0, depth - 1),
        1 - beta,
        1 - Math.max(alpha, best),
        budget,
      );
      field.restore(target, undo);
      best = Math.max(best, 1 - reply);
      if (best >= beta || this.isOut) break;
    }
    return best;
  }
}
