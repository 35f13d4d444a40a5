import { expect, test, vi } from 'vitest';
import { pause } from '../../src/base/pause';
import { pick, seededRandom } from '../../src/base/random';
import { fullAttack, targetsOf } from '../../src/game/battles/attacks';
import { freeCountries } from '../../src/game/battles/state';
import { choicesOf } from '../../src/game/powers/choices';
import { actingSeat } from '../../src/host/connection';
import { DEFINITIONS } from '../../src/host/games';
import { RoomClient } from '../../src/host/room/client';
import { Store } from '../../src/server/database/store';
import { JOBS } from '../../src/server/jobs';
import { NO_LIMITS } from '../../src/server/limits';
import { replayRoom } from '../../src/server/opening';
import { Rooms } from '../../src/server/rooms';
import { Visit } from '../../src/server/visit';
import { makeSave } from '../../src/storage/save';
import { pass, useFakeClock } from '../host/hosting';
import { scratchDatabase } from './rooms';

useFakeClock();

const clock = { now: () => Date.now(), wait: pause };
const overWire = (message) => JSON.parse(JSON.stringify(message));

/** Carries each message after any delay, or twice, or not at all, until it is mended. */
function networkOf(random) {
  const network = { isSound: false, faults: 0 };
  network.carry = (message, deliver) => {
    const copies = network.isSound ? 1 : pick(random, [0, 1, 1, 1, 1, 1, 2]);
    network.faults += Number(copies !== 1);
    const sent = overWire(message);
    for (let copy = 0; copy < copies; copy++)
      setTimeout(() => deliver(overWire(sent)), network.isSound ? 1 : random() * 400);
  };
  return network;
}

/** A device that can be cut off, and then comes back through any of the servers. */
function deviceOf(code, ticket, servers, { carry }, random) {
  let visit;
  const client = new RoomClient(code, {
    clock,
    ticket: () => ticket,
    keep: () => {},
    definitionOf: (game) => DEFINITIONS[game](),
    request: (name, body) =>
      new Promise((resolve) => {
        const reached = visit;
        setTimeout(resolve, 1500, { error: { code: 'lost' } });
        carry(body, async (sent) => carry(await reached.answer(name, sent), resolve));
      }),
  });
  const redial = () => {
    visit?.end();
    visit = new Visit(pick(random, servers), NO_LIMITS, {
      id: '',
      address: '',
      emit: (name, notice) => carry(notice, client.notices[name]),
    });
    client.lose();
    void client.join();
  };
  redial();
  return { client, redial };
}

function intentFor(game, connection, random) {
  const open = connection.snapshot();
  const judge = open.proposal?.waiting.find((seat) => connection.seats.includes(seat));
  if (judge !== undefined) return [judge, { type: 'answer', agrees: random() < 0.7 }];
  if (open.over && connection.seats.length > 0) return [connection.seats[0], { type: 'rematch' }];
  if (open.undoSeat !== null && random() < 0.04) return [open.undoSeat, { type: 'undo' }];
  const seat = actingSeat(connection.seats, open);
  if (seat === null) return null;
  const { view } = connection.snapshot(seat);
  if (game === 'powers') return [seat, pick(random, choicesOf(view))];
  const { state } = view;
  if (state.phase === 'fight') return [seat, fullAttack(state, pick(random, targetsOf(state)))];
  return [
    seat,
    { type: 'occupy', country: pick(random, freeCountries(state)), armies: 1 + Math.floor(random() * 20) },
  ];
}

test.each([1, 2, 3, 4, 5, 6])(
  'with messages dropped, repeated and reordered, every device ends on the stored state (%i)',
  async (seed) => {
    const random = seededRandom(seed);
    const game = seed % 2 ? 'battles' : 'powers';
    const network = networkOf(random);
    const store = new Store(scratchDatabase(), () => {});
    const listeners = [];
    const peers = (listener) => {
      const self = listeners.push(listener) - 1;
      const tell = (hint) =>
        listeners.forEach(
          (other, at) => at !== self && network.carry(hint, (sent) => other.onHint(sent, self)),
        );
      return { tell, close: async () => {} };
    };
    const servers = [0, 1].map(
      () => new Rooms({ store, clock, log: () => {}, workers: (kind) => JOBS[kind], peers }),
    );
    // The deal is the server's own secret, so the room is opened from a set-up that is seeded here.
    const definition = await DEFINITIONS[game]();
    const setup = await definition.classic(
      { players: 3, countries: 6, map: 'random' },
      { jobs: JOBS[game], seed: () => seed, deal: () => seed },
    );
    const match = { setup, log: [], undone: [], states: [definition.rules.start(setup)] };
    const code = 'CCCCCC';
    await store.add(code, 0, {
      type: 'open',
      at: 0,
      hostKey: '',
      save: makeSave(definition, { title: '', match }),
    });
    const seater = new Visit(servers[0], NO_LIMITS, { address: '', emit: () => {} });
    const keys = [];
    for (const seat of [0, 1, 2]) keys.push((await seater.answer('join', { code, seat })).key);
    seater.end();

    const devices = [[keys[0]], [keys[1], keys[2]], []].map((own) =>
      deviceOf(code, { keys: own }, servers, network, random),
    );
    const acknowledged = [];
    for (let step = 0; step < 500; step++) {
      const { client, redial } = pick(random, devices);
      const { connection } = client.state;
      const [seat, intent] = (connection && intentFor(game, connection, random)) ?? [];
      if (intent)
        connection
          .send(seat, intent, connection.snapshot().revision)
          .then(({ ok }) => ok && acknowledged.push(intent));
      if (random() < 0.02) redial();
      if (random() < 0.1) void client.check();
      await pass(150);
    }
    network.isSound = true;
    await pass(10_000);
    for (const { client } of devices) void client.check();
    await pass(1000);

    const events = await store.read(code, 0);
    const { progress } = await replayRoom(events);
    for (const { client } of devices) {
      const { connection, problem, isSending } = client.state;
      expect([connection.snapshot().revision, problem, isSending]).toEqual([progress.revision, null, false]);
      for (const seat of connection.seats.length > 0 ? connection.seats : [-1])
        expect(overWire(connection.snapshot(seat).view)).toEqual(
          overWire(definition.project(progress.match, seat)),
        );
    }
    const stored = events.flatMap(({ action }) => (action ? [JSON.stringify(action)] : []));
    const moves = acknowledged.filter(({ type }) => !['undo', 'answer', 'rematch'].includes(type));
    for (const move of moves)
      expect(stored.splice(stored.indexOf(JSON.stringify(move)) >>> 0, 1)).toHaveLength(1);
    expect(moves.length).toBeGreaterThan(5);
    expect(network.faults).toBeGreaterThan(50);
    vi.clearAllTimers();
    await store.close();
  },
);
