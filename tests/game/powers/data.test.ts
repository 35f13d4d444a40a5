import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { powersSimulation } from '../../../src/cli/simulation/powers';
import { runSimulation } from '../../../src/cli/simulation/run';
import { faceOf } from '../../../src/game/powers/cards';
import { EDITION_DATA } from '../../../src/game/powers/data';
import { EDITIONS } from '../../../src/game/powers/editions';
import { DEFAULT_RULES } from '../../../src/game/powers/state';

const kindsIn = (cards) => new Set(cards.map((card) => faceOf(card).kind));
const distinct = (items) => new Set(items.map((item) => JSON.stringify(item))).size;

// Saves depend on these. Other cards need a new edition, never a new digest.
describe('edition 1', () => {
  test('has the cards that it was released with', () => {
    expect(createHash('sha256').update(JSON.stringify(EDITION_DATA[0])).digest('hex')).toBe(
      'd749ec36037c15b15947d81392d16b41e71b50eddbd9e4afbae028b133bb6bcd',
    );
  });

  test('is simulated as it was at its release', () => {
    const simulation = powersSimulation(
      { ...DEFAULT_RULES, pack: 'base', difficulty: 2, players: 5 },
      EDITIONS[0],
    );
    expect(runSimulation(simulation, 10, 1, () => {}).digest).toBe(
      '1df12f4bfd20e9effdd127ab363acc3f2000ecdb415e546392357c721c73e6a1',
    );
  });
});

describe('edition 2', () => {
  test('has the cards that it was released with', () => {
    expect(createHash('sha256').update(JSON.stringify(EDITION_DATA[1])).digest('hex')).toBe(
      '2f24d07b4a16f1e9a4fb85cf67c028d514a197cb64eb42cc74bc104546b8e629',
    );
  });

  test('has the deck, the supply and the regions of edition 1, with the same card numbers', () => {
    const [first, second] = EDITIONS.map(({ deck, supply, regions }) => ({ deck, supply, regions }));
    expect(second).toEqual(first);
  });
});

describe.each(EDITIONS)('in edition $number', (edition) => {
  const { packs, faces, deck, supply } = edition;
  const nations = Object.values(packs).flat();

  test('there are 30 nations, in their packs', () => {
    expect(edition.nations.size).toBe(30);
    expect(
      Object.fromEntries(
        Object.entries(packs).map(([pack, members]) => [pack, members.map(({ id }) => id).join(' ')]),
      ),
    ).toEqual({
      base: 'china usa russia india united-kingdom',
      europe: 'poland germany italy sweden france',
      'middle-east': 'iraq iran israel saudi-arabia turkey',
      'south-china-sea': 'thailand indonesia philippines vietnam malaysia',
      'north-africa': 'morocco algeria tunisia libya egypt',
      balkans: 'serbia croatia bosnia-and-herzegovina albania slovenia',
    });
  });

  test('no two nations, regions or faces share an id', () => {
    const ids = [...nations, ...nations.flatMap(({ regions }) => regions), ...faces].map(({ id }) => id);
    expect(distinct(ids)).toBe(ids.length);
  });

  test.each(nations)(
    '$id has five regions of differing strength, and several scenarios of three goals at each difficulty',
    ({ regions, goals }) => {
      expect(regions.length).toBeGreaterThanOrEqual(5);
      expect(distinct(regions.map(({ defence, income }) => [defence, income]))).toBeGreaterThan(1);
      expect(goals).toHaveLength(3);
      for (const scenarios of goals) expect(distinct(scenarios)).toBeGreaterThanOrEqual(2);
      for (const card of goals.flat()) expect(distinct(card.map(({ kind }) => kind))).toBe(3);
    },
  );

  test('the deck holds units, money and actions, enough for five hands; the supply holds buildings and units', () => {
    expect(kindsIn(deck)).toEqual(new Set(['unit', 'money', 'action']));
    expect(deck.length).toBeGreaterThan(35);
    expect(kindsIn(supply)).toEqual(new Set(['unit', 'building']));
  });

  test('the deck has at least a dozen different actions', () => {
    const actions = deck.map((card) => faceOf(card)).filter(({ kind }) => kind === 'action');
    expect(
      distinct(actions.map(({ effect, amount, helps }) => [effect, amount, helps])),
    ).toBeGreaterThanOrEqual(12);
  });

  test('each nation has regions and goal cards of its own', () => {
    const lands = nations.map(({ regions }) =>
      regions
        .map(({ defence, income }) => `${defence}/${income}`)
        .sort()
        .join(),
    );
    expect(new Set(lands).size).toBe(nations.length);
    const cards = nations.map(({ goals }) =>
      goals.flat().map((card) =>
        card
          .map(({ kind }) => kind)
          .sort()
          .join(),
      ),
    );
    for (const kinds of cards) expect(new Set(kinds).size).toBe(kinds.length);
    expect(new Set(cards.map((kinds) => kinds.toSorted().join(' '))).size).toBe(nations.length);
  });
});
