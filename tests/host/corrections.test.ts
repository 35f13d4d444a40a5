import { describe, expect, test } from 'vitest';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { battles } from '../../src/game/battles/rules';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { startMatch } from '../../src/game/match/match';
import { naming, occupy, rubOut } from '../game/games';
import { atTable, hosted, pass, useFakeClock } from './hosting';

useFakeClock();

const MERGE = { type: 'merge', between: [0, 1] };
const [YES, NO] = [true, false].map((agrees) => ({ type: 'answer', agrees }));
const open = (table = {}, more = {}) =>
  hosted(atTable(startMatch(battles, { ...onMap(classicSetup(), EXAMPLE_MAP), ...more }), table));
const total = (snapshot) => snapshot().view.map.countries.length;

describe.each([
  [rubOut('C'), ['C']],
  [MERGE, ['A', 'B']],
])('%o', (intent, subjects) => {
  test('is free where undo is, and can be undone', async () => {
    const { send, snapshot } = open();
    expect(await send(1, intent)).toBe('not-your-turn');
    expect(await send(0, intent)).toBe('ok');
    expect(total(snapshot)).toBe(5);
    await send(0, { type: 'undo' });
    expect(snapshot().view.map).toEqual(EXAMPLE_MAP);
  });

  test('waits for the opponent where undo does', async () => {
    const { send, snapshot } = open({ undo: 'consent' });
    await send(0, intent);
    expect(snapshot().proposal).toMatchObject({ waiting: [1], subjects });
    await send(1, NO);
    expect(total(snapshot)).toBe(6);
    await send(0, intent);
    await send(1, YES);
    expect(total(snapshot)).toBe(5);
  });

  test('waits for people on other devices', async () => {
    const { device, snapshot } = open();
    await device([0]).send(0, intent);
    expect(total(snapshot)).toBe(6);
    await device([1]).send(1, YES);
    expect(total(snapshot)).toBe(5);
  });

  test('is ruled out where undo is', async () => {
    expect(await open({ undo: 'off' }).send(0, intent)).toBe('forbidden');
  });

  test('comes too late after the first army', async () => {
    const { send } = open();
    await send(0, occupy('F', 1));
    expect(await send(1, intent)).toBe('wrong-phase');
  });
});

test.each([[[0, 2]], [[0, 0]], [[-1, 0]], [[0.5, 99]]])('%j cannot be merged', async (between) => {
  expect(await open().send(0, { type: 'merge', between })).toBe('not-neighbours');
});

test('naming needs nobody’s consent, and does not wind the clock up', async () => {
  const { send, snapshot } = open({ undo: 'off', clock: 30 });
  const { deadline } = snapshot();
  await pass(10_000);
  expect(await send(0, naming('A', ' Atlantis '))).toBe('ok');
  expect(snapshot().view.map.countries[0].name).toBe('Atlantis');
  expect(snapshot()).toMatchObject({ deadline, actors: [0] });
  expect(await send(0, naming('A', 'x'.repeat(201)))).toBe('malformed');
});

test("a teacher's map cannot be corrected, and nothing typed gets into a result", async () => {
  const lesson = { lesson: 'a', group: null, round: 1, table: 1, game: 'b', sums: false, gentle: false };
  const { send } = open({}, { lesson });
  for (const intent of [MERGE, rubOut('C'), naming('A', 'Atlantis')])
    expect(await send(0, intent)).toBe('forbidden');
  const { forbidden } = open({}, { ...classicSetup(), lesson }).snapshot();
  expect(forbidden).toContain('name');
  expect(forbidden).not.toContain('rub-out');
});
