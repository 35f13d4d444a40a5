// What do the teams' outlines add to a move on 200 countries? The baseline is the same moves by six lone players.
// npm run build && npx tsx bench/fronts.ts
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import { startMatch } from '../src/game/match/match';
import { randomMap } from '../src/geometry/generate/random-map';
import { enterKey, key, openGame } from '../tests/browser/battles';
import { tap } from '../tests/browser/taps';
import { play } from '../tests/game/games';
import { percentile, processorClockOf, withBrowser } from './browser';

const MAP = randomMap(200, 1);
const PLACED = 190;
const MOVES = 8;
const ROUNDS = 3;
const placements = Array.from(
  { length: PLACED },
  (_, country) => ({ type: 'occupy', country, armies: 1 }) as const,
);

await withBrowser(async (openTablet) => {
  /** The median milliseconds of the page's processor time for a move of three taps. */
  const costOf = async (sides: number[]): Promise<number> => {
    const page = await openTablet();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const busy = await processorClockOf(page);
    const setup = onMap(classicSetup(sides), MAP);
    const game = await openGame(page, setup, play(startMatch(battles, setup), ...placements).log);
    await game.onScreen([]);
    const costs: number[] = [];
    for (const { centre } of MAP.countries.slice(PLACED, PLACED + MOVES)) {
      const before = await busy();
      await game.tapAt(centre);
      await tap(key(page, 1));
      await tap(enterKey(page));
      costs.push((await busy()) - before);
    }
    await page.close();
    return percentile(costs, 0.5);
  };
  const tables = [
    [0, 1, 0, 1, 0, 1],
    [0, 1, 2, 3, 0, 1, 2, 3],
  ].map((sides) => ({ sides, ratios: [] as number[] }));
  // Each round has its own baseline, since a busy machine's speed drifts.
  for (let round = 0; round < ROUNDS; round++) {
    const baseline = await costOf([0, 1, 2, 3, 4, 5]);
    for (const { sides, ratios } of tables) ratios.push((await costOf(sides)) / baseline);
  }
  for (const { sides, ratios } of tables) {
    const [least, median, most] = [0, 0.5, 1].map((share) => percentile(ratios, share).toFixed(2));
    console.log(`${new Set(sides).size} teams: ${median} times the lone players' (${least} to ${most})`);
  }
});
