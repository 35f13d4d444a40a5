import { seededRandom } from '../../../base/random';
import { targetsOf } from '../../../game/battles/attacks';
import type { BattlesAction, BattlesState } from '../../../game/battles/state';
import { nodeBudget } from '../../budget';
import { attackOn } from '../player/beginner';
import { Playout } from '../player/playout';
import { Tree } from '../player/tree';
import { countryOf, type Move } from '../solution';
import {
  after,
  chancesIn,
  CLOSE_LOOK,
  estimated,
  GLANCE,
  proofOf,
  provedIn,
  SEED,
  shareOf,
  type Chances,
  type Effort,
} from './judgement';

/** A move, and the chances once it is made. */
export interface Option {
  readonly move: Move;
  readonly chances: Chances;
}

export interface Judgement extends Chances {
  /** A move that does better than the one that was played. */
  readonly better?: Option;
}

export interface Review {
  /** By index of state. There are none before the first placement, or where no pass has been yet. */
  readonly judgements: readonly (Judgement | undefined)[];
  /** The judgements from this index on are final. */
  readonly finalFrom: number;
}

export const isMove = (action: BattlesAction): action is Move =>
  action.type === 'occupy' || action.type === 'attack';

const armiesOf = (move: Move): number => (move.type === 'occupy' ? move.armies : 0);

export const isSameMove = (one: Move, other: Move): boolean =>
  countryOf(one) === countryOf(other) && armiesOf(one) === armiesOf(other);

/** The index of the first position that is judged. Until an army is placed, the map may still change. */
export function startOf(log: readonly BattlesAction[]): number {
  const first = log.findIndex(isMove);
  return first < 0 ? log.length : first;
}

/** The most promising move other than the one that was played. */
function rivalOf(state: BattlesState, played: Move, nodes: number): Move | null {
  const playout = new Playout(state, seededRandom(SEED));
  const tree = new Tree(playout);
  const { root } = tree;
  root.branches = root.branches!.filter(
    ({ country, armies }) => country !== countryOf(played) || armies !== armiesOf(played),
  );
  if (root.branches.length === 0) return null;
  tree.search(nodeBudget(nodes), playout.playoutsToExhaust());
  const { country, armies } = tree.best();
  return state.phase === 'fight' ? attackOn(state, country) : { type: 'occupy', country, armies };
}

/**
 * A position is worth the better of the move played, which led to `next`, and its best rival. So the chances never
 * jump in the mover's favour, a proof carries back along good moves, and every fall has a better move to show for it.
 */
function judge(state: BattlesState, played: Move, next: Chances, effort: Effort): Judgement {
  const { side } = state.turn;
  const isForced = state.phase === 'fight' && targetsOf(state).length === 1;
  if (isForced || (next.exact && shareOf(next, side) === 1))
    return { shares: next.shares, exact: next.exact };
  // A position is harder to prove than the one after it.
  const nodes = next.exact ? effort.proof : 0;
  const proof = proofOf(state, nodes);
  if (proof) {
    const chances = provedIn(state, proof);
    return shareOf(chances, side) === shareOf(next, side)
      ? chances
      : { ...chances, better: { move: proof.move!, chances } };
  }
  const kept = estimated(next.shares);
  const move = rivalOf(state, played, effort.estimate / 2);
  if (!move) return kept;
  const chances = chancesIn(after(state, move), { ...effort, proof: nodes });
  if (shareOf(chances, side) <= shareOf(kept, side)) return kept;
  return {
    ...(chances.exact && shareOf(chances, side) === 1 ? chances : estimated(chances.shares)),
    better: { move, chances },
  };
}

/** Judges a finished game from its end backwards, once for each effort, and reports every step. */
export function* reviewOf(
  log: readonly BattlesAction[],
  states: readonly BattlesState[],
  efforts: readonly Effort[] = [GLANCE, CLOSE_LOOK],
): Generator<Review> {
  const judgements: Judgement[] = [];
  for (const effort of efforts) {
    for (let at = log.length; at >= startOf(log); at--) {
      const [state, action] = [states[at]!, log[at]];
      judgements[at] =
        action && isMove(action)
          ? judge(state, action, judgements[at + 1]!, effort)
          : chancesIn(state, effort);
      yield { judgements: [...judgements], finalFrom: effort === efforts.at(-1) ? at : log.length };
    }
  }
}
