/** Processor time from pen-up to country. Usage: npx tsx bench/strokes-speed.ts [MAPS] */
import { cpus } from 'node:os';
import { booleanIntersects } from '@turf/boolean-intersects';
import clipping from 'polygon-clipping';
import type { Country, Point } from '../src/geometry/map';
import { seededRandom } from '../src/base/random';
import { hasRoom } from '../src/geometry/room';
import { readStroke } from '../src/geometry/stroke';
import { MAX_STROKE_POINTS } from '../src/geometry/tolerances';
import { circle, shaky } from '../tests/geometry/support/pencil';
import { tracedMap } from '../tests/geometry/support/traced';

const FRAME_MS = 1000 / 60;
const maps = Number(process.argv[2] ?? 10);

interface Timing {
  turn: number;
  ms: number;
  baseline?: number;
}

function timed<T>(work: () => T): { ms: number; value: T } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, value };
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** The plain way: subtract the whole map, then test the newcomer against every country. */
function baseline(countries: readonly Country[], stroke: Point[]): number | undefined {
  const shapes = countries.map((country) => country.polygons as clipping.MultiPolygon);
  try {
    return timed(() => {
      const coordinates = clipping.difference([stroke] as clipping.Polygon, ...shapes);
      const newcomer = { type: 'MultiPolygon', coordinates } as const;
      return shapes.filter((shape) =>
        booleanIntersects(newcomer, { type: 'MultiPolygon', coordinates: shape }),
      );
    }).ms;
  } catch {
    // A run in which polygon-clipping gave up has no time to compare with.
    return undefined;
  }
}

function play(seed: number, count: number): { timings: Timing[]; countries: Country[] } {
  const countries: Country[] = [];
  const timings: Timing[] = tracedMap(seededRandom(seed), count).strokes.map((stroke, index) => {
    const { ms, value } = timed(() => readStroke(countries, stroke));
    const plain = index >= 190 ? baseline(countries, stroke) : undefined;
    if (value.ok) countries.push(value.country);
    return { turn: index + 1, ms, baseline: plain };
  });
  return { timings, countries };
}

const warmUp = play(0, 200);
const small = Array.from({ length: 5 * maps }, (_, seed) => play(seed + 1, 20).timings).flat();
const large = Array.from({ length: maps }, (_, seed) => play(seed + 1, 200).timings).flat();

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, timings] of Object.entries({ '20 countries': small, '200 countries': large })) {
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) =>
    percentile(
      timings.map(({ ms }) => ms),
      share,
    ).toFixed(1),
  );
  console.log(
    `${name}: median ${median} ms, p99 ${p99} ms (target ${FRAME_MS.toFixed(1)}), worst ${worst} ms`,
  );
}

const medianOf = (first: number, last: number, field: 'ms' | 'baseline'): number =>
  percentile(
    large.flatMap((timing) => (timing.turn >= first && timing.turn <= last ? (timing[field] ?? []) : [])),
    0.5,
  );
const [early, late, plain] = [
  medianOf(16, 25, 'ms'),
  medianOf(191, 200, 'ms'),
  medianOf(191, 200, 'baseline'),
];
console.log(
  `200th ÷ 20th: ${late.toFixed(2)} ÷ ${early.toFixed(2)} ms = ${(late / early).toFixed(2)} (target ≤ 2)`,
);
console.log(
  `baseline ÷ 200th: ${plain.toFixed(2)} ÷ ${late.toFixed(2)} ms = ${(plain / late).toFixed(1)} (target ≥ 3)`,
);
console.log(`hasRoom at 200 countries: ${timed(() => hasRoom(warmUp.countries)).ms.toFixed(2)} ms`);

for (const points of [
  MAX_STROKE_POINTS / 100,
  MAX_STROKE_POINTS / 10,
  MAX_STROKE_POINTS,
  MAX_STROKE_POINTS + 1,
]) {
  const stroke = shaky(seededRandom(points), circle(800, 500, 300, 1, points - 1), 1);
  const runs = Array.from({ length: 5 }, () => timed(() => readStroke([], stroke)).ms);
  console.log(`a loop of ${points} points: ${percentile(runs, 0.5).toFixed(1)} ms`);
}
