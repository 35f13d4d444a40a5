// Does a wall of 30 live maps keep the teacher's page smooth? Frames a second with every table playing, against the same
// page with none. Each table moves every two seconds, which is several times as often as pupils do.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { battles } from '../src/game/battles/rules';
import { playMove, startMatch, stateOf } from '../src/game/match/match';
import { accepted } from '../src/base/outcome';
import { fullAttack, targetsOf } from '../src/game/battles/attacks';
import { freeCountries } from '../src/game/battles/state';
import { startLive } from '../tests/browser/live';
import { botAt } from '../tests/browser/live-bot';
import { percentile, withBrowser } from './browser';

const TABLES = 30;
const MOVE_EVERY = 2000;
const SECONDS = 10;
const RUNS = 3;

function framesOf(page: Page): Promise<number> {
  return page.evaluate(async (seconds) => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < seconds * 1000; frames++) await new Promise(requestAnimationFrame);
    return (frames * 1000) / (performance.now() - start);
  }, SECONDS);
}

await withBrowser(async (open) => {
  const page = await open();
  await page.setViewportSize({ width: 1920, height: 1080 });
  const pupils = Array.from(
    { length: 2 * TABLES },
    (_, at) => `Pupil ${String.fromCharCode(65 + (at % 26), 97 + at / 26)}`,
  );
  const code = await startLive(page, pupils, /From 11/);
  const site = page.url().split('#')[0];
  const tables = await Promise.all(
    Array.from({ length: TABLES }, async (_, at) => {
      const bot = await botAt(site, code, at + 1);
      return { bot, match: startMatch(battles, bot.setup) };
    }),
  );
  let moves = 0;
  async function play(table: (typeof tables)[number], at: number): Promise<void> {
    await sleep((at / TABLES) * MOVE_EVERY);
    for (let turn = 0; turn < (SECONDS * 1000) / MOVE_EVERY; turn++) {
      const state = stateOf(table.match);
      const free = freeCountries(state);
      const action =
        state.phase === 'occupy'
          ? ({ type: 'occupy', country: free[at % free.length]!, armies: 1 + ((at + turn) % 9) } as const)
          : fullAttack(state, targetsOf(state)[0]!);
      const from = table.match.log.length;
      table.match = accepted(playMove(battles, table.match, action));
      await Promise.all([table.bot.report(from, [action]), sleep(MOVE_EVERY)]);
      moves++;
    }
  }
  await page.locator('.live-join').waitFor({ state: 'detached' });
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const idle = await framesOf(page);
    const [live] = await Promise.all([framesOf(page), ...tables.map(play)]);
    runs.push({ idle, live, ratio: live / idle });
  }
  const drawn = await page.locator('.live-map path[fill^=url]').count();
  if (drawn !== moves) throw new Error(`The wall shows ${drawn} of ${moves} moves.`);
  console.table(
    runs.map(({ idle, live, ratio }) => ({
      idle: idle.toFixed(1),
      live: live.toFixed(1),
      ratio: ratio.toFixed(2),
    })),
  );
  console.log(
    `Median ratio ${percentile(
      runs.map(({ ratio }) => ratio),
      0.5,
    ).toFixed(2)}; the target is 0.80.`,
  );
  if (process.argv[2]) await page.screenshot({ path: process.argv[2] });
  for (const { bot } of tables) bot.leave();
});
