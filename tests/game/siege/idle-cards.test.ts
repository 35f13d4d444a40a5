import { expect, test } from 'vitest';
import { whyIdle } from '../../../src/game/siege/idle-cards';
import { DECKS } from '../../../src/game/siege/state';
import { viewFor } from '../../../src/game/siege/view';
import { MOST_STEPS } from '../../../src/game/siege/vikings';
import { battle, edited, eventsOf, FIGURES, withCard, without } from './positions';
import { mixedSetup, randomGame } from './random-games';

const CARDS = Object.values(DECKS).flat();
const VIKINGS = [40, 41, 42, 43];
const start = battle({ vikings: true });
const why = (state, card) => whyIdle(viewFor(state, state.sides[state.turn.side][0]), card);
const bricksOf = (side) =>
  start.pieces.filter(({ kind, owner }) => kind === 'brick' && owner === side).map(({ id }) => id);
const abroad = (side) =>
  edited(start, ({ pieces }) => FIGURES[side].forEach((id) => (pieces[id].home = 1 - side)));
const afterThief = edited(start, ({ played }) => played.push('thief'));
const emptyHanded = (state) => edited(state, ({ camps }) => (camps[1].hand = []));

test('on the first turn only the cards that need an earlier one are idle', () => {
  expect(CARDS.filter((card) => why(start, card))).toEqual(['double-attack', 'lucky']);
});

test.each([
  ['thief', 'hand', emptyHanded(start)],
  ['march', 'figure', abroad(0)],
  ['false-orders', 'figure', abroad(1)],
  ['exchange', 'figure', abroad(1)],
  ['rebuild', 'brick', edited(without(start, bricksOf(0)), ({ camps }) => (camps[1].loot = bricksOf(0)))],
  ['prisoner', 'prisoner', without(start, FIGURES[1].slice(1))],
  ['looter', 'loot', without(start, bricksOf(1))],
  ['charge', 'viking', without(start, VIKINGS)],
  ['retreat', 'viking', without(start, VIKINGS)],
  ['retreat', 'room', edited(start, ({ steps }) => VIKINGS.forEach((id) => (steps[id] = MOST_STEPS)))],
  ['double-attack', null, afterThief],
  ['double-attack', 'played', emptyHanded(afterThief)],
  ['double-attack', null, edited(start, ({ played }) => played.push('lucky'))],
])('%s lacks: %s', (card, lack, state) => expect(why(state, card)).toBe(lack));

test('no card comes to nothing without a warning', () => {
  const wasted = new Set();
  const watch = (state) => {
    if (state.phase !== 'turn' || state.orders.hasPlayed || state.round % 3 !== 1) return;
    for (const card of CARDS) {
      if (eventsOf(withCard(state, card), 'card')[0].hasEffect) continue;
      wasted.add(card);
      expect(why(state, card), card).not.toBeNull();
    }
  };
  for (const seed of [1, 3, 7]) randomGame(mixedSetup(seed), watch);
  expect(wasted.size).toBeGreaterThan(4);
});
