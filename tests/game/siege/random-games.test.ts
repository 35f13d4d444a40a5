import { deepStrictEqual, ok } from 'node:assert';
import { describe, test } from 'vitest';
import { replay } from '../../../src/game/match/match';
import { siege } from '../../../src/game/siege/rules';
import { DECKS, ROUND_LIMIT } from '../../../src/game/siege/state';
import { counts } from './positions';
import { mixedSetup, randomGame } from './random-games';

/** One for each mix of expansions and teams. */
const GAMES = 12;

/** Changing a frozen state throws. */
function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

function checkCards({ camps, decks }) {
  const cards = camps.flatMap(({ hand, deck, used }) => [...hand, ...deck, ...used]);
  deepStrictEqual(cards.sort(), [...DECKS.own, ...DECKS.own].sort());
  for (const [name, deck] of Object.entries(decks))
    deepStrictEqual(deck.toSorted(), DECKS[name].filter((card) => deck.includes(card)).sort());
}

function checkPieces(before, action, state) {
  const identities = ({ pieces }) => pieces.map(({ id, kind, owner }) => id + kind + owner).join();
  deepStrictEqual(identities(state), identities(before));
  for (const { id, kind, pose } of state.pieces) {
    const was = before.pieces[id].pose;
    if (was && !pose)
      ok(state.events.some(({ piece, type, steps }) => piece === id && (type === 'lost' || steps === 0)));
    if (pose && !was) ok(action.type === 'build' || (kind === 'brick' && action.piece === id));
  }
  for (const id of state.camps.flatMap(({ loot }) => loot)) ok(!state.pieces[id].pose);
}

describe('a random game', () => {
  test.each([...Array(GAMES).keys()])('%i ends, keeps its cards and pieces, and replays', (seed) => {
    const { setup, log, states } = randomGame(mixedSetup(seed), freeze);
    log.forEach((action, index) => checkPieces(states[index], action, states[index + 1]));
    for (const state of states) {
      checkCards(state);
      ok((state.phase === 'choice') === (state.choice !== null));
    }
    const end = states.at(-1);
    ok(end.round <= ROUND_LIMIT);
    ok(end.verdict.winner === null || counts(end)[end.verdict.winner] > 0);
    deepStrictEqual(replay(siege, setup, structuredClone(log)).value.states.at(-1), end);
  });
});
