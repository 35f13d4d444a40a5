// Is a large class as quick to handle as a small one? Milliseconds, as the median of several runs.
import { SYSTEMS, withAbsence } from '../src/classroom/class';
import { drawRound } from '../src/classroom/rounds';
import { reseated } from '../src/classroom/seating';
import { standingsOf } from '../src/classroom/standings';
import { accepted } from '../src/base/outcome';
import { makeClass, parseClass } from '../src/storage/class';
import { classOf, played } from '../tests/classroom/classes';

const RUNS = 31;
const ROUNDS = 9;

function milliseconds(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Number(times.sort((a, b) => a - b)[RUNS >> 1]!.toFixed(2));
}

console.table(
  SYSTEMS.flatMap((system) =>
    [30, 300, 1000].map((pupils) => {
      const group = played({ ...classOf(pupils), system }, ROUNDS);
      const drawn = accepted(drawRound(group, Math.random));
      return {
        system,
        pupils,
        draw: milliseconds(() => drawRound(group, Math.random)),
        absence: milliseconds(() => reseated(withAbsence(drawn, 0, true))),
        standings: milliseconds(() => standingsOf(group)),
        validate: milliseconds(() => parseClass(makeClass(drawn))),
      };
    }),
  ),
);
