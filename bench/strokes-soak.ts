/**
 * The property tests at length. Every other sheet is also divided, merged and rubbed out.
 * Usage: npx tsx bench/strokes-soak.ts [STROKES] [FIRST_SEED]
 */
import { seededRandom } from '../src/base/random';
import { changingMap } from '../tests/geometry/support/changing';
import { unrulyGame } from '../tests/geometry/support/unruly';

const STROKES_A_SHEET = 100;
const strokes = Number(process.argv[2] ?? 100_000);
const firstSeed = Number(process.argv[3] ?? 1);

const outcomes: Record<string, number> = {};
let [faults, slowest] = [0, 0];
for (let seed = firstSeed; seed < firstSeed + strokes / STROKES_A_SHEET; seed++) {
  let [index, started] = [0, performance.now()];
  for (const turn of (seed % 2 ? unrulyGame : changingMap)(seededRandom(seed), STROKES_A_SHEET)) {
    slowest = Math.max(slowest, performance.now() - started);
    const outcome = 'outcome' in turn ? turn.outcome : turn.result.ok ? 'country' : turn.result.code;
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    for (const fault of turn.faults)
      console.log(`seed ${seed}, stroke ${index}, zoom ${turn.zoom}: ${fault}`);
    faults += turn.faults.length;
    [index, started] = [index + 1, performance.now()];
  }
}
console.table(outcomes);
console.log(`${faults} faults. The slowest stroke took ${slowest.toFixed(0)} ms, with its checks.`);
process.exitCode = faults > 0 ? 1 : 0;
