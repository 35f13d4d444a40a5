import { pick } from '../../base/random';
import { chanceOf } from '../match/chance';
import { choiceOf, hasOptions, namable } from './choices';
import { USUAL_REACH } from './launch';
import { freeFigures } from './movable';
import { movePiece } from './moving';
import type { Card, Choice, SiegeAction, SiegeRefusal, SiegeState } from './state';
import { march, vikingsIn } from './vikings';
import { erupt, LANES, rollFireballs } from './volcano';

/** Starts a card's effect, and says whether it has any. */
function begin(state: SiegeState, card: Card): boolean {
  const {
    orders,
    turn: { side },
  } = state;
  const [camp, enemy] = [state.camps[side]!, state.camps[1 - side]!];
  const choice = choiceOf(card);
  if (choice) {
    state.choice = hasOptions(state, choice) ? choice : null;
    return state.choice !== null;
  }
  switch (card) {
    case 'thief':
      if (enemy.hand.length === 0) return false;
      camp.hand.push(...enemy.hand.splice(enemy.hand.indexOf(pick(chanceOf(state), enemy.hand)), 1));
      state.events.push({ type: 'stole', side });
      return true;
    case 'eruption':
      erupt(state);
      return true;
    case 'lava-shield':
      camp.shields++;
      return true;
    default:
      Object.assign(orders, ORDERS[card]);
      return true;
  }
}

const ORDERS: Partial<Record<Card, Partial<SiegeState['orders']>>> = {
  'rapid-fire': { balls: 2 },
  traitor: { weapon: 'traitor' },
  'wolfs-curse': { weapon: 'cannon' },
  'double-distance': { reach: 2 * USUAL_REACH },
  looter: { isLooting: true },
};

export function takeEffect(state: SiegeState, card: Card): void {
  const place = state.events.length;
  const hasEffect = begin(state, card);
  state.events.splice(place, 0, { type: 'card', side: state.turn.side, card, hasEffect });
  state.played.push(card);
  state.orders.hasPlayed = true;
}

/** Carries out the choice that a card waits for. */
export function choose(state: SiegeState, choice: Choice, action: SiegeAction): SiegeRefusal | void {
  const { side } = state.turn;
  const isNamable = action.type === 'name' && namable(state).includes(action.card);
  if (action.type === 'move') return movePiece(state, action.piece, action.to);
  state.choice = null;
  if (action.type === 'done' && 'moved' in choice) return;
  if (action.type === 'lane' && choice.card === 'lava-flow') {
    if (!Number.isInteger(action.lane) || action.lane < 0 || action.lane >= LANES) return 'bad-lane';
    return rollFireballs(state, side === 0 ? [null, action.lane] : [action.lane, null]);
  }
  if (action.type === 'viking' && (choice.card === 'charge' || choice.card === 'retreat')) {
    const viking = vikingsIn(state.pieces).find(({ id }) => id === action.piece);
    return viking ? march(state, viking, choice.card === 'charge' ? 1 : -1) : 'bad-piece';
  }
  if (action.type === 'swap' && choice.card === 'exchange') {
    const mine = freeFigures(state, side).find(({ id }) => id === action.mine);
    const theirs = freeFigures(state, 1 - side).find(({ id }) => id === action.theirs);
    if (!mine || !theirs) return 'bad-piece';
    state.pieces[mine.id] = { ...mine, home: theirs.home, pose: theirs.pose };
    state.pieces[theirs.id] = { ...theirs, home: mine.home, pose: mine.pose };
    return;
  }
  if (action.type !== 'name') return 'wrong-phase';
  if (!isNamable) return 'bad-card';
  if (choice.card === 'double-attack') return takeEffect(state, action.card);
  if (choice.card !== 'guess') return void (state.choice = { card: 'guess', secret: action.card });
  const { used } = state.camps[side]!;
  const isRight = action.card === choice.secret;
  state.camps[isRight ? 1 - side : side]!.hand.push(...used.splice(used.indexOf(choice.secret!), 1));
  state.events.push({ type: 'guessed', side: 1 - side, card: choice.secret!, isRight });
}
