import { describe, expect, test } from 'vitest';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { DEFINITIONS } from '../../src/host/games';
import { replayRoom } from '../../src/server/opening';
import { parseSave } from '../../src/storage/save';
import { square } from '../cli/command';
import { botAt, playOne, seatedRoom, serverWith, SMALL_GAME } from './rooms';

const EXAMPLE = onMap(classicSetup(), EXAMPLE_MAP);
const withTable = (agreed) => ({
  game: 'battles',
  players: 2,
  setup: { ...EXAMPLE, table: { ...EXAMPLE.table, ...agreed } },
});

test('a game is made, joined, played to its end, saved and played again', async () => {
  const { url } = await serverWith();
  const [red, blue, watcher] = await Promise.all([botAt(url), botAt(url), botAt(url)]);
  const { code } = await red.ask('create', SMALL_GAME);
  expect(code).toMatch(/^[CDFHJKMNPQRTVWX34679]{6}$/);
  expect(await watcher.ask('join', { code: ` ${code.toLowerCase().replace(/.../, '$& ')} ` })).toMatchObject({
    seat: null,
    key: null,
  });
  expect(await red.ask('join', { code, seat: 0 })).toMatchObject({
    seat: 0,
    snapshot: { revision: 1, actors: [], over: false },
  });
  expect(await red.move({ type: 'occupy', country: 0, armies: 60 })).toBe('not-your-turn');
  await blue.ask('join', { code, seat: 1 });
  await red.reaches(2);

  expect(await red.ask('move', { revision: 2, intent: { type: 'occupy', country: 0, armies: 60 } })).toEqual({
    revision: 3,
  });
  await Promise.all([blue, watcher].map((bot) => bot.reaches(3)));
  expect(watcher.snapshot).toMatchObject({
    revision: 3,
    actors: [1],
    view: { phase: 'occupy', reserves: [40, 100] },
  });
  expect(watcher.snapshot.view.holdings.slice(0, 2)).toEqual([[0, 60, null], null]);
  expect(JSON.stringify(watcher.snapshot)).not.toContain('polygons');
  expect(await watcher.code('save', { rematch: 0 })).toBe('not-over');
  while (!red.snapshot.over) await playOne([red, blue]);

  await red.move({ type: 'rematch' });
  await blue.reaches(red.snapshot.revision);
  await blue.move({ type: 'answer', agrees: true });
  expect(blue.snapshot).toMatchObject({ over: false, rematches: 1, actors: [1] });
  const { save } = await watcher.ask('save', { rematch: 0 });
  expect(parseSave(await DEFINITIONS.battles(), save).value.match.states.at(-1).phase).toBe('count');
});

test('a stroke is read by the server, and its shape and its ink reach the others', async () => {
  const {
    bots: [red, blue],
  } = await seatedRoom((await serverWith()).url, { game: 'battles', players: 2 });
  const ink = {
    from: 0,
    points: [
      [100, 100],
      [140, 100],
    ],
  };
  expect(await blue.code('ink', ink)).toBe('not-your-turn');
  await red.ask('ink', ink);
  await expect.poll(() => blue.last('ink')).toEqual(ink);
  expect(blue.snapshot.revision).toBe(2);
  expect(await red.move({ type: 'draw', stroke: [[1, 1]] })).toBe('tap');
  expect(await red.move({ type: 'draw', stroke: square(100, 100) })).toBe('ok');
  await blue.reaches(3);
  expect(blue.snapshot.view.log).toMatchObject([{ type: 'draw', neighbours: [] }]);
  expect(await blue.move({ type: 'draw', stroke: square(900, 500) })).toBe('detached');
  expect(await blue.move({ type: 'draw', stroke: square(280, 100) })).toBe('ok');
  expect(blue.snapshot.view).toMatchObject({ borders: [[0, 1]], from: 1, log: { length: 1 } });
});

test('whatever is wrong with a message, it is answered with a code and words', async () => {
  const { url } = await serverWith();
  const {
    code,
    bots: [red, blue],
  } = await seatedRoom(url);
  const [stranger, watcher] = await Promise.all([botAt(url), botAt(url)]);
  await watcher.ask('join', { code });
  const intent = { type: 'occupy', country: 0, armies: 1 };
  for (const [bot, name, body, refusal] of [
    [stranger, 'dance', {}, 'malformed'],
    [stranger, 'constructor', {}, 'malformed'],
    [stranger, 'create', undefined, 'malformed'],
    [stranger, 'create', { game: 'battles' }, 'malformed'],
    [stranger, 'create', { game: 'chess', players: 2 }, 'malformed'],
    [stranger, 'create', { game: 'powers', players: 6 }, 'malformed'],
    [stranger, 'create', { ...SMALL_GAME, countries: 201 }, 'malformed'],
    [stranger, 'create', { ...withTable({}), log: [{ ...intent, armies: 101 }] }, 'malformed'],
    [stranger, 'create', { game: 'siege', players: 2, log: [{ type: 'resign', side: 1 }] }, 'malformed'],
    [stranger, 'join', 'CCCCCC', 'malformed'],
    [stranger, 'join', { code: 'CCCCCC' }, 'no-such-room'],
    [stranger, 'join', { code: "'; drop table events" }, 'no-such-room'],
    [stranger, 'join', { code, seat: 0 }, 'seat-taken'],
    [stranger, 'join', { code, seat: 2 }, 'no-such-seat'],
    [stranger, 'join', { code, key: 'guess' }, 'bad-key'],
    [stranger, 'join', { code, seat: 0, key: '' }, 'bad-key'],
    [stranger, 'move', { revision: 2, intent }, 'not-joined'],
    [watcher, 'move', { revision: 2, intent }, 'not-your-turn'],
    [watcher, 'manage', { type: 'free', seat: 0 }, 'not-creator'],
    [blue, 'move', { revision: 2, intent }, 'not-your-turn'],
    [blue, 'move', { revision: 2, intent, seat: 0 }, 'not-your-seat'],
    [blue, 'move', { revision: 2, intent: { type: 'resign', seat: 0 } }, 'not-your-seat'],
    [blue, 'manage', { type: 'name', seat: 0, name: 'x' }, 'not-creator'],
    [red, 'move', { revision: 1, intent }, 'stale'],
    [red, 'move', { revision: 9, intent }, 'stale'],
    [red, 'move', { intent }, 'malformed'],
    [red, 'move', { revision: 2, intent: 7 }, 'malformed'],
    [red, 'move', { revision: 2, intent: { ...intent, armies: 0 } }, 'bad-armies'],
  ]) {
    const answer = await bot.ask(name, body);
    expect(answer, JSON.stringify([name, body])).toEqual({
      error: { code: refusal, message: expect.stringMatching(/\.$/) },
    });
  }
  expect(await red.ask('check')).toEqual({ revision: 2 });
});

describe('seats', () => {
  test('go to one of those who ask at once, and a repeated move is played once', async () => {
    const { url } = await serverWith();
    const bots = await Promise.all([0, 0, 1, 1].map(() => botAt(url)));
    const { code } = await bots[0].ask('create', SMALL_GAME);
    const codes = await Promise.all(bots.map((bot, at) => bot.code('join', { code, seat: at >> 1 })));
    expect([codes.slice(0, 2).sort(), codes.slice(2).sort()]).toEqual(Array(2).fill(['ok', 'seat-taken']));
    const move = { revision: 2, intent: { type: 'occupy', country: 0, armies: 1 } };
    const red = bots[codes.indexOf('ok')];
    expect(await Promise.all([red.code('move', move), red.code('move', move)])).toEqual(['ok', 'stale']);
  });

  test('are returned to by key, and coming and going is no change', async () => {
    const { url } = await serverWith();
    const {
      code,
      keys,
      bots: [red, blue],
    } = await seatedRoom(url);
    blue.socket.disconnect();
    await expect.poll(() => red.last('status')).toMatchObject({ connected: [0] });
    expect(await (await botAt(url)).ask('join', { code, key: keys[1] })).toMatchObject({
      seat: 1,
      key: keys[1],
    });
    await expect.poll(() => red.last('status')).toMatchObject({ revision: 2, connected: [0, 1] });
  });

  test('can be freed or given to the computer by the creator, who can also close the room', async () => {
    const { url } = await serverWith();
    const {
      code,
      keys,
      bots: [red, blue],
    } = await seatedRoom(url);
    const { pass } = await (await botAt(url)).ask('join', { code });
    await red.ask('manage', { type: 'close', isClosed: true });
    await red.ask('manage', { type: 'free', seat: 1 });
    await blue.reaches(4);
    expect(blue.snapshot).toMatchObject({ seats: [], free: [1], actors: [], inviter: 0 });
    const late = await botAt(url);
    for (const wish of [{}, { seat: 1 }, { key: keys[1] }, { seat: 1, keys: [pass] }])
      expect(await late.code('join', { code, ...wish })).toBe('closed');
    expect(await late.code('join', { code, keys: [pass] })).toBe('ok');

    await red.ask('manage', { type: 'computer', seat: 1 });
    expect(await red.code('manage', { type: 'computer', seat: 0 })).toBe('last-person');
    await red.move({ type: 'occupy', country: 0, armies: 9 });
    await red.reaches(7);
    expect(red.snapshot.view.holdings.filter(Boolean)).toHaveLength(2);
  });
});

test.each(['powers', 'siege'])(
  'in %s nobody is sent a seed, a key or a hand that is not theirs',
  async (game) => {
    const server = await serverWith();
    const { code, keys, hostKey, bots } = await seatedRoom(server.url, { game, players: 3 });
    const watcher = await botAt(server.url);
    await watcher.ask('join', { code });
    const stored = await server.store.read(code, 0);
    const { seed } = stored[0].save.setup;
    expect(seed).toMatch(/^[\da-f]{32}$/);
    for (const secret of [hostKey, ...keys])
      expect(JSON.stringify([stored, server.logged])).not.toContain(secret);
    expect(JSON.stringify(server.logged)).not.toContain(code);

    const state = parseSave(await DEFINITIONS[game](), stored[0].save).value.match.states[0];
    const handOf = (seat) => (game === 'powers' ? state.players[seat] : state.camps[seat % 2]).hand;
    for (const [seat, bot] of [...bots, watcher].entries()) {
      expect(await bot.code('save', { rematch: 0 })).toBe('not-over');
      const heard = JSON.stringify(bot.heard);
      for (const secret of [seed, '"seed"', ...keys.filter((_, other) => other !== seat)])
        expect(heard).not.toContain(secret);
      expect(bot.snapshot.view.hand).toEqual(seat < 3 ? handOf(seat) : []);
    }
  },
);

test.each(['powers', 'siege'])(
  'in %s a hand that was looked at and given up is dealt again',
  async (game) => {
    const server = await serverWith();
    const room = await seatedRoom(server.url, { game, players: 2 });
    const seedNow = async () =>
      (await replayRoom(await server.store.read(room.code, 0))).progress.match.setup.seed;
    const seen = await seedNow();
    const [first, second] = room.bots;
    await second.ask('manage', { type: 'name', seat: 1, name: 'x' });
    expect(await seedNow()).toBe(seen);
    await second.ask('manage', { type: 'free', seat: 1 });
    expect(await seedNow()).toMatch(new RegExp(`^(?!${seen})[\\da-f]{32}$`));
    await second.ask('join', { code: room.code, seat: 1 });
    await first.reaches(5);
    expect(JSON.stringify(first.heard)).not.toContain(await seedNow());
    const { match } = (await replayRoom(await server.store.read(room.code, 0))).progress;
    expect(first.snapshot.view.hand).toEqual((await DEFINITIONS[game]()).project(match, 0).hand);
  },
);

test("a device's own seed is never used", async () => {
  const server = await serverWith();
  const setup = await (await DEFINITIONS.powers()).classic({ players: 2 }, { seed: () => 1, deal: () => 7 });
  const { code } = await (await botAt(server.url)).ask('create', { game: 'powers', players: 2, setup });
  expect((await server.store.read(code, 0))[0].save.setup).toEqual({
    ...setup,
    seed: expect.stringMatching(/^.{32}$/),
  });
});

test("the clock is the server's, starts with the last seat, and is taken up by the next server", async () => {
  const first = await serverWith();
  const {
    code,
    keys,
    bots: [red],
  } = await seatedRoom(first.url, withTable({ clock: 1 }));
  expect(red.snapshot.deadline - red.snapshot.now).toBeGreaterThan(500);
  await first.stop();
  const back = await botAt((await serverWith({ database: first.database })).url);
  await back.ask('join', { code, key: keys[1] });
  await back.reaches(3);
  expect(back.snapshot.wasLate).toBe(true);
});

test('no seat is tried, taken over or doubled for a look at its cards', async () => {
  const { url } = await serverWith();
  const [creator, guest] = await Promise.all([botAt(url), botAt(url)]);
  const { code, hostKey } = await creator.ask('create', { game: 'powers', players: 2 });
  await creator.ask('join', { code, hostKey, seat: 1 });
  expect(creator.snapshot.view.hand).toEqual([]);
  await creator.ask('manage', { type: 'free', seat: 1 });
  await creator.ask('join', { code, seat: 0 });
  await guest.ask('join', { code, seat: 1 });
  expect(guest.snapshot.view.hand).toHaveLength(7);
  for (const type of ['free', 'computer'])
    expect(await creator.code('manage', { type, seat: 1 })).toBe('seat-in-use');
  guest.socket.disconnect();
  await expect.poll(() => creator.last('status')).toMatchObject({ revision: 4, connected: [0] });
  expect(await creator.code('manage', { type: 'free', seat: 1 })).toBe('ok');
  expect(await creator.code('join', { code, seat: 1 })).toBe('one-hand');
  expect(await (await botAt(url)).code('join', { code, seat: 1 })).toBe('ok');
});

test("a computer's move that a crash left undone is made by the next server", async () => {
  const first = await serverWith({ workers: () => ({ chooseMove: () => new Promise(() => {}) }) });
  const { code, keys, bots } = await seatedRoom(first.url, withTable({}));
  await bots[0].ask('manage', { type: 'computer', seat: 1, level: 'easy' });
  await bots[0].move({ type: 'occupy', country: 0, armies: 9 });
  await first.stop();
  const back = await botAt((await serverWith({ database: first.database })).url);
  expect((await back.ask('join', { code, key: keys[0] })).snapshot).toMatchObject({
    revision: 4,
    actors: [1],
  });
  await back.reaches(5);
});

test('a room cannot fill the disk with rematches on a heavy map', async () => {
  const { countries, ...rest } = EXAMPLE_MAP;
  const [[ring]] = countries[0].polygons;
  const heavy = { ...countries[0], polygons: [[[...Array(25_000).fill([1000 / 3, 1000 / 7]), ...ring]]] };
  const setup = { ...EXAMPLE, map: { ...rest, countries: countries.with(0, heavy) } };
  const bot = await botAt((await serverWith()).url);
  const { code } = await bot.ask('create', { game: 'battles', players: 2, setup });
  for (const seat of [0, 1]) await bot.ask('join', { code, seat });
  let answer = 'ok';
  while (answer === 'ok' && bot.snapshot.rematches < 40) {
    await bot.move({ type: 'resign' });
    answer = await bot.move({ type: 'rematch' });
  }
  expect([answer, bot.snapshot.rematches]).toEqual(['room-full', 30]);
});
