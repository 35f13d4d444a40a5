import { describe, expect, test } from 'vitest';
import { faceOf } from '../../../src/game/powers/cards';
import { moneyIn } from '../../../src/game/powers/holdings';
import { powers } from '../../../src/game/powers/rules';
import { at, bare, deal, EDITION, home, PASS, play, refusal, setupOf, take, turnOf } from './positions';

const choose = (state) =>
  play(state, { type: 'regions', regions: state.players[state.mover].unchosen.slice(-3) });
const place = (card, { id }) => ({ type: 'place', card, region: id });
const counters = (state, seat) => state.players[seat].regions.map((region) => region.counters);
const incomes = (state, seat) => state.players[seat].regions.map(({ id }) => EDITION.regions.get(id).income);

describe('the set-up', () => {
  test.each([1, 2, 3])('draws any goal card of the nation at difficulty %i, and no other', (difficulty) => {
    const drawn = [...Array(60).keys()].map(
      (seed) => powers.start(setupOf(2, { difficulty, seed })).players[1],
    );
    expect(new Set(drawn.map(({ goals }) => goals))).toEqual(
      new Set(EDITION.nations.get(drawn[0].nation).goals[difficulty - 1]),
    );
  });

  test('deals seven cards each from a shuffled deck', () => {
    const { players, deck } = powers.start(setupOf(5));
    expect(players.map(({ hand }) => hand.length)).toEqual([7, 7, 7, 7, 7]);
    expect(deck).toHaveLength(EDITION.deck.length - 35);
    expect(powers.start(setupOf(5, { seed: 2 })).deck).not.toEqual(deck);
  });

  test('has each player choose three different regions of their own nation', () => {
    const state = powers.start(setupOf());
    const [a, b, c, d] = state.players[0].unchosen;
    for (const regions of [
      [a, b],
      [a, b, c, d],
      [a, a, b],
      [a, b, state.players[1].unchosen[0]],
    ])
      expect(refusal(state, { type: 'regions', regions })).toBe('bad-regions');
    expect(
      play(state, { type: 'regions', regions: [a, c, d] }).players[0].regions.map(({ id }) => id),
    ).toEqual([a, c, d]);
  });
});

describe('the order of a turn', () => {
  test('has everybody play a stage, from the agreed first player, before the next begins', () => {
    let state = bare(3, { table: { ...setupOf(3).table, firstSide: 1 } });
    for (const seat of [0, 1, 2]) {
      deal(state, seat, 'unit', 'money', ({ helps }) => helps?.length === 0);
      Object.assign(home(state, seat), {
        counters: 99,
        units: [take(state, 'unit')],
        buildings: [take(state, 'building')],
      });
    }
    const order = [];
    for (
      at(state, 'income');
      state.turn === 1;
      state = play(state, state.stage === 'income' ? { type: 'income' } : PASS)
    )
      order.push(`${state.stage} ${state.mover}`);
    const stages = ['income', 'units', 'money', 'purchase', 'attack', 'neutral'];
    expect(order).toEqual(stages.flatMap((stage) => [1, 2, 0].map((seat) => `${stage} ${seat}`)));
  });

  test('skips a player who has no choice', () => {
    const state = bare(3);
    deal(state, 2, 'money');
    expect(turnOf(at(state, 'units'))).toEqual([1, 'money', 2]);
  });
});

describe('income or cards', () => {
  test('is left out of the first turn', () => {
    const state = choose(choose(powers.start(setupOf())));
    expect([state.turn, state.stage === 'income', ...counters(state, 0)]).toEqual([1, false, 0, 0, 0]);
  });

  test('leaves the income of each region in that region, and draws nothing', () => {
    const state = play(at(bare(), 'income'), { type: 'income' });
    expect([counters(state, 0), state.players[0].hand]).toEqual([incomes(state, 0), []]);
  });

  test.each([
    [0, 3],
    [4, 7],
    [5, 7],
    [6, 7],
  ])('draws from %i cards up to %i, with no income', (held, after) => {
    const state = bare();
    deal(state, 0, ...Array(held).fill('unit'));
    const next = play(at(state, 'income'), { type: 'draw' });
    expect([next.players[0].hand.length, counters(next, 0)]).toEqual([after, [0, 0, 0]]);
  });

  test('is income for a player with seven cards', () => {
    const state = bare();
    deal(state, 0, ...Array(7).fill('unit'));
    expect([at(state, 'income').mover, counters(state, 0)]).toEqual([1, incomes(state, 0)]);
  });

  test('cannot be passed', () => expect(refusal(at(bare(), 'income'), PASS)).toBe('wrong-stage'));

  test('shuffles the discards when the deck runs out, and not before', () => {
    const state = bare();
    state.discards = state.deck.splice(1);
    const { players, deck, discards } = play(at(state, 'income'), { type: 'draw' });
    const [last, ...fresh] = players[0].hand;
    expect([last, fresh.length, discards]).toEqual([state.deck[0], 2, []]);
    expect(new Set([...deck, ...fresh])).toEqual(new Set(state.discards));
    expect(deck).not.toEqual(state.discards.slice(0, -2));
  });
});

describe.each([
  ['units', 'unit', 'units', 'money'],
  ['money', 'money', 'moneyCards', 'unit'],
])('the %s stage', (stage, kind, pile, otherKind) => {
  const state = bare();
  const [a, b, c, other] = deal(state, 0, kind, kind, kind, otherKind);
  const [theirs] = deal(state, 1, kind);
  home(at(state, stage), 0).counters = 5;

  test('takes no card, one or two, free, into any own region', () => {
    const one = play(state, place(a, home(state, 0)));
    const two = play(one, place(b, home(state, 0, 2)));
    for (const next of [play(state, PASS), play(one, PASS), two]) expect(turnOf(next)).toEqual([1, stage, 1]);
    expect(two.players[0].regions.map((region) => region[pile])).toEqual([[a], [], [b]]);
    expect([two.players[0].hand, counters(two, 0)]).toEqual([
      [c, other],
      [5, 0, 0],
    ]);
  });

  test("refuses another kind of card, another's card and another's region", () => {
    expect(refusal(state, place(other, home(state, 0)))).toBe('bad-card');
    expect(refusal(state, place(theirs, home(state, 0)))).toBe('bad-card');
    expect(refusal(state, place(a, home(state, 1)))).toBe('bad-target');
  });
});

test('odd units lie face down, counted within the region; money and buildings lie face up', () => {
  const state = bare();
  const units = [...Array(6)].map(() => take(state, 'unit'));
  const open = { moneyCards: [take(state, 'money')], buildings: [take(state, 'building')] };
  Object.assign(home(state, 0), open, { units: units.slice(0, 5) });
  home(state, 0, 1).units = units.slice(5);
  const seen = powers.viewFor(state, 1).players[0].regions;
  expect(seen).toMatchObject([
    { ...open, units: [null, units[1], null, units[3], null] },
    { units: [null] },
    {},
  ]);
  expect(powers.viewFor(state, 0).players[0].regions).toEqual(state.players[0].regions);
});

describe.each([
  ['unit', 'units'],
  ['building', 'buildings'],
])('the purchase of a %s', (kind, pile) => {
  const { id: face, cost } = EDITION.supply
    .map((card) => faceOf(card))
    .find((each) => each.kind === kind && each.cost > 1);
  const state = bare();
  home(state, 0).counters = home(state, 1).counters = 99;
  home(state, 0, 1).counters = 1;
  at(state, 'purchase');
  const buy = (payment, region = home(state, 0, 2).id) => ({ type: 'buy', face, region, payment });

  test('takes one from the supply to any region, for money from any regions', () => {
    const next = play(state, buy([cost - 1, 1, 0]));
    expect(home(next, 0, 2)[pile].map((card) => faceOf(card).id)).toEqual([face]);
    expect([counters(next, 0), next.supply.length]).toEqual([[100 - cost, 0, 0], EDITION.supply.length - 1]);
    expect(turnOf(next)).toEqual([1, 'purchase', 1]);
  });

  test('discards a money card that is spent, and leaves the change as counters', () => {
    const rich = structuredClone(state);
    const card = take(rich, ({ amount, kind }) => kind === 'money' && amount > 1);
    home(rich, 0, 2).moneyCards = [card];
    expect(moneyIn(home(rich, 0, 2))).toBe(faceOf(card).amount);
    const next = play(rich, buy([cost - 1, 0, 1]));
    expect(home(next, 0, 2)).toMatchObject({ moneyCards: [], counters: faceOf(card).amount - 1 });
    expect(next.discards).toEqual([card]);
  });

  test("refuses a wrong payment, another's region and what is sold out", () => {
    for (const payment of [
      [cost - 1, 0, 0],
      [cost, 1, 0],
      [0, cost, 0],
      [cost + 1, -1, 0],
      [cost - 0.5, 0.5, 0],
      [cost],
    ])
      expect(refusal(state, buy(payment))).toBe('bad-payment');
    expect(refusal(state, buy([cost, 0, 0], home(state, 1).id))).toBe('bad-target');
    const supply = state.supply.filter((card) => faceOf(card).id !== face);
    expect(refusal({ ...state, supply }, buy([cost, 0, 0]))).toBe('sold-out');
  });
});
