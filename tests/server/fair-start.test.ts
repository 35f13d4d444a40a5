import { expect, test } from 'vitest';
import { BATTLES } from '../../src/host/battles/definition';
import { botAt, rejoined, seatedRoom, serverWith } from './rooms';

const TWENTY = { game: 'battles', players: 2, countries: 20, map: 'random' };
const ON = { type: 'fair-start', isOn: true };

test('a room can be opened with a fair start', async () => {
  const { bots } = await seatedRoom((await serverWith()).url, { ...TWENTY, fairStart: true });
  expect(bots[1].snapshot.view.reserves).toEqual([100, 115]);
});

test('its creator switches it on until the game starts, and every page and server follows', async () => {
  const { url, database } = await serverWith();
  const [red, blue] = await Promise.all([botAt(url), botAt(url)]);
  const { code, hostKey } = await red.ask('create', TWENTY);
  const { key, snapshot } = await blue.ask('join', { code, seat: 1 });
  const before = BATTLES.wire.unpack(snapshot.view, null);
  expect(await blue.code('manage', ON)).toBe('not-creator');
  await red.ask('join', { code, hostKey });
  await blue.reaches((await red.ask('manage', ON)).revision);
  expect(BATTLES.wire.unpack(blue.snapshot.view, before).state.reserves).toEqual([100, 115]);

  const first = await red.ask('join', { code, seat: 0 });
  expect(await red.code('manage', { ...ON, isOn: false })).toBe('forbidden');
  const other = await serverWith({ database });
  const [again] = await rejoined(other.url, { code, keys: [first.key, key] });
  expect(again.snapshot.view.reserves).toEqual([100, 115]);
});

test.each([
  { game: 'siege', players: 2 },
  { game: 'battles', players: 3 },
])('%j has none', async (order) => {
  const bot = await botAt((await serverWith()).url);
  await bot.ask('join', await bot.ask('create', order));
  expect(await bot.code('manage', ON)).toBe('forbidden');
});
