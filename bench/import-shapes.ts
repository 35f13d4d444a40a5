// Processor time and memory from outlines to a finished map, for awkward shapes, each in a process of its own.
// npx tsx bench/import-shapes.ts [POINTS,POINTS…] [SHAPE…]
import { execFileSync } from 'node:child_process';
import { Unusable } from '../src/geometry/import/result';
import { sheetMapOf } from '../src/geometry/import/sheet';
import { DETAIL } from '../src/geometry/import/tolerances';
import { AWKWARD } from '../tests/geometry/import/awkward-shapes';

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
  readonly outcome: string;
}

/** 200,000 points are about 4 MB of GeoJSON. */
const SIZES = '2000,20000,200000';
const BASELINE = ['coasts', '200000'] as const;

function measure(shape: keyof typeof AWKWARD, points: number): Cost {
  const places = AWKWARD[shape](points).map((polygons, index) => ({ title: `${index}`, polygons }));
  const start = process.cpuUsage();
  let outcome: string;
  try {
    const { countries } = sheetMapOf(places, 'degrees', DETAIL, []);
    const kept = countries.flatMap(({ polygons }) => polygons.flat(2)).length;
    outcome = `${countries.length} countries, ${kept} points, radius ${Math.min(...countries.map(({ radius }) => radius))}`;
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    outcome = error.code;
  }
  return {
    seconds: process.cpuUsage(start).user / 1e6,
    megabytes: process.resourceUsage().maxRSS / 1024,
    outcome,
  };
}

function measureApart(shape: string, points: string): Cost {
  const command = [...process.execArgv, process.argv[1]!, '--one', shape, points];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' })) as Cost;
}

const [first = SIZES, ...rest] = process.argv.slice(2);
if (first === '--one') {
  console.log(JSON.stringify(measure(rest[0] as keyof typeof AWKWARD, Number(rest[1]))));
} else {
  const baseline = measureApart(...BASELINE).seconds;
  for (const shape of rest.length > 0 ? rest : Object.keys(AWKWARD)) {
    for (const points of first.split(',')) {
      const { seconds, megabytes, outcome } = measureApart(shape, points);
      const time = `${seconds.toFixed(1)} s, ${(seconds / baseline).toFixed(1)} × ${BASELINE[0]}`;
      console.log(`${shape}, ${points} points: ${time}, ${Math.round(megabytes)} MB; ${outcome}`);
    }
  }
}
