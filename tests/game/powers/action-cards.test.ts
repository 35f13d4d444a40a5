import { describe, expect, test } from 'vitest';
import { totalOf } from '../../../src/game/powers/conflict';
import { measure } from '../../../src/game/powers/holdings';
import { powers } from '../../../src/game/powers/rules';
import {
  army,
  at,
  attack,
  bare,
  deal,
  EDITION,
  eventOf,
  groundOf,
  home,
  PASS,
  play,
  pointsIn,
  refusal,
  take,
  turnOf,
} from './positions';

const ACTIONS = EDITION.faces.filter(({ kind }) => kind === 'action');
const act = (card, aim = {}) => ({ type: 'action', card, ...aim });
const money = (state) => state.players.map((player) => measure(player, 'money'));
const forDefender = ({ effect, helps }) => effect === 'boost' && helps.includes('defender');
const neutral = ({ effect, helps }) => effect === 'harvest' && helps.length === 0;
const best = (cards, key) => Math.max(...cards.map((card) => pointsIn([card], key)));

/** Seat 0 can attack seat 1 with 9. Seat 2 is no party to it. */
function table() {
  const state = bare(3);
  home(state, 0).units = army(state, 9);
  Object.assign(home(state, 1), {
    units: [take(state, 'unit'), take(state, 'unit')],
    buildings: [take(state, 'building')],
  });
  return state;
}

/** What a card adds to the attack and the defence. */
const SUMS = {
  boost: ({ amount }, helps) => (helps === 'attacker' ? [amount, 0] : [0, amount]),
  'halve-attack': () => [-4, 0],
  'ignore-buildings': (face, helps, state) => [0, -pointsIn(home(state, 1).buildings, 'defence')],
  'ignore-best-unit': (face, helps, state) =>
    helps === 'attacker'
      ? [0, -best(home(state, 1).units, 'defence')]
      : [-best(home(state, 0).units, 'attack'), 0],
};

/** For each other effect, its aim and what seat 2 should have brought about. */
const OTHERS = {
  cancel: [
    () => ({}),
    (next, state) => {
      expect(eventOf(next, 'conflict')).toMatchObject({
        outcome: 'cancelled',
        attack: [],
        defence: [],
        lost: [],
      });
      expect(next.players.slice(0, 2)).toEqual(state.players.slice(0, 2));
    },
  ],
  gain: [() => ({}), (next, state, amount) => expect(money(next)).toEqual([0, 20, amount])],
  draw: [() => ({}), (next, state, amount) => expect(next.players[2].hand).toHaveLength(amount)],
  harvest: [
    () => ({}),
    (next, state, amount) =>
      expect(next.players[2].regions.map(({ counters }) => counters)).toEqual([amount, amount, amount]),
  ],
  embargo: [() => ({ target: 1 }), (next, state, amount) => expect(money(next)).toEqual([0, 20 - amount, 0])],
  treaty: [
    () => ({ target: 1 }),
    (next, state, amount) => expect(money(next)).toEqual([0, 20 + amount, amount]),
  ],
  steal: [
    () => ({ target: 1 }),
    (next, state) => expect(next.players.map(({ hand }) => hand)).toEqual([[], [], state.players[1].hand]),
  ],
  demolish: [
    (state) => ({ region: home(state, 1).id }),
    (next, state) =>
      expect([home(next, 1).buildings, next.supply]).toEqual([
        [],
        [...state.supply, ...home(state, 1).buildings],
      ]),
  ],
};

const PLAYS = ACTIONS.flatMap((face) =>
  (face.helps.length > 0 ? face.helps : [undefined]).map((helps) => [face.id, helps, face]),
);

test.each(PLAYS)('%s, played for %s', (id, helps, face) => {
  const state = table();
  home(state, 1, 1).counters = 20;
  deal(state, 1, 'money');
  const [card] = deal(state, 2, (each) => each === face);
  const [aim, check] = OTHERS[face.effect] ?? [() => ({})];
  const next = play(helps ? attack(state) : at(state, 'neutral'), act(card, { helps, ...aim(state) }));
  expect(next.discards).toContain(card);
  expect(next.players[2].deeds).toMatchObject({ actions: 1 });
  if (check) return check(next, state, face.amount);
  const [more, firmer] = SUMS[face.effect](face, helps, state);
  const target = home(state, 1);
  const sums = [
    9 + more,
    groundOf(target) + pointsIn([...target.units, ...target.buildings], 'defence') + firmer,
  ];
  const report = eventOf(next, 'conflict');
  expect([totalOf(report.attack), totalOf(report.defence)]).toEqual(sums);
  expect(report.outcome).toBe(sums[0] > sums[1] ? 'taken' : 'held');
});

describe('action cards', () => {
  test('are played in order from the attacker, before any unit is turned over', () => {
    const state = table();
    const cards = [0, 1, 2].map((seat) => deal(state, seat, forDefender)[0]);
    let now = play(at(state, 'attack'), PASS, { type: 'attack', region: home(state, 0).id });
    for (const seat of [1, 2, 0]) {
      expect([...turnOf(now), eventOf(now, 'conflict')]).toEqual([1, 'respond', seat, undefined]);
      expect(
        powers
          .viewFor(now, 2)
          .players.slice(0, 2)
          .map(({ regions }) => regions[0].units[0]),
      ).toEqual([null, null]);
      now = play(now, act(cards[seat], { helps: 'defender' }));
    }
    expect(eventOf(now, 'conflict').outcome).toBe('held');
    expect(now.players.map(({ deeds }) => deeds.actions)).toEqual([1, 1, 1]);
  });

  test('are limited to one a player in the whole turn, and may be played again in the next', () => {
    const state = table();
    home(state, 1).buildings.push(...[...Array(9)].map(() => take(state, 'building')));
    const [first] = deal(state, 2, forDefender, forDefender, neutral);
    const second = { type: 'attack', region: home(state, 2).id };
    const next = play(attack(state), act(first, { helps: 'defender' }), second);
    expect(turnOf(next)).toEqual([2, 'income', 0]);
    expect(turnOf(at(next, 'neutral'))).toEqual([2, 'neutral', 2]);
    expect(turnOf(play(attack(state), PASS, second))).toEqual([1, 'respond', 2]);
    expect(turnOf(play(attack(state), PASS, second, PASS))).toEqual([1, 'neutral', 2]);
  });

  test('are refused out of their time, and for a party that they cannot help', () => {
    const state = table();
    const [boost, harvest] = deal(state, 2, forDefender, neutral);
    const conflict = attack(state);
    expect(refusal(conflict, act(harvest))).toBe('bad-card');
    expect(refusal(conflict, act(boost, { helps: 'self' }))).toBe('bad-target');
    expect(refusal(at(state, 'neutral'), act(boost, { helps: 'defender' }))).toBe('bad-card');
  });

  test.each(['draw', 'steal'])('never %s past seven cards', (effect) => {
    const state = bare();
    deal(state, 1, 'money');
    const [card] = deal(
      state,
      0,
      (face) => face.effect === effect && face.helps.length === 0,
      ...Array(6).fill('unit'),
    );
    const next = play(at(state, 'neutral'), act(card, effect === 'steal' ? { target: 1 } : {}));
    expect(next.players[0].hand).toHaveLength(7);
  });

  test('take no more money than there is', () => {
    const state = bare();
    home(state, 1).counters = 1;
    const [card] = deal(state, 0, 'embargo');
    expect(money(play(at(state, 'neutral'), act(card, { target: 1 })))).toEqual([0, 0]);
  });
});
