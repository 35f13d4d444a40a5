// What does a move cost on a map from release 1 with 20,000 islets? The baseline is the same 20 countries with none.
// npx tsx bench/heavy-map.ts [MAP.json]
import { readFileSync } from 'node:fs';
import { classicSetup, onMap } from '../src/game/battles/setup';
import type { SheetMap } from '../src/geometry/map';
import { enterKey, key, openGame } from '../tests/browser/battles';
import { tap } from '../tests/browser/taps';
import { islandsMap } from '../tests/geometry/import/awkward-shapes';
import { processorClockOf, withBrowser } from './browser';

const MOVES = 4;
const file = process.argv[2];
const heavy: SheetMap = file ? JSON.parse(readFileSync(file, 'utf8')) : islandsMap(20_000);
const light = {
  ...heavy,
  countries: heavy.countries.map((one) => ({ ...one, polygons: one.polygons.slice(0, 1) })),
};

await withBrowser(async (openTablet) => {
  /** Milliseconds of the page's processor time to open the game, and for each move. */
  const costOf = async (map: SheetMap): Promise<[number, number]> => {
    const page = await openTablet();
    page.setDefaultTimeout(300_000);
    const busy = await processorClockOf(page);
    const game = await openGame(page, onMap(classicSetup(), map), []);
    await page.locator('canvas').first().waitFor();
    const opened = await busy();
    for (const { centre } of map.countries.slice(0, MOVES)) {
      await game.tapAt(centre);
      await tap(key(page, 3));
      await tap(enterKey(page));
    }
    const played = await busy();
    await page.close();
    return [opened, (played - opened) / MOVES];
  };
  const baseline = await costOf(light);
  const costs = await costOf(heavy);
  for (const [at, what] of ['opening', 'a move of three taps'].entries())
    console.log(
      `${what}: ${costs[at]!.toFixed(0)} ms, ${(costs[at]! / baseline[at]!).toFixed(1)} times the light map's`,
    );
});
