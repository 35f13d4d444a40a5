// Takes the README's picture: npm run build && npx tsx scripts/screenshot.ts
import { withBrowser } from '../bench/browser';
import { chooseMove } from '../src/ai/battles/player/choose';
import { nodeBudget } from '../src/ai/budget';
import { seededRandom } from '../src/base/random';
import { attackersOf, targetsOf } from '../src/game/battles/attacks';
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import { startMatch, stateOf } from '../src/game/match/match';
import { randomMap } from '../src/geometry/generate/random-map';
import { openGame } from '../tests/browser/battles';
import { play } from '../tests/game/games';

const SEED = 8;
/** Every country is occupied, and four are crushed. */
const MOVES = 24;

const map = randomMap(20, SEED);
const setup = onMap(classicSetup(), map);
const random = seededRandom(SEED);
let match = startMatch(battles, setup);
while (match.log.length < MOVES)
  match = play(match, chooseMove(stateOf(match), 'easy', random, nodeBudget(0))!);
const state = stateOf(match);
const [target] = targetsOf(state).sort((a, b) => attackersOf(state, b).length - attackersOf(state, a).length);

await withBrowser(async (openTablet) => {
  const page = await openTablet();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await openGame(page, setup, match.log);
  await game.tapAt(map.countries[target!]!.centre);
  await page.getByRole('button', { name: 'Attack!' }).waitFor();
  await page.screenshot({ path: 'docs/screenshot.png' });
});
