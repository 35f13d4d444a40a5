import { accept, refuse } from '../../base/outcome';
import { shuffled } from '../../base/random';
import { chanceOf } from '../match/chance';
import type { Game } from '../match/match';
import { sidesOf } from '../match/table';
import { firstTurn, turnAfter } from '../match/turns';
import { built, kitOf, type Castle } from './building';
import { choose, takeEffect } from './cards';
import { clearUp, figureCounts, finish } from './clear-up';
import { isPossible } from './field';
import { isInRange, USUAL_REACH, type Shot } from './launch';
import { freePrisoner, movePiece } from './moving';
import { isOnTable } from './pieces';
import {
  DECKS,
  HAND_SIZE,
  ROUND_LIMIT,
  type Card,
  type Moved,
  type Orders,
  type SiegeAction,
  type SiegeRefusal,
  type SiegeSetup,
  type SiegeState,
  type Step,
} from './state';
import { viewFor, type SiegeView } from './view';
import { landingParty, march, STARTING_STEPS, vikingsIn } from './vikings';
import { erupt } from './volcano';

// prettier-ignore
const freshOrders = (): Orders => ({
  hasPlayed: false, hasTraded: false, isLooting: false, weapon: 'catapult', reach: USUAL_REACH, balls: 1, locked: null,
});

function start({ table, rules, seed }: SiegeSetup): SiegeState {
  const sides = sidesOf(table.seats);
  const vikings = rules.vikings ? landingParty() : [];
  // prettier-ignore
  const state: SiegeState = {
    rules, sides, firstSide: table.firstSide, seed, phase: 'build', round: 0, turn: firstTurn(sides, table.firstSide),
    orders: freshOrders(), choice: null, agenda: [], pieces: [...kitOf(0), ...kitOf(1), ...vikings],
    steps: Object.fromEntries(vikings.map(({ id }) => [id, STARTING_STEPS])),
    camps: [], decks: { volcano: [], vikings: [] }, played: [], lastShots: [null, null], verdict: null, events: [],
  };
  state.camps = sides.map(() => {
    const deck: Card[] = shuffled(chanceOf(state), DECKS.own);
    return { hand: deck.splice(0, HAND_SIZE), deck, used: [], shields: 0, loot: [], prisoner: null };
  });
  return state;
}

const STEPS: Record<Step, (state: SiegeState) => void> = {
  round(state) {
    if (state.round === ROUND_LIMIT) return finish(state, figureCounts(state), 'rounds');
    state.events.push({ type: 'round', round: ++state.round });
    state.agenda.push('eruption', 'vikings', 'turn');
  },
  eruption: (state) => void (state.rules.volcano && erupt(state)),
  vikings: (state) => vikingsIn(state.pieces).forEach((viking) => march(state, viking, 1)),
  turn: freePrisoner,
  'after-shot'(state) {
    if (state.orders.balls > 0) return;
    state.orders = freshOrders();
    state.turn = turnAfter(state.sides, state.turn);
    state.agenda.push(state.turn.side === state.firstSide ? 'round' : 'turn');
  },
};

/** Does what happens by itself, until a player or physics is needed. Nobody wins while pieces are still falling. */
function proceed(state: SiegeState): void {
  while (state.phase === 'turn' || state.phase === 'choice') {
    if (figureCounts(state).includes(0)) return finish(state, figureCounts(state), 'figures');
    state.phase = state.choice ? 'choice' : 'turn';
    const step = state.agenda.shift();
    if (!step) return;
    STEPS[step](state);
  }
}

function build(state: SiegeState, castle: Castle): SiegeRefusal | void {
  const pieces = built(state.turn.side, castle);
  if (!pieces.ok) return pieces.code;
  if (!pieces.value.every(isOnTable)) return 'unfinished';
  for (const piece of pieces.value) state.pieces[piece.id] = piece;
  state.turn = firstTurn(state.sides, 1 - state.turn.side);
  if (state.turn.side === state.firstSide) Object.assign(state, { phase: 'turn', agenda: ['round'] });
}

/** Each moved piece is on the table, is listed once and has a possible pose, or the save could not be read back. */
const isSound = (state: SiegeState, moved: Moved): boolean =>
  new Map(moved).size === moved.length &&
  moved.every(([id, pose]) => state.pieces[id]?.pose && isPossible(pose));

function shoot(state: SiegeState, shot: Shot, moved: Moved): SiegeRefusal | void {
  const { orders } = state;
  const { locked } = orders;
  if (!isInRange(shot, orders.weapon, orders.reach)) return 'bad-shot';
  if (locked && (locked.flank !== shot.flank || locked.gap !== shot.gap || locked.aim !== shot.aim))
    return 'bad-shot';
  if (!isSound(state, moved)) return 'bad-piece';
  Object.assign(orders, { balls: orders.balls - 1, locked: shot, hasPlayed: true });
  if (orders.weapon === 'catapult') state.lastShots[state.turn.side] = shot;
  state.agenda.push('after-shot');
  clearUp(state, moved);
}

/** The tactics phase is optional, so a shot may come at once. Aiming is part of the shot. */
function takeTurn(state: SiegeState, action: SiegeAction): SiegeRefusal | void {
  if (action.type === 'shoot') return shoot(state, action.shot, action.moved);
  if (action.type === 'move') return movePiece(state, action.piece, action.to);
  if (action.type !== 'play' && action.type !== 'draw') return 'wrong-phase';
  if (state.orders.hasPlayed) return 'one-card';
  if (action.type === 'draw') {
    if (!state.rules[action.deck]) return 'bad-card';
    const deck = state.decks[action.deck];
    if (deck.length === 0) deck.push(...shuffled<Card>(chanceOf(state), DECKS[action.deck]));
    return takeEffect(state, deck.pop()!);
  }
  const { hand, used } = state.camps[state.turn.side]!;
  if (!hand.includes(action.card)) return 'bad-card';
  used.push(...hand.splice(hand.indexOf(action.card), 1));
  takeEffect(state, action.card);
}

function carryOut(state: SiegeState, action: SiegeAction): SiegeRefusal | void {
  const { phase, choice } = state;
  if (phase === 'over') return 'wrong-phase';
  if (action.type === 'resign') return finish(state, action.side === 0 ? [0, 1] : [1, 0], 'resignation');
  if (phase === 'build') return action.type === 'build' ? build(state, action.castle) : 'wrong-phase';
  if (phase !== 'settle') return choice ? choose(state, choice, action) : takeTurn(state, action);
  if (action.type !== 'settle') return 'wrong-phase';
  return isSound(state, action.moved) ? clearUp(state, action.moved) : 'bad-piece';
}

export const siege: Game<SiegeSetup, SiegeState, SiegeAction, SiegeRefusal, SiegeView> = {
  start,
  play(state, action) {
    // Pieces are replaced, never changed, so they need no copying.
    const next = { ...structuredClone({ ...state, pieces: [], events: [] }), pieces: [...state.pieces] };
    const code = carryOut(next, action);
    if (code) return refuse(code);
    proceed(next);
    return accept(next);
  },
  viewFor,
};
