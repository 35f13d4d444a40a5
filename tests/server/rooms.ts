import { once } from 'node:events';
import { join } from 'node:path';
import Database from 'libsql';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { JOBS } from '../../src/server/jobs';
import { NO_LIMITS } from '../../src/server/limits';
import { makeServer } from '../../src/server/server';
import { ROOT, scratchFolder, start } from '../cli/command';

export const scratchDatabase = () => join(scratchFolder(), 'rooms.sqlite');

/** A server in this process, with its jobs done on the spot. It is stopped when the test ends. */
export async function serverWith(options = {}) {
  const logged = [];
  const settings = {
    site: join(ROOT, 'dist/site'),
    database: scratchDatabase(),
    base: '/',
    isBehindProxy: false,
    limits: NO_LIMITS,
    log: (...line) => logged.push(line),
    workers: (game) => JOBS[game],
    lanAddress: () => undefined,
    ...options,
  };
  const server = makeServer(settings);
  await once(server.http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.stop());
  return {
    ...server,
    ...settings,
    logged,
    url: `http://127.0.0.1:${server.http.address().port}${settings.base}`,
  };
}

/** The built command, serving on a free port. */
export async function served(args = [], env = {}, command = undefined) {
  const running = start(['--port', '0', ...args], command, env);
  const url = await running.nextLine();
  return {
    url,
    get: async (path) => (await fetch(url + path)).json(),
    signal: (name) => running.child.kill(name),
    /** Gives its exit status, what it said, and the lines of its log. */
    async stop(signal = 'SIGTERM') {
      running.child.kill(signal);
      const outcome = await running.finished();
      const lines = outcome.stderr.split('\n').filter((line) => line.startsWith('{'));
      return { ...outcome, logged: lines.map((line) => JSON.parse(line)) };
    },
  };
}

/** Runs SQL on a database file, as another program would, and gives the rows of `query`. */
export function inSqlite(file, statements, query = 'select 1') {
  const database = new Database(file);
  database.exec(`pragma busy_timeout = 5000; ${statements}`);
  const rows = database.prepare(query).all();
  database.close();
  return rows;
}

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { interval: 20, timeout: 30_000 };

/** A program that speaks the protocol, and keeps all that it was sent. */
export async function botAt(url, options = {}) {
  const { origin, pathname } = new URL(url);
  const socket = io(origin, {
    path: `${pathname}socket.io/`,
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const bot = {
    socket,
    heard: [],
    snapshot: null,
    async ask(name, body) {
      const answer = await socket.timeout(20_000).emitWithAck(name, body);
      bot.heard.push([name, answer]);
      if (answer.snapshot) bot.snapshot = answer.snapshot;
      return answer;
    },
    /** Gives 'ok' or the code of the refusal. */
    code: async (name, body) => (await bot.ask(name, body)).error?.code ?? 'ok',
    move: (intent, more = {}) => bot.code('move', { revision: bot.snapshot.revision, intent, ...more }),
    reaches: (revision) =>
      expect
        .poll(() => bot.snapshot?.revision, { interval: 5, timeout: 20_000 })
        .toBeGreaterThanOrEqual(revision),
    last: (event) => bot.heard.findLast(([name]) => name === event)?.[1],
  };
  socket.onAny((name, notice) => bot.heard.push([name, notice]));
  socket.on('snapshot', (snapshot) => (bot.snapshot = snapshot));
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return bot;
}

export const SMALL_GAME = { game: 'battles', players: 2, countries: 6, map: 'random' };

/** It brings its map, so that no thread is needed, and lasts for over 40 moves. */
export const READY_GAME = { game: 'battles', players: 2, setup: onMap(classicSetup(), randomMap(40, 1)) };

/** A room in which every seat has a bot of its own. `urls` are taken in turn, and the first bot is the creator. */
export async function seatedRoom(urls, order = SMALL_GAME) {
  const servers = [urls].flat();
  const bots = await Promise.all(
    Array.from({ length: order.players }, (_, seat) => botAt(servers[seat % servers.length])),
  );
  const { code, hostKey } = await bots[0].ask('create', order);
  const keys = [];
  for (const [seat, bot] of bots.entries())
    keys.push((await bot.ask('join', { code, seat, ...(seat === 0 && { hostKey }) })).key);
  await Promise.all(bots.map((bot) => bot.reaches(order.players)));
  return { code, hostKey, keys, bots };
}

/** A legal move in Battles, from the fixed fields of a snapshot alone. */
export function plainMove({ actors: [seat], view: { phase, reserves, holdings, borders } }) {
  if (phase === 'occupy') {
    const country = holdings.indexOf(null);
    return { type: 'occupy', country, armies: Math.min(reserves[seat], 1 + ((country * 7) % 5)) };
  }
  const stands = (country) => holdings[country]?.[2] === null;
  for (const [target, held] of holdings.entries()) {
    const around = borders.flatMap(([a, b]) => (a === target ? [b] : b === target ? [a] : []));
    const attackers = around.filter((country) => stands(country) && holdings[country][0] === seat);
    const strength = attackers.reduce((total, country) => total + holdings[country][1], 0);
    if (stands(target) && held[0] !== seat && strength > held[1])
      return { type: 'attack', target, attackers };
  }
}

/** The awaited bot makes a plain move, and everybody hears of it. */
export async function playOne(bots) {
  const { snapshot } = bots[0];
  expect(await bots[snapshot.actors[0]].move(plainMove(snapshot))).toBe('ok');
  await Promise.all(bots.map((bot) => bot.reaches(snapshot.revision + 1)));
}

/** New bots return to the seats of a room. */
export async function rejoined(urls, { code, keys }) {
  const servers = [urls].flat();
  const bots = await Promise.all(keys.map((_, seat) => botAt(servers[seat % servers.length])));
  for (const [seat, bot] of bots.entries())
    expect(await bot.ask('join', { code, key: keys[seat] })).toMatchObject({ seat });
  return bots;
}

/**
 * Plays all the rooms as fast as they go, and calls `crash` after so many moves in all, while others are on their way.
 * Gives the moves that were acknowledged in each room.
 */
export async function playUntilCrash(rooms, moves, crash) {
  let left = moves;
  let crashed;
  const play = ({ bots }) =>
    new Promise((resolve, reject) => {
      const acknowledged = [];
      for (const [seat, { socket, snapshot }] of bots.entries()) {
        const act = async (now) => {
          if (now.over) reject(new Error('A game ended before the crash.'));
          if (now.actors[0] !== seat) return;
          const intent = plainMove(now);
          const move = { revision: now.revision, intent };
          const answer = await socket.emitWithAck('move', move).catch(() => null);
          if (!answer) return;
          if (answer.error) return reject(new Error(answer.error.code));
          acknowledged[answer.revision - bots.length - 1] = intent;
          if (--left === 0) crashed = crash();
        };
        socket.on('snapshot', act).on('disconnect', () => resolve(acknowledged));
        void act(snapshot);
      }
    });
  const acknowledged = await Promise.all(rooms.map(play));
  await crashed;
  for (const { bots } of rooms) for (const { socket } of bots) socket.disconnect();
  return acknowledged;
}

/** Back in each room, every acknowledged move is in its place, and the game goes on. */
export function expectWhole(urls, rooms, acknowledged) {
  const check = async (room, at) => {
    const bots = await rejoined(urls, room);
    const { log } = bots[0].heard.find(([name]) => name === 'join')[1].snapshot.view;
    acknowledged[at].forEach((intent, move) => expect(log[move]).toEqual(intent));
    await playOne(bots);
  };
  return Promise.all(rooms.map(check));
}
