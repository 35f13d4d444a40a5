import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { makeCode } from '../../src/host/room/code';
import { MAX_MESSAGE_BYTES, rateLimits } from '../../src/server/limits';
import { botAt, PATIENTLY, playOne, READY_GAME, seatedRoom, served, serverWith } from './rooms';

const BLANK_GAME = { game: 'battles', players: 2 };
const times = (length, work) => Promise.all(Array.from({ length }, (_, at) => work(at)));
const tally = (codes) => codes.reduce((counts, code) => ({ ...counts, [code]: (counts[code] ?? 0) + 1 }), {});

/** Whether a connection with these headers is let in, by polling and by WebSocket. */
const letIn = (url, extraHeaders) =>
  Promise.all(
    ['polling', 'websocket'].map((transport) =>
      botAt(url, { transports: [transport], extraHeaders }).then(
        () => true,
        () => false,
      ),
    ),
  );

test("another site's page cannot connect, whatever it says of a proxy", async () => {
  const { url } = await served();
  const { origin } = new URL(url);
  for (const [headers, isWelcome] of [
    [{}, true],
    [{ Origin: origin }, true],
    [{ Origin: origin, 'Sec-Fetch-Site': 'same-origin' }, true],
    [{ Origin: 'https://other.example' }, false],
    [{ Origin: 'http://127.0.0.1:1' }, false],
    [{ Origin: 'null' }, false],
    [{ 'Sec-Fetch-Site': 'cross-site' }, false],
    [{ 'Sec-Fetch-Site': 'same-site' }, false],
    [{ Origin: 'https://other.example', 'X-Forwarded-Host': 'other.example' }, false],
  ])
    expect(await letIn(url, headers), JSON.stringify(headers)).toEqual([isWelcome, isWelcome]);
  const handshake = `${url}socket.io/?EIO=4&transport=polling`;
  expect((await fetch(handshake)).status).toBe(200);
  expect((await fetch(`${handshake}&j=0`)).status, 'as a script').toBe(403);
});

test("behind a proxy and in a folder, the site's own page connects, and each address has its own limits", async () => {
  const { url } = await served(['--base', 'games/paper battles', '--behind-proxy']);
  expect(url).toMatch(/:\d+\/games\/paper%20battles\/$/);
  expect((await fetch(url.slice(0, -1))).url).toBe(url);
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ rooms: 'ok' });
  for (const outside of ['/', '/index.html', '/health', '/socket.io/?EIO=4&transport=polling'])
    expect((await fetch(new URL(outside, url))).status).toBe(404);
  const proxied = { 'X-Forwarded-Host': 'school.example' };
  expect(await letIn(url, { ...proxied, Origin: 'https://school.example' })).toEqual([true, true]);
  expect(await letIn(url, { ...proxied, Origin: 'https://other.example' })).toEqual([false, false]);

  const from = (address) => botAt(url, { extraHeaders: { 'X-Forwarded-For': address } });
  const { code } = await (await from('192.0.2.1')).ask('create', BLANK_GAME);
  // What the sender put before the proxy's entry, and the end of an IPv6 address, are free to choose.
  await times(12, async (at) => {
    const bot = await from(`192.0.2.${at}, 2001:db8::${at}:1`);
    await times(10, (guess) => bot.code('join', { code: `${at} ${guess}` }));
  });
  expect(await (await from('2001:db8:0:0:1:2:3:4')).code('join', { code })).toBe('rate-limited');
  expect(await (await from('2001:db8:0:1::1')).code('join', { code })).toBe('ok');
  expect(await (await from('192.0.2.1')).code('join', { code })).toBe('ok');
});

test('a school behind one address gets through, and a guesser does not', async () => {
  const { url } = await served();
  const bots = await times(300, () => botAt(url));
  expect(tally(await times(300, (at) => bots[at].code('join', { code: 'CCCCCC' })))).toEqual({
    'no-such-room': 300,
  });
  const rooms = await times(100, (at) => bots[at].ask('create', BLANK_GAME));
  const seated = await times(300, (at) =>
    bots[at].ask('join', { code: rooms[at % 100].code, seat: [0, 1, null][Math.floor(at / 100)] }),
  );
  expect(seated.filter(({ error }) => error)).toEqual([]);
  expect(tally(await times(50, () => bots[0].code('check')))).toEqual({ ok: 50 });
  // Over twice each limit, since a new period may begin on the way.
  expect(await times(801, () => bots[1].code('check'))).toContain('rate-limited');
  const impossible = { game: 'powers', players: 8 };
  expect(await times(401, (at) => bots[2 + (at % 9)].code('create', impossible))).toContain('rate-limited');

  const random = seededRandom(1);
  const guesses = async (count) => {
    // Without --behind-proxy, this header is nobody's word.
    const bot = await botAt(url, {
      extraHeaders: { 'X-Forwarded-For': `192.0.2.${(random() * 255) >>> 0}` },
    });
    return times(count, () => bot.code('join', { code: makeCode(random) }));
  };
  expect(tally(await guesses(30))).toEqual({ 'no-such-room': 10, 'rate-limited': 20 });
  await times(11, () => guesses(10));
  const late = await botAt(url);
  expect(await late.code('join', { code: rooms[0].code })).toBe('rate-limited');
  expect(await late.code('join', { code: rooms[0].code, key: seated[0].key })).toBe('ok');
});

test('PAPER_BATTLES_RATE_LIMITS=off lifts the limits of rate, but not that of size', async () => {
  const { url } = await served([], { PAPER_BATTLES_RATE_LIMITS: 'off' });
  const { bots } = await seatedRoom(url, READY_GAME);
  expect(tally(await times(500, (at) => bots[0].code('join', { code: `${at}` })))).toEqual({
    'no-such-room': 500,
  });
  const padded = (bytes) => ({ ...BLANK_GAME, padding: ' '.repeat(bytes) });
  for (const transport of ['polling', 'websocket']) {
    const bot = await botAt(url, { transports: [transport] });
    expect(await bot.code('create', padded(MAX_MESSAGE_BYTES - 100))).toBe('ok');
    expect(await bot.code('create', padded(MAX_MESSAGE_BYTES))).toBe('too-large');
    await expect(bot.ask('create', padded(2 * MAX_MESSAGE_BYTES))).rejects.toThrow('disconnected');
  }
  await playOne(bots);
});

test('the bytes that an address sends and is sent are limited', async () => {
  const limits = rateLimits();
  const { url } = await serverWith({ limits });
  const { code, bots } = await seatedRoom(url, READY_GAME);
  await limits.spend('bytes of an address', '127.0.0.1', 299_000_000);
  const greedy = await botAt(url);
  const codes = await times(100, () => greedy.code('join', { code }));
  expect([codes[0], codes.at(-1)]).toEqual(['ok', 'rate-limited']);
  await playOne(bots);
});

test('odd events and packets are answered or hung up on, and the server lives on', async () => {
  const { url } = await served();
  const { bots } = await seatedRoom(url, READY_GAME);
  for (const name of ['error', 'end', '__proto__', 7]) expect(await bots[0].code(name, {})).toBe('malformed');
  expect(await bots[0].code('move', Buffer.from('bytes'))).toBe('malformed');
  bots[0].socket.emit('move', 'with no acknowledgement');
  for (const packet of ['2{', '2[{}]', '2["disconnect"]', `2["join",${'['.repeat(1e5)}`, '9']) {
    const { socket } = await botAt(url);
    socket.io.engine.send(packet);
    await expect.poll(() => socket.connected, { ...PATIENTLY, message: packet.slice(0, 20) }).toBe(false);
  }
  expect((await fetch(`${url}socket.io/?EIO=4&transport=polling&sid=nobody`)).status).toBe(400);
  await playOne(bots);
});

describe('the log', () => {
  test('is lines of JSON, with no name, key, code or address', async () => {
    const server = await served();
    const [red, blue] = await times(2, () => botAt(server.url));
    const { code, hostKey } = await red.ask('create', READY_GAME);
    const name = '<b>Annabel</b>';
    const { key } = await red.ask('join', { code, seat: 0, name, hostKey });
    await blue.ask('join', { code, key: name });
    expect((await blue.ask('join', { code, seat: 1 })).snapshot.table.seats[0].name).toBe(name);
    await blue.ask(name, { code, key });
    const { stderr, logged } = await server.stop();
    expect(logged.map(({ event }) => event)).toEqual(['listening', 'room-opened', 'stopped']);
    expect(logged[1]).toMatchObject({ time: expect.stringMatching(/Z$/), level: 'info', game: 'battles' });
    for (const secret of ['Annabel', key, hostKey, code, '127.0.0.1']) expect(stderr).not.toContain(secret);
  });

  test('can be kept to trouble', async () => {
    const server = await served(['--log', 'warn']);
    await seatedRoom(server.url, BLANK_GAME);
    expect((await server.stop()).logged).toEqual([]);
  });
});
