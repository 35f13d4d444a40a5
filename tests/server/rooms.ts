import { once } from 'node:events';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { JOBS } from '../../src/server/jobs';
import { NO_LIMITS } from '../../src/server/limits';
import { makeServer } from '../../src/server/server';
import { ROOT, scratchFolder } from '../cli/command';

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
