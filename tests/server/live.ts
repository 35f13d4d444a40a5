import { expect } from 'vitest';
import { pause } from '../../src/base/pause';
import { pick } from '../../src/base/random';
import { Desk } from '../../src/classroom/live/desk';
import { Lectern } from '../../src/classroom/live/lectern';
import { troubleAt } from '../../src/classroom/live/table-status';
import { fullAttack, targetsOf } from '../../src/game/battles/attacks';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { freeCountries, moverOf } from '../../src/game/battles/state';
import { randomMap } from '../../src/geometry/generate/random-map';
import { actingSeat } from '../../src/host/connection';
import { Store } from '../../src/server/database/store';
import { JOBS } from '../../src/server/jobs';
import { NO_LIMITS } from '../../src/server/limits';
import { Rooms } from '../../src/server/rooms';
import { Visit } from '../../src/server/visit';
import { hosted, pass } from '../host/hosting';
import { scratchDatabase } from './rooms';

const clock = { now: () => Date.now(), wait: pause };
const overWire = (message) => JSON.parse(JSON.stringify(message));
const MAP = randomMap(8, 1);
const LOST = { error: { code: 'lost' } };

export function lessonSetupWith({ sums = false, ...table } = {}) {
  const setup = onMap(classicSetup(), MAP);
  const lesson = { lesson: 'one', group: 'class', round: 1, table: 1, game: 'any', sums, gentle: false };
  return { ...setup, table: { ...setup.table, ...table }, lesson };
}

/** Two servers on one database. `carry` takes every message where it is going, or does not. */
export function schoolWith(carry = (message, deliver) => void setTimeout(deliver, 1, overWire(message))) {
  const store = new Store(scratchDatabase(), () => {});
  const listeners = [];
  const peers = (listener) => {
    const self = listeners.push(listener) - 1;
    const tell = (hint) =>
      listeners.forEach((other, at) => at !== self && carry(hint, (sent) => other.onHint(sent, self)));
    return { tell, close: async () => {} };
  };
  const servers = [0, 1].map(
    () => new Rooms({ store, clock, log: () => {}, workers: (kind) => JOBS[kind], peers }),
  );
  const devices = [];
  let dialled = 0;
  let ids = 0;

  /** `make` is called again for a reload. What the device keeps must be outside it. */
  function deviceOf(make) {
    let visit = null;
    const device = {
      cut() {
        visit?.end();
        visit = null;
        device.end.lose();
      },
      dial() {
        device.cut();
        const { end } = device;
        const emit = (name, notice) => carry(notice, (sent) => visit === made && end.notices[name]?.(sent));
        const made = (visit = new Visit(servers[dialled++ % 2], NO_LIMITS, { id: '', address: '', emit }));
        void end.check();
      },
      reload({ isOnline = true } = {}) {
        device.end?.close();
        device.end = make(request);
        device.cut();
        if (isOnline) device.dial();
      },
    };
    const request = (name, body) =>
      new Promise((resolve) => {
        const reached = visit;
        if (!reached) return resolve(LOST);
        setTimeout(resolve, 1500, LOST);
        carry(body, async (sent) => carry(await reached.answer(name, sent), resolve));
      });
    device.reload();
    devices.push(device);
    return device;
  }

  return {
    store,
    /** Time passes, in which the servers and every device look at what they have missed. */
    async settle(seconds = 1) {
      for (let second = 0; second < seconds; second++) {
        for (const server of servers) void server.tidy();
        for (const { end } of devices) void end.check();
        await pass(1000);
      }
    },
    teacher(setup = lessonSetupWith()) {
      const kept = { ticket: null, plan: null };
      const landed = [];
      const teacher = deviceOf((request) => {
        const lectern = new Lectern({
          ...{ clock, request, newId: () => `game${++ids}` },
          ticket: () => kept.ticket,
          keep: (ticket) => (kept.ticket = ticket),
          land: async (view) => void landed.push(view),
        });
        void lectern.follow(kept.plan);
        return lectern;
      });
      /** `sides` has the pupils at each table. */
      const start = (round, sides) => {
        const tables = sides.flatMap((pair, index) => (pair ? [{ table: index + 1, sides: pair }] : []));
        void teacher.end.follow((kept.plan = { round, lesson: 'one', tables, setup: async () => setup }));
      };
      const at = (table) => {
        const { orders, games } = teacher.end.state;
        return games[orders.tables.find((each) => each.table === table).game];
      };
      const order = async (order) => (void teacher.end.order(order), pass(100));
      const takeBack = (round) => ((kept.plan = null), void teacher.end.takeBack(round));
      return Object.assign(teacher, { landed, start, at, order, takeBack });
    },
    tablet(code) {
      const kept = { ticket: { key: `key${++ids}`.padEnd(22, '-'), place: null } };
      const shelf = new Map();
      const tablet = deviceOf((request) => {
        const desk = new Desk(code, {
          ...{ clock, request },
          ticket: () => kept.ticket,
          keep: (ticket) => (kept.ticket = ticket),
          load: async (game) => shelf.get(game) ?? null,
          async host(match) {
            const save = (now) => ({ ok: true, value: void shelf.set(now.setup.lesson.game, now) });
            save(match);
            const here = hosted(match, { store: (_, after) => save(after.match) });
            here.stop();
            return here.connection;
          },
        });
        void desk.start();
        return desk;
      });
      return Object.assign(tablet, {
        shelf,
        view: () => tablet.end.state.connection.snapshot().view,
        async sit(table, seats = [0, 1], mayTake = false) {
          const wanted = tablet.end.state.orders.tables.find((each) => each.table === table);
          const refusal = tablet.end.sit(wanted, seats, mayTake);
          await pass(2000);
          return refusal;
        },
        async send(intent, seat = undefined) {
          const { connection } = tablet.end.state;
          const snapshot = connection.snapshot();
          const sent = connection.send(seat ?? moverOf(snapshot.view.state), intent, snapshot.revision);
          await pass(100);
          return (await sent).code ?? 'ok';
        },
        play: () => tablet.send(moveIn(tablet.view().state, () => 0.3)),
        /** Makes a move if it is this tablet's, and does not wait for the answer. */
        tryMove(random) {
          const { connection } = tablet.end.state;
          const snapshot = connection?.snapshot();
          const seat = snapshot ? actingSeat(connection.seats, snapshot) : null;
          if (seat === null) return;
          const isUndo = connection.seats.length === 2 && snapshot.undoSeat !== null && random() < 0.15;
          const intent = isUndo ? { type: 'undo' } : moveIn(snapshot.view.state, random);
          void connection.send(isUndo ? snapshot.undoSeat : seat, intent, snapshot.revision);
        },
      });
    },
  };
}

function moveIn(state, random) {
  if (state.phase === 'fight') return fullAttack(state, pick(random, targetsOf(state)));
  const armies = Math.min(state.reserves[moverOf(state)], 1 + Math.floor(random() * 30));
  return { type: 'occupy', country: pick(random, freeCountries(state)), armies };
}

export const ROUND_ONE = [
  [[0], [1]],
  [[2], [3]],
];
export const ROUND_TWO = [
  [[3], [0]],
  [[1], [2]],
];

/** Table 1 shares a tablet, and table 2 has one each. */
export async function lesson(setup = undefined, school = schoolWith()) {
  const teacher = school.teacher(setup);
  teacher.start(1, ROUND_ONE);
  await school.settle();
  const [shared, red, blue] = [0, 1, 2].map(() => school.tablet(teacher.end.state.code));
  await school.settle();
  expect([await shared.sit(1), await red.sit(2, [0]), await blue.sit(2, [1])]).toEqual([null, null, null]);
  const trouble = (table) => troubleAt(teacher.at(table), teacher.end.state.orders, teacher.end.now());
  return { ...school, school, teacher, shared, red, blue, trouble };
}
