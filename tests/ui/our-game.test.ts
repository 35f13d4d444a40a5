import i18next from 'i18next';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { classicSetup } from '../../src/game/battles/setup';
import common from '../../src/locales/en/common.json';

vi.stubGlobal('window', new EventTarget());
const { termsOf } = await import('../../src/ui/app/terms');
const { challengeOn } = await import('../../src/ui/battles/ladder/challenge');
const { useLadder } = await import('../../src/ui/battles/ladder/climbs');
const { CLASSIC_FORM, childIn, formOf, setupFrom, withChild } =
  await import('../../src/ui/battles/setup/form');
const { rememberNames, rememberTable, useLastTable } = await import('../../src/ui/battles/setup/last-table');
await i18next.init({ lng: 'en', defaultNS: 'common', resources: { en: { common } } });

const seated = (setup, ...changes) => ({
  ...setup,
  table: { ...setup.table, seats: setup.table.seats.map((seat, at) => ({ ...seat, ...changes[at] })) },
});
const filled = (changes) => setupFrom({ ...CLASSIC_FORM, ...changes });
const CHILD = withChild(CLASSIC_FORM, 1);

test.each([
  ['Red and Blue (computer) · 20 countries', seated(classicSetup(), {}, { computer: 'master' })],
  ['Red and Blue · 20 countries · 15 s a turn', filled({ clock: 15 })],
  ['Red and Blue · 20 countries · handicap', setupFrom(CHILD)],
  ['Red and Blue · 20 countries · house rules', filled({ undo: 'never' })],
  ['Red and Blue · 9 countries · house rules', filled({ countries: 9, armies: 30 })],
  ['Red and Blue · 9 countries', filled({ countries: 9, hasHandicap: true })],
  [`${'🐸'.repeat(15)}… and Blue · 20 countries`, seated(classicSetup(), { name: '🐸'.repeat(20) })],
])('Play says: %s', (words, setup) => {
  expect(termsOf(setup)).toBe(words);
});

describe('a child', () => {
  const armiesIn = (form) => setupFrom(form).rules.armies;

  test('keeps twice the armies when their number changes, up to the most there can be', () => {
    expect(armiesIn({ ...CHILD, armies: 20 })).toEqual([20, 40]);
    expect(armiesIn({ ...CHILD, armies: 9000 })).toEqual([9000, 10_000]);
    expect(armiesIn(withChild(CHILD, null))).toBe(100);
  });

  test('has no handicap while a third player sits at the table', () => {
    const third = { name: '', pencil: 2, side: 0 };
    expect(armiesIn({ ...CHILD, players: [...CHILD.players, third] })).toBe(100);
  });

  test('is where a handicap of one’s own starts from', () => {
    expect(armiesIn({ ...CHILD, hasHandicap: true })).toEqual([100, 200]);
  });

  test.each([
    [[30, 60], 1],
    [[200, 100], 0],
    [[100, 150], undefined],
    [100, null],
  ])('is found again in a last table with %j armies', (armies, child) => {
    const form = formOf({ ...classicSetup(), rules: { ...classicSetup().rules, armies } });
    expect([childIn(form), armiesIn(form)]).toEqual([child, armies]);
  });
});

describe('on the ladder', () => {
  const challenge = () => challengeOn({ level: 'easy', place: 'second' });
  const names = ({ table }) => table.seats.map(({ name }) => name);
  beforeEach(() => {
    useLadder.setState({ name: undefined });
    rememberTable(seated(classicSetup(), { name: 'Ann' }, { name: 'Bo' }));
  });

  test('the person has the name from the last table', () => {
    expect(names(challenge())).toEqual(['Ann', '']);
  });

  test.each(['Bo', ''])('the name %j is kept, and leaves the last table alone', (name) => {
    rememberNames(seated(challenge(), { name }));
    expect(names(challenge())).toEqual([name, '']);
    expect(names(useLastTable.getState().setup)).toEqual(['Ann', 'Bo']);
  });
});
