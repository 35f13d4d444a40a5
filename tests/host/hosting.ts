import { afterEach, beforeEach, vi } from 'vitest';
import { accept } from '../../src/base/outcome';
import { pause } from '../../src/base/pause';
import { ONLOOKER } from '../../src/game/match/table';
import { BATTLES } from '../../src/host/battles/definition';
import { battlesJobs } from '../../src/host/battles/jobs';
import { connect } from '../../src/host/connection';
import { progressAt } from '../../src/host/events';
import { Host } from '../../src/host/host';

export function useFakeClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
  afterEach(() => void vi.useRealTimers());
}

export const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

/** A running host, with a device that holds every person's seat and the events that were stored. */
export function hosted(
  match,
  { definition = BATTLES, jobs = battlesJobs, policy = undefined, store = undefined } = {},
) {
  const events = [];
  let seeds = 0;
  const host = new Host(
    definition,
    progressAt(definition, match, 0, Date.now()),
    {
      clock: { now: () => Date.now(), wait: pause },
      workers: () => jobs,
      seed: () => ++seeds,
      store: store ?? ((event) => accept(void events.push(event))),
    },
    policy,
  );
  const device = (seats = undefined) => {
    const connection = connect(host, seats);
    /** Gives 'ok' or the code of the refusal. */
    const send = async (seat, intent, revision = connection.snapshot().revision) =>
      (await connection.send(seat, intent, revision)).code ?? 'ok';
    return { ...connection, connection, send };
  };
  const stop = host.subscribe(() => {});
  return { host, events, device, stop, log: () => host.progress.match.log, ...device() };
}

/** Everything that a device with one seat, or none, can get from its connection, whichever view it asks for. */
export function handedTo(seat, definition, match) {
  const host = new Host(definition, progressAt(definition, match, 0, 0), {});
  const connection = connect(host, seat === ONLOOKER ? [] : [seat]);
  return JSON.stringify(
    [ONLOOKER, ...match.setup.table.seats.keys()].map((asked) => connection.snapshot(asked)),
  );
}

/** The same match at a table that agreed otherwise. `computers` names the level of each seat that has one. */
export function atTable(match, { computers = [], ...agreed }) {
  const { table } = match.setup;
  const seats = table.seats.map((seat, index) =>
    computers[index] ? { ...seat, computer: computers[index] } : seat,
  );
  return { ...match, setup: { ...match.setup, table: { ...table, seats, ...agreed } } };
}
