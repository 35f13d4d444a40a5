import { cpSync, existsSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseCastle } from '../../src/ai/siege/build';
import { seededRandom } from '../../src/base/random';
import { JOBS } from '../../src/server/jobs';
import { ROOT, scratchFolder, square } from '../cli/command';
import { botAt, PATIENTLY, playOne, READY_GAME, seatedRoom, served, serverWith, SMALL_GAME } from './rooms';

/** While there is a file with a job's name, whichever thread is given that job is stuck, and says so in NAME.busy. */
const STICKY_JOBS = `
  import { existsSync, writeFileSync } from 'node:fs';
  import run from './real-jobs.js';
  export default (job) => {
    while (existsSync(new URL('../' + job.name, import.meta.url))) {
      writeFileSync(new URL('../' + job.name + '.busy', import.meta.url), '');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
    return run(job);
  };`;

function stickyCommand(folder) {
  cpSync(join(ROOT, 'dist/cli'), join(folder, 'cli'), { recursive: true });
  symlinkSync(join(ROOT, 'dist/site'), join(folder, 'site'), 'junction');
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  renameSync(join(folder, 'cli/jobs.js'), join(folder, 'cli/real-jobs.js'));
  writeFileSync(join(folder, 'cli/jobs.js'), STICKY_JOBS);
  return join(folder, 'cli/main.js');
}

test('while a thread is busy with a map, a stroke, a shot or thinking, another room is answered', async () => {
  const folder = scratchFolder();
  const { url } = await served([], {}, stickyCommand(folder));
  const other = await seatedRoom(url, READY_GAME);
  async function meanwhile(job, work) {
    writeFileSync(join(folder, job), '');
    let isDone = false;
    const done = work().finally(() => (isDone = true));
    await expect.poll(() => existsSync(join(folder, `${job}.busy`)), PATIENTLY).toBe(true);
    await playOne(other.bots);
    expect(isDone).toBe(false);
    rmSync(join(folder, job));
    return done;
  }

  const maker = await botAt(url);
  expect(await meanwhile('randomMap', () => maker.code('create', SMALL_GAME))).toBe('ok');

  const [drawer] = (await seatedRoom(url, { game: 'battles', players: 2 })).bots;
  const draw = () => drawer.move({ type: 'draw', stroke: square(100, 100) });
  expect(await meanwhile('readDrawing', draw)).toBe('ok');

  const { bots } = await seatedRoom(url, { game: 'siege', players: 2 });
  for (const [side, bot] of bots.entries()) {
    await bot.reaches(2 + side);
    const castle = chooseCastle(side, bot.snapshot.view.rules, seededRandom(1));
    expect(await bot.move({ type: 'build', castle })).toBe('ok');
  }
  await expect.poll(() => bots[0].snapshot.view.phase, PATIENTLY).toBe('turn');
  const shoot = () => bots[0].move({ type: 'shoot', shot: { flank: 1, gap: 1, aim: 0, power: 0.7 } });
  expect(await meanwhile('shoot', shoot)).toBe('ok');
  expect(bots[0].last('snapshot').view.lastAction).toMatchObject({ type: 'shoot', moved: expect.any(Array) });

  const [red] = (await seatedRoom(url, READY_GAME)).bots;
  await red.ask('manage', { type: 'computer', seat: 1, level: 'easy' });
  await meanwhile('chooseMove', async () => {
    await red.move({ type: 'occupy', country: 0, armies: 9 });
    await red.reaches(5);
  });
  expect(red.snapshot.view.holdings.filter(Boolean)).toHaveLength(2);
});

test('a room has one job at a time, and none for a position that it has left', async () => {
  const waiting = [];
  const chooseMove = (...args) =>
    new Promise((resolve) => waiting.push(() => resolve(JOBS.battles.chooseMove(...args))));
  const { url } = await serverWith({ workers: () => ({ chooseMove }) });
  const [red] = (await seatedRoom(url, READY_GAME)).bots;
  await red.ask('manage', { type: 'computer', seat: 1, level: 'easy' });
  await red.move({ type: 'occupy', country: 0, armies: 9 });
  for (const name of 'ABCDE') await red.ask('manage', { type: 'name', seat: 0, name });
  expect(waiting).toHaveLength(1);
  waiting[0]();
  await expect.poll(() => waiting.length, PATIENTLY).toBe(2);
  waiting[1]();
  await red.reaches(10);
  expect(waiting).toHaveLength(2);
});
