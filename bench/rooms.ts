// What does a move cost the built server, beside boardgame.io, and in ten times as many rooms?
//   npm run build && npx tsx bench/rooms.ts [ROOMS [POSTGRES_URL]]
// With ROOMS, only our server is run, with so many. Otherwise the exit status says whether the targets are met.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { accepted } from '../src/base/outcome';
import { pause } from '../src/base/pause';
import { pick, seededRandom } from '../src/base/random';
import { fullAttack, targetsOf } from '../src/game/battles/attacks';
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import { freeCountries, moverOf } from '../src/game/battles/state';
import { randomMap } from '../src/geometry/generate/random-map';
import { boardgameIo, ours } from './rooms/servers';

/** Each room makes a move a second. The first few warm the servers up, and are not counted. */
const WARM_UP = 6;
const MEASURED = 18;
const OPENED_AT_ONCE = 50;
const SETUPS = [1, 2, 3, 4, 5].map((seed) => onMap(classicSetup(), randomMap(20, seed)));

/** Random moves of a classic game that lasts long enough, the same for both servers. */
function gameOf(room: number) {
  const setup = SETUPS[room % SETUPS.length]!;
  const random = seededRandom(room);
  for (;;) {
    const moves = [];
    for (let state = battles.start(setup); state.phase !== 'count';) {
      const seat = moverOf(state);
      const armies = Math.min(state.reserves[seat]!, 1 + Math.floor(random() * 15));
      const action =
        state.phase === 'fight'
          ? fullAttack(state, pick(random, targetsOf(state)))
          : { type: 'occupy', country: pick(random, freeCountries(state)), armies };
      moves.push({ seat, action });
      state = accepted(battles.play(state, action));
    }
    if (moves.length >= WARM_UP + MEASURED) return { setup, moves };
  }
}

async function seated(server, rooms: number) {
  const tables = [];
  while (tables.length < rooms) {
    const games = Array.from({ length: Math.min(OPENED_AT_ONCE, rooms - tables.length) }, (_, at) =>
      gameOf(tables.length + at),
    );
    tables.push(
      ...(await Promise.all(
        games.map(async ({ setup, moves }) => ({ moves, send: await server.open(setup) })),
      )),
    );
  }
  return tables;
}

/** Plays these moves in every room, the rooms spread evenly over each second. Gives each move's delay. */
async function play(tables, from: number, count: number): Promise<number[]> {
  const start = performance.now();
  const delays = [];
  const playRoom = async ({ moves, send }, room: number) => {
    for (let step = 0; step < count; step++) {
      await pause(start + 1000 * (step + room / tables.length) - performance.now());
      const sent = performance.now();
      delays.push((await send(moves[from + step], from + step)) - sent);
    }
  };
  await Promise.all(tables.map(playRoom));
  return delays.sort((a, b) => a - b);
}

/** The servers play at the same time, so that whatever else the machine is doing falls on them alike. */
async function measure(servers, rooms: number) {
  const tables = await Promise.all(servers.map((server) => seated(server, rooms)));
  await Promise.all(tables.map((each) => play(each, 0, WARM_UP)));
  const measureOne = async (server, at: number) => {
    const [before, bytes, start] = [await server.usage(), server.bytes, performance.now()];
    const delays = await play(tables[at], WARM_UP, MEASURED);
    const after = await server.usage();
    return {
      rooms,
      'moves a second': Math.round((1000 * delays.length) / (performance.now() - start)),
      'ms a move': Number(((after.milliseconds - before.milliseconds) / delays.length).toFixed(3)),
      'peak MB': Math.round(after.megabytes),
      'median ms': Number(delays[delays.length >> 1].toFixed(1)),
      '99th ms': Number(delays[Math.floor(delays.length * 0.99)].toFixed(1)),
      'bytes a move': Math.round((server.bytes - bytes) / delays.length),
      load: Number(loadavg()[0]!.toFixed(1)),
    };
  };
  const rows = await Promise.all(servers.map(measureOne));
  await Promise.all(servers.map((server) => server.stop()));
  return rows;
}

const folder = mkdtempSync(join(tmpdir(), 'paper-battles-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const [rooms, postgres] = process.argv.slice(2);
if (rooms)
  console.table(await measure([await ours(postgres ?? join(folder, 'rooms.sqlite'))], Number(rooms)));
else {
  const [few, peer] = await measure([await ours(join(folder, 'few.sqlite')), await boardgameIo()], 200);
  const [many] = await measure([await ours(join(folder, 'many.sqlite'))], 2000);
  console.table({ ours: few, 'boardgame.io': peer, 'ours, × 10': many });
  console.log(
    `A room takes ${Math.round(statSync(join(folder, 'many.sqlite')).size / 2000 / 1000)} kB of the file.`,
  );
  const targets = [
    ['time a move, against boardgame.io', few['ms a move'] / peer['ms a move'], 1],
    ['MB with 200 rooms', few['peak MB'], 300],
    ['time a move with 2,000 rooms, against 200', many['ms a move'] / few['ms a move'], 1.5],
  ];
  console.table(
    targets.map(([what, value, most]) => ({
      what,
      value: Number(value.toFixed(2)),
      most,
      met: value <= most,
    })),
  );
  process.exitCode = Number(targets.some(([, value, most]) => value > most));
}
