// What does laying out the writing cost a pinch, on a phone with 200 numbers? The baseline is a pan, which lays nothing out.
import { classicSetup, onMap } from '../src/game/battles/setup';
import { randomMap } from '../src/geometry/generate/random-map';
import { MAX_COUNTRIES } from '../src/geometry/map';
import { openGame } from '../tests/browser/battles';
import { processorClockOf, withBrowser } from './browser';

const STEPS = 60;

await withBrowser(async (openTablet) => {
  const page = await openTablet();
  await page.setViewportSize({ width: 360, height: 640 });
  const setup = onMap(classicSetup(), randomMap(MAX_COUNTRIES, 1));
  const log = Array.from({ length: MAX_COUNTRIES - 1 }, (_, country) => ({
    type: 'occupy',
    country,
    armies: 10 + (country % 80),
  }));
  const game = await openGame(page, { ...setup, rules: { ...setup.rules, armies: 9999 } }, log);
  await game.onScreen([]);
  const busy = await processorClockOf(page);
  /** Milliseconds of the processor for each step of a gesture that goes there and back. */
  const costOf = async (fingersAt: (reach: number) => number[]): Promise<number> => {
    const touches = (step: number): object[] =>
      fingersAt(STEPS / 2 - Math.abs(step - STEPS / 2)).map((x, id) => ({ x, y: 200, id }));
    const before = await busy();
    await game.touch('touchStart', ...touches(0));
    for (let step = 1; step <= STEPS; step++) {
      await game.touch('touchMove', ...touches(step));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await game.touch('touchEnd');
    return ((await busy()) - before) / STEPS;
  };
  const pan = await costOf((reach) => [140 + 2 * reach]);
  const pinch = await costOf((reach) => [140 - 2 * reach, 220 + 2 * reach]);
  console.log(
    `a step of a pan ${pan.toFixed(1)} ms, of a pinch ${pinch.toFixed(1)} ms: ${(pinch / pan).toFixed(2)} times`,
  );
});
