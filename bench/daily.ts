/**
 * Makes the puzzle of every day for some years, and says how long that takes, also as a ratio to drawing a random map.
 * Usage: npx tsx bench/daily.ts [YEARS]
 */
import { daysAfter } from '../src/base/days';
import { dailyPuzzle } from '../src/classroom/puzzles/daily';
import { randomMap } from '../src/geometry/generate/random-map';

/** Milliseconds of the processor's time for each run, shortest first. */
function timesOf(runs: number, work: (run: number) => unknown): number[] {
  return Array.from({ length: runs }, (_, run) => {
    const before = process.cpuUsage();
    work(run);
    return process.cpuUsage(before).user / 1000;
  }).sort((a, b) => a - b);
}

const days = timesOf(365 * Number(process.argv[2] ?? 10), (day) => dailyPuzzle(daysAfter('2027-01-01', day)));
const baseline = timesOf(101, (seed) => randomMap(20, seed))[50];
for (const share of [0.5, 0.99, 1]) {
  const time = days[Math.ceil(share * days.length) - 1];
  console.log(
    `${100 * share}% within ${time.toFixed(0)} ms, ${(time / baseline).toFixed(1)} maps of 20 countries`,
  );
}
