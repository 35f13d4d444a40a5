import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { daysAt } from '../../src/base/days';
import { ROOM_DAYS } from '../../src/server/rooms';
import { homeAt, scratchFolder } from '../cli/command';
import {
  botAt,
  expectWhole,
  inSqlite,
  PATIENTLY,
  plainMove,
  playOne,
  playUntilCrash,
  READY_GAME,
  rejoined,
  scratchDatabase,
  seatedRoom,
  served,
  serverWith,
} from './rooms';

async function expectOff(server, code, reason) {
  expect(await server.get('health')).toMatchObject({ site: 'ok', rooms: code, reason });
  expect(await server.get('rooms.json')).toEqual({ rooms: true, problem: code });
  expect((await fetch(server.url)).status).toBe(200);
  expect(await (await botAt(server.url)).ask('create', READY_GAME)).toEqual({
    error: { code, message: reason },
  });
}

async function expectBack(server) {
  expect(await server.get('health')).toMatchObject({ rooms: 'ok' });
  expect(await server.get('rooms.json')).toEqual({ rooms: true });
  await playOne((await seatedRoom(server.url, READY_GAME)).bots);
}

test('kill -9 in mid-play loses no acknowledged move', async () => {
  const args = ['--database', scratchDatabase()];
  const first = await served(args);
  const rooms = await Promise.all(Array.from({ length: 20 }, () => seatedRoom(first.url, READY_GAME)));
  const acknowledged = await playUntilCrash(rooms, 100, () => first.stop('SIGKILL'));
  expect(acknowledged.flat().length).toBeGreaterThanOrEqual(100);
  await expectWhole((await served(args)).url, rooms, acknowledged);
});

test('the usual file is made with the first room, in the data folder, and a clean stop leaves all in that file', async () => {
  const home = scratchFolder();
  const server = await served([], homeAt(home));
  expect(await server.get('health')).toEqual({ site: 'ok', rooms: 'ok', open: 0 });
  expect(await (await botAt(server.url)).code('join', { code: 'CCCCCC' })).toBe('no-such-room');
  expect(readdirSync(home)).toEqual([]);

  const rooms = await Promise.all([0, 1, 2].map(() => seatedRoom(server.url, READY_GAME)));
  expect(await server.get('health')).toMatchObject({ open: 3 });
  let outcome;
  const acknowledged = await playUntilCrash(rooms, 9, async () => {
    server.signal('SIGINT');
    outcome = await server.stop('SIGINT');
  });
  expect([outcome.status, outcome.logged.at(-1).event]).toEqual([0, 'stopped']);
  const file = readdirSync(home, { recursive: true }).find((name) => /paper-battles.+\.sqlite$/.test(name));
  for (const beside of ['-wal', '-shm']) rmSync(join(home, file + beside), { force: true });
  await expectWhole(
    (await served([], { PAPER_BATTLES_DATABASE: join(home, file) })).url,
    rooms,
    acknowledged,
  );
});

test('a database that cannot be opened leaves the site served, and rooms come back with it', async () => {
  const folder = join(scratchFolder(), 'folder');
  const database = join(folder, 'rooms.sqlite');
  writeFileSync(folder, '');
  const server = await served(['--database', database]);
  const reason = 'Rooms are off: the server cannot use its database.';
  await expect.poll(() => server.get('health'), PATIENTLY).toMatchObject({ reason });
  await expectOff(server, 'unavailable', reason);
  expect(await (await botAt(server.url)).code('join', { code: 'CCCCCC' })).toBe('unavailable');
  rmSync(folder);
  mkdirSync(folder);
  writeFileSync(database, 'Not a database at all. '.repeat(50));
  await expectOff(server, 'unavailable', reason);
  rmSync(database);
  await expectBack(server);
  const { stderr, logged } = await server.stop();
  expect(stderr).toContain(`${reason} Everything else works.`);
  expect(logged.filter(({ event }) => event.startsWith('database'))).toMatchObject([
    { event: 'database-failed', cause: expect.stringContaining('mkdir') },
    { event: 'database-back' },
  ]);
});

test('a database from a later release is named as such, and left alone', async () => {
  const { database, store, stop } = await serverWith();
  await store.probe(true);
  await stop();
  inSqlite(database, "insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')");
  const server = await served(['--database', database]);
  await expectOff(server, 'unavailable', "Rooms are off: the server's database is from a later release.");
  expect(inSqlite(database, '', 'select * from events')).toEqual([]);
  inSqlite(database, "delete from kysely_migration where name = '999-later'");
  await expectBack(server);
});

test('on a full disk a move is refused and not played, and rooms come back by themselves', async () => {
  const database = scratchDatabase();
  const isFull = `${database}.full`;
  const server = await served(['--database', database], {
    NODE_OPTIONS: `--import=${new URL('./full-disk.js', import.meta.url)}`,
    FULL_WHILE: isFull,
  });
  const rooms = await Promise.all(Array.from({ length: 8 }, () => seatedRoom(server.url, READY_GAME)));
  writeFileSync(isFull, '');
  const moveIn = ({ bots }) => bots[bots[0].snapshot.actors[0]].move(plainMove(bots[0].snapshot));
  let room;
  // The last page has room for a few more.
  for (let moves = 0, code = 'ok'; code !== 'full'; moves++) {
    expect(code).toBe('ok');
    room = rooms[moves % rooms.length];
    await room.bots[0].reaches(2 + Math.floor(moves / rooms.length));
    code = await moveIn(room);
  }
  await expectOff(server, 'full', "Rooms are off: the server's disk is full.");
  const { revision } = room.bots[0].snapshot;
  expect((await rejoined(server.url, room))[0].snapshot.revision).toBe(revision);
  rmSync(isFull);
  await expectBack(server);
  expect(await moveIn(room)).toBe('ok');
});

test('a room is erased when it has not changed for the stated time, and a change renews it', async () => {
  const server = await serverWith();
  const [old, young, renewed] = await Promise.all([0, 1, 2].map(() => seatedRoom(server.url, READY_GAME)));
  await server.stop();
  const age = ({ code }, days) =>
    `update rooms set day = ${daysAt(Date.now()) - days} where code = '${code}';`;
  const { database } = server;
  inSqlite(database, age(old, ROOM_DAYS + 1) + age(young, ROOM_DAYS - 1) + age(renewed, ROOM_DAYS + 1));
  const between = await serverWith({ database });
  await playOne(await rejoined(between.url, renewed));
  await between.stop();

  const { url } = await served(['--database', database]);
  const left = () =>
    inSqlite(database, '', 'select room from events union select code from rooms order by 1');
  await expect.poll(left, PATIENTLY).toEqual([young.code, renewed.code].sort().map((room) => ({ room })));
  expect(await (await botAt(url)).code('join', { code: old.code, key: old.keys[0] })).toBe('no-such-room');
  await rejoined(url, young);
});

test('when the database has lost moves, no gap is stored, and devices start again from what it has', async () => {
  const { url, database } = await serverWith();
  const room = await seatedRoom(url, READY_GAME);
  await playOne(room.bots);
  inSqlite(database, 'delete from events where revision > 2');
  const [red, blue] = room.bots;
  expect(await blue.move(plainMove(blue.snapshot))).toBe('not-joined');
  await expect.poll(() => red.socket.connected, PATIENTLY).toBe(false);
  const bots = await rejoined(url, room);
  expect(bots[0].snapshot.revision).toBe(2);
  await playOne(bots);
});

test('a damaged room says so, without its names in the log, and spoils no other', async () => {
  const first = await serverWith();
  const [damaged, sound] = await Promise.all([0, 1].map(() => seatedRoom(first.url, READY_GAME)));
  await first.stop();
  inSqlite(
    first.database,
    `update events set body = 'Annabel' where room = '${damaged.code}' and revision = 1`,
  );
  const { url, logged } = await serverWith({ database: first.database });
  expect(await (await botAt(url)).code('join', { code: damaged.code })).toBe('unreadable');
  await playOne(await rejoined(url, sound));
  expect(logged).toEqual([['warn', 'room-unreadable']]);
});
