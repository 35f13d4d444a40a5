import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { simulateSiege } from '../../src/ai/siege/simulate';
import { loadPhysics } from '../../src/game/siege/physics';

/** The site does not expose its modules, so the same sources are bundled for a blank page. */
async function replayScript(): Promise<string> {
  const entry = fileURLToPath(new URL('siege-replay.ts', import.meta.url));
  const bundles = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, name: 'siegeReplay', formats: ['iife'] } },
  });
  return (bundles as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

test('a game of Siege played in Node replays to the same poses in Chromium', async ({ page }) => {
  const physics = await loadPhysics();
  await page.addScriptTag({ content: await replayScript() });
  const rules = { volcano: true, vikings: true, crossingLoses: false };
  const { setup, log } = simulateSiege(['fair', 'fair'], rules, 11, physics);
  const logged = log.flatMap((action) => ('moved' in action ? [action.moved] : []));
  expect(logged.flat().length).toBeGreaterThan(10);
  const replayed = await page.evaluate(
    `siegeReplay.replaySaved(${JSON.stringify(JSON.stringify({ setup, log }))})`,
  );
  expect(replayed).toBe(JSON.stringify(logged));
});
