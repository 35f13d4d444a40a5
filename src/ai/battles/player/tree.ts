import type { Budget } from '../../budget';
import type { Value } from '../solution';
import { Fights } from './exact';
import { rewardOf, type Playout } from './playout';

/** How strongly the search tries appealing moves with few visits, in place of the move with the best results. */
const CURIOSITY = 1;
/** The moves' ratings count for less in the tree than in a playout, so that a low-rated move is still tried. */
const PRIOR_SHARPNESS = 0.6;
/** An untried move is taken to be this much worse than the average of those tried. */
const DOUBT = 0.1;
/** Listing every move costs as much as a playout, so a position has to come up a few times first. */
const VISITS_TO_GROW = 3;
const MAX_BRANCHES = 64;
/** The tree stops growing here, which bounds its memory at some tens of megabytes. */
const MAX_NODES = 400_000;

class Node {
  visits = 0;
  /** Summed over the visits, for the side that made the move. */
  reward = 0;
  /** The most appealing first. */
  branches: Node[] | null = null;
  /** How the fight ends, if this move is the last placement. */
  fight: Value | null = null;

  constructor(
    readonly country: number,
    readonly armies: number,
    readonly prior: number,
  ) {}
}

/**
 * Monte Carlo tree search, in which each side maximises its own reward and moves are tried in the order of
 * their appeal.
 */
export class Tree {
  readonly root = new Node(-1, 0, 1);
  private nodes = 0;
  private readonly path: Node[] = [];
  private readonly movers: number[] = [];
  private readonly fights: Fights;

  constructor(readonly playout: Playout) {
    this.fights = new Fights(playout.position);
    this.grow(this.root);
  }

  search(budget: Budget, playouts: number): void {
    let spent = budget.spend(0);
    while (!spent && this.root.visits < playouts) spent = this.descend(budget);
  }

  /** The move that was tried most, or with no search at all the most appealing. */
  best(): Node {
    const merit = ({ visits, reward }: Node): number => visits + reward;
    return this.root.branches!.reduce((best, branch) => (merit(branch) > merit(best) ? branch : best));
  }

  /** One playout, through `first` if given. Leaves the result in `rules.shares`; says if the budget is used up. */
  descend(budget: Budget, first?: Node): boolean {
    const { playout, path, movers, fights } = this;
    const { position, rules } = playout;
    let node = this.root;
    let depth = 0;
    position.rewind();
    while (position.phase !== 'count' && !fights.isSolvable()) {
      if (!node.branches) {
        if (node.visits < VISITS_TO_GROW || this.nodes > MAX_NODES) break;
        this.grow(node);
        budget.spend(position.freeCount);
      }
      node = path[depth] = (depth === 0 && first) || this.select(node);
      movers[depth++] = position.side;
      rules.play(node.country, node.armies);
    }
    if (fights.isSolvable()) rules.declare((node.fight ??= fights.solve(rules.firstAttacker(), budget)));
    else budget.spend(playout.finish());
    this.root.visits++;
    for (let at = 0; at < depth; at++) {
      path[at]!.visits++;
      path[at]!.reward += rewardOf(rules.shares[movers[at]!]!, rules.leads[movers[at]!]!);
    }
    return budget.spend(depth);
  }

  private grow(node: Node): void {
    const { options } = this.playout;
    this.playout.listMoves();
    const total = options.toOdds(PRIOR_SHARPNESS);
    const { countries, amounts, appeal } = options;
    const branches: Node[] = [];
    for (let at = 0; at < options.length; at++) {
      branches.push(new Node(countries[at]!, amounts[at]!, appeal[at]! / total));
    }
    branches.sort((a, b) => b.prior - a.prior);
    branches.length = Math.min(branches.length, MAX_BRANCHES);
    node.branches = branches;
    this.nodes += branches.length;
  }

  private select(node: Node): Node {
    const branches = node.branches!;
    const curiosity = CURIOSITY * Math.sqrt(node.visits + 1);
    let best = branches[0]!;
    let top = -Infinity;
    let visits = 0;
    let reward = 0;
    for (const branch of branches) {
      const mean = branch.visits > 0 ? branch.reward / branch.visits : reward / (visits || 1) - DOUBT;
      const promise = mean + (curiosity * branch.prior) / (branch.visits + 1);
      if (promise > top) {
        top = promise;
        best = branch;
      }
      // The rest are untried too, and less appealing.
      if (branch.visits === 0) break;
      visits += branch.visits;
      reward += branch.reward;
    }
    return best;
  }
}
