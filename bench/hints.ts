/**
 * How often the hints give each reason, over every position of some games.
 * Usage: npx tsx bench/hints.ts [GAMES]
 */
import { hintFor } from '../src/ai/battles/coach/hint';
import { seededRandom } from '../src/base/random';
import { sampleGame } from './coach-games';

const hints = Array.from({ length: Number(process.argv[2] ?? 12) }, (_, game) => game + 1)
  .flatMap((seed) => sampleGame(seed, seededRandom(seed)).states)
  .flatMap((state) => (state.phase === 'count' ? [] : [hintFor(state)!]));
const kinds = hints.map(({ move, reason }) => `${move.type} ${reason.code}`).sort();
console.log(`${hints.length} hints`);
for (const kind of new Set(kinds))
  console.log(
    `${kind}: ${((100 * kinds.filter((each) => each === kind).length) / kinds.length).toFixed(1)}%`,
  );
