import { accepted } from '../../../src/base/outcome';
import { plainSeats, tableOf } from '../../../src/game/match/table';
import { faceOf } from '../../../src/game/powers/cards';
import { EDITIONS } from '../../../src/game/powers/editions';
import { emptyRegion, remove } from '../../../src/game/powers/piles';
import { powers } from '../../../src/game/powers/rules';
import { offer } from '../../../src/game/powers/stages';
import { DEFAULT_RULES } from '../../../src/game/powers/state';

/** The rules are the same in every edition, and the first one's cards never change. */
export const EDITION = EDITIONS[0];

export const PASS = { type: 'pass' };
export const MET = { kind: 'actions', least: 0 };
export const UNMET = { kind: 'regions', least: 99 };

export function setupOf(count = 2, changes = {}) {
  const seats = [...Array(count).keys()];
  return {
    table: tableOf(plainSeats(seats)),
    nations: [...EDITION.nations.keys()].slice(0, count),
    edition: EDITION.number,
    difficulty: 1,
    rules: DEFAULT_RULES,
    seed: 1,
    points: seats.map(() => 0),
    ...changes,
  };
}

export const play = (state, ...actions) =>
  actions.reduce((now, action) => accepted(powers.play(now, action)), state);
export const refusal = (state, action) => powers.play(state, action).code;
export const turnOf = ({ turn, stage, mover }) => [turn, stage, mover];
export const eventOf = (state, type) => state.events.find((event) => event.type === type);

/** Three bare regions each, empty hands and goals out of reach. A test adds what it needs, then calls `at`. */
export function bare(count = 2, changes = {}) {
  const state = powers.start(setupOf(count, changes));
  for (const player of state.players) {
    state.deck.push(...player.hand.splice(0));
    player.goals = [UNMET, UNMET, UNMET];
    player.regions = player.unchosen.splice(0, 3).map((id) => emptyRegion(EDITION.regions.get(id)));
  }
  return state;
}

/** Begins a stage, and runs on to the first player who has a choice. */
export function at(state, stage) {
  offer(state, stage, 0);
  return state;
}

export const home = (state, seat, index = 0) => state.players[seat].regions[index];
export const groundOf = ({ id }) => EDITION.regions.get(id).defence;
export const pointsIn = (cards, key) => cards.reduce((total, card) => total + faceOf(card)[key], 0);

/** Takes out a card of a kind or an effect, or one whose face passes a test. */
export function take(state, wanted, pile = wanted === 'building' ? 'supply' : 'deck') {
  const suits = typeof wanted === 'function' ? wanted : ({ kind, effect }) => [kind, effect].includes(wanted);
  const card = state[pile].find((each) => suits(faceOf(each)));
  if (card === undefined) throw new Error(`No such card in the ${pile}: ${wanted}`);
  return remove(state[pile], card);
}

export function deal(state, seat, ...wanted) {
  const cards = wanted.map((each) => take(state, each));
  state.players[seat].hand.push(...cards);
  return cards;
}

/** Takes out of the deck units whose attack adds up to exactly `attack`. */
export function army(state, attack) {
  const ways = new Map([[0, []]]);
  for (const card of state.deck.filter((each) => faceOf(each).kind === 'unit')) {
    for (const [total, cards] of [...ways]) {
      const more = total + faceOf(card).attack;
      if (!ways.has(more)) ways.set(more, [...cards, card]);
    }
  }
  return ways.get(attack).map((card) => remove(state.deck, card));
}

/** Seat 0 attacks the first region of seat 1. */
export const attack = (state) => play(at(state, 'attack'), { type: 'attack', region: home(state, 1).id });

/** Everybody passes until the turn or the game is over. */
export function finishTurn(state) {
  let now = state;
  while (now.turn === state.turn && now.stage !== 'over') now = play(now, PASS);
  return now;
}
