import { afterAll, beforeAll, expect, test } from 'vitest';
import { daysAt } from '../../src/base/days';
import { Store } from '../../src/server/database/store';
import { ROOM_DAYS } from '../../src/server/rooms';
import {
  botAt,
  expectWhole,
  PATIENTLY,
  plainMove,
  playOne,
  playUntilCrash,
  READY_GAME,
  rejoined,
  seatedRoom,
  served,
} from '../server/rooms';
import { inPostgres, newCluster, relayTo } from './cluster';

let cluster;
beforeAll(async () => void (cluster = await newCluster()));
afterAll(() => cluster?.remove());

const healthOf = async (server) => (await server.get('health')).rooms;

/** Servers that start together on an empty database, and hear each other. */
async function serversOn(count = 2) {
  const database = await cluster.newDatabase();
  const servers = await Promise.all(Array.from({ length: count }, () => served(['--database', database])));
  expect(await Promise.all(servers.map(healthOf))).toEqual(Array(count).fill('ok'));
  const listeners =
    "select from pg_stat_activity where datname = current_database() and query like 'listen%'";
  await expect.poll(() => inPostgres(database, listeners), PATIENTLY).toHaveLength(count);
  return { database, servers, urls: servers.map(({ url }) => url) };
}

test('servers that migrate at the same moment wait for each other', async () => {
  const database = await cluster.newDatabase();
  const logged = [];
  const stores = Array.from({ length: 6 }, () => new Store(database, (...line) => logged.push(line)));
  await Promise.all(stores.map((store) => store.probe()));
  await Promise.all(stores.map((store) => store.close()));
  expect(logged).toEqual([]);
  expect(await inPostgres(database, 'select name from kysely_migration')).toEqual([{ name: '001-rooms' }]);
});

test('two servers share a room: its seats, moves, ink and presence', async () => {
  const { servers, urls } = await serversOn();
  const rivals = await Promise.all(urls.map((url) => botAt(url)));
  const { code } = await rivals[0].ask('create', READY_GAME);
  const taken = await Promise.all(rivals.map((bot) => bot.ask('join', { code, seat: 0 })));
  expect(taken.map(({ error }) => error?.code).sort()).toEqual(['seat-taken', undefined]);

  const room = await seatedRoom(urls, READY_GAME);
  const [red, blue] = room.bots;
  const ink = { from: 0, points: Array(100).fill([-12345.678901234567, -1.2345678901234567e-100]) };
  await red.ask('ink', ink);
  await expect.poll(() => blue.last('ink'), PATIENTLY).toEqual(ink);

  const twin = await botAt(urls[1]);
  await twin.ask('join', { code: room.code, key: room.keys[0] });
  const move = { revision: 2, intent: plainMove(red.snapshot) };
  expect((await Promise.all([red, twin].map((bot) => bot.code('move', move)))).sort()).toEqual([
    'ok',
    'stale',
  ]);
  await Promise.all(room.bots.map((bot) => bot.reaches(3)));
  while (!red.snapshot.over) await playOne(room.bots);
  expect(blue.snapshot.view.holdings).toEqual(red.snapshot.view.holdings);

  expect(red.snapshot.connected).toEqual([0, 1]);
  const { logged } = await servers[1].stop();
  expect(logged.filter(({ level }) => level === 'warn')).toEqual([]);
  await expect.poll(() => red.last('status'), PATIENTLY).toMatchObject({ connected: [0] });
});

test('a computer that two servers both play moves once', async () => {
  const { database, urls } = await serversOn();
  const { code, bots } = await seatedRoom(urls, READY_GAME);
  const [red, watcher] = bots;
  await red.ask('manage', { type: 'computer', seat: 1, level: 'easy' });
  for (let round = 1; round <= 3; round++) {
    expect(await red.move(plainMove(red.snapshot))).toBe('ok');
    await Promise.all(bots.map((bot) => bot.reaches(3 + 2 * round)));
  }
  const events = await inPostgres(database, 'select body from events where room = $1 order by revision', [
    code,
  ]);
  const movers = events.slice(4).map(({ body }) => JSON.parse(body).standIn ?? 'person');
  expect(movers).toEqual(Array(3).fill(['person', 'computer']).flat());
  expect(watcher.snapshot.view.holdings).toEqual(red.snapshot.view.holdings);
  expect(JSON.stringify(bots.map(({ heard }) => heard))).not.toContain('"hasFailed":true');
});

test('kill -9 of one of two servers loses no acknowledged move', async () => {
  const { servers, urls } = await serversOn();
  const rooms = await Promise.all(Array.from({ length: 20 }, () => seatedRoom(urls, READY_GAME)));
  const acknowledged = await playUntilCrash(rooms, 100, () => servers[0].stop('SIGKILL'));
  expect(acknowledged.flat().length).toBeGreaterThanOrEqual(100);
  await expectWhole(urls[1], rooms, acknowledged);
});

test('a bot that never asks hears of a move whose notice was lost, and of the end of its room', async () => {
  const { database, urls } = await serversOn(1);
  const { code, bots } = await seatedRoom(urls, READY_GAME);
  // As by a server that dies between storing and telling.
  const event = JSON.stringify({ type: 'action', action: plainMove(bots[0].snapshot), at: Date.now() });
  await inPostgres(database, 'insert into events values ($1, 3, $2)', [code, event]);
  await inPostgres(database, "notify paper_battles, 'not JSON'");
  await Promise.all(bots.map((bot) => bot.reaches(3)));
  await playOne(bots);

  await inPostgres(database, 'update rooms set day = $1', [daysAt(Date.now()) - ROOM_DAYS - 1]);
  await expect.poll(() => bots[0].socket.connected, PATIENTLY).toBe(false);
  expect(await inPostgres(database, 'select from events')).toEqual([]);
  expect(await (await botAt(urls[0])).code('join', { code })).toBe('no-such-room');
});

test('a game goes on when PostgreSQL has crashed and come back, also for a server that started meanwhile', async () => {
  const { database, servers, urls } = await serversOn();
  const room = await seatedRoom(urls, READY_GAME);
  const [red, blue] = room.bots;
  await playOne(room.bots);
  await cluster.stop('immediate');
  try {
    expect(await blue.move(plainMove(blue.snapshot))).toBe('unavailable');
    servers.push(await served([], { PAPER_BATTLES_DATABASE: database }));
    expect(await Promise.all(servers.map(healthOf))).toEqual(Array(3).fill('unavailable'));
    expect((await fetch(servers[2].url)).status).toBe(200);
  } finally {
    await cluster.start();
  }
  await playOne(room.bots);
  for (const server of servers) await expect.poll(() => healthOf(server), PATIENTLY).toBe('ok');
  const [late] = await rejoined(servers[2].url, room);
  expect(late.snapshot.revision).toBe(4);
  // Ink is not stored, so it shows that the servers hear each other again.
  const ink = { from: 0, points: [] };
  await expect.poll(() => red.ask('ink', ink).then(() => blue.last('ink')), PATIENTLY).toEqual(ink);
  await playOne([red, blue, late]);
});

test('connections to PostgreSQL that die silently are replaced', async () => {
  const { database, urls } = await serversOn(1);
  const relay = await relayTo(database);
  const far = await served(['--database', relay.url]);
  const [red, blue] = (await seatedRoom([far.url, urls[0]], READY_GAME)).bots;
  relay.stall();
  const move = { revision: 2, intent: plainMove(red.snapshot) };
  await expect.poll(() => red.code('move', move), { ...PATIENTLY, timeout: 60_000 }).toBe('ok');
  await blue.reaches(3);
  const ink = { from: 0, points: [] };
  await expect
    .poll(() => blue.ask('ink', ink).then(() => red.last('ink')), { interval: 200, timeout: 60_000 })
    .toEqual(ink);
});
