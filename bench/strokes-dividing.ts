/**
 * How often lines that divide are read as they were meant, and how long every change to a map takes.
 * Usage: npx tsx bench/strokes-dividing.ts [LINES]
 */
import { pick, seededRandom } from '../src/base/random';
import { readDrawing } from '../src/geometry/drawing';
import { randomMap } from '../src/geometry/generate/random-map';
import { laneLine } from '../src/geometry/lane';
import type { Country, SheetMap } from '../src/geometry/map';
import { mergerOf } from '../src/geometry/merge';
import { roughened } from '../tests/geometry/support/changing';
import { circle, shaky } from '../tests/geometry/support/pencil';
import { ENDINGS, inTwoStrokes, lineAcross, miscut, type Ending } from '../tests/geometry/support/sloppy';

const lines = Number(process.argv[2] ?? 300);
const random = seededRandom(1);
/** The radius of the smallest country that is aimed at without zooming in. */
const ROOMY = 30;

const MAPS: Record<string, SheetMap> = {
  '4 countries': randomMap(4, 1),
  '20 countries': randomMap(20, 1),
  '100 countries': randomMap(100, 1),
  '20 rough countries': roughened(randomMap(20, 1), 0.8),
};

const target = ({ countries }: SheetMap): Country =>
  pick(
    random,
    countries.filter(({ radius }) => radius >= ROOMY),
  );
const islandOff = (map: SheetMap): SheetMap => ({
  ...map,
  countries: map.countries.slice(0, map.countries.length / 4),
});

/** Each makes ready, and returns the work to be timed. */
const CHANGES: Record<string, (map: SheetMap) => () => unknown> = {
  'loop at sea': (map) =>
    drawing(map, shaky(random, circle(...target(map).polygons[0]![0]![0]!, 60), 2), false),
  line: (map) => drawing(map, lineAcross(random, target(map))),
  enclave(map) {
    const { centre, radius } = target(map);
    return drawing(map, shaky(random, circle(...centre, 0.6 * radius), 2));
  },
  island: (map) => drawing(islandOff(map), shaky(random, circle(1500, 920, 50), 2)),
  merger(map) {
    const pair = pick(random, map.borders);
    return () => mergerOf(map, ...pair);
  },
  'lane round land': (map) => () => laneLine(map.countries, [0, map.countries.length - 1], 30),
};

function drawing(map: SheetMap, stroke: Parameters<typeof readDrawing>[1], dividing = true): () => unknown {
  return () => readDrawing(map, stroke, { dividing, seaLanes: dividing });
}

/** In milliseconds of processor time, on a copy of the map as a worker gets it, with nothing remembered. */
function timed(change: (map: SheetMap) => () => unknown, map: SheetMap): number {
  const work = change(structuredClone(map));
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (const [name, map] of Object.entries(MAPS)) {
  const outcomes: Record<string, number> = {};
  for (const ending of [...(Object.keys(ENDINGS) as Ending[]), undefined]) {
    for (let count = 0; count < lines; count++) {
      const country = target(map);
      const line = lineAcross(random, country, ending ?? 'exact');
      const outcome = miscut(
        map,
        map.countries.indexOf(country),
        ending ? [line] : inTwoStrokes(random, line),
      );
      const key = outcome ? `${ending ?? 'two strokes'}: ${outcome}` : 'as meant';
      outcomes[key] = (outcomes[key] ?? 0) + 1;
    }
  }
  console.log(name, `(${map.countries.flatMap(({ polygons }) => polygons.flat(2)).length} points)`, outcomes);
  let baseline: number | undefined;
  for (const [kind, change] of Object.entries(CHANGES)) {
    const times = Array.from({ length: 200 }, () => timed(change, map))
      .slice(100)
      .sort((a, b) => a - b);
    const [median, slow] = [times[50]!, times[98]!];
    baseline ??= median;
    console.log(
      `  ${kind}: median ${median.toFixed(1)} ms (× ${(median / baseline).toFixed(1)}), p99 ${slow.toFixed(1)} ms`,
    );
  }
}
