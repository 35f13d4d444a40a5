/**
 * How often strokes are read as they were meant. Usage: npx tsx bench/strokes-accuracy.ts [CASES]
 * CASES is a folder with traced-maps.jsonl and human-loops.jsonl, as described in docs/internals/figures.md.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { spanOf } from '../src/geometry/line';
import { EMPTY_MAP, type Point, type SheetMap } from '../src/geometry/map';
import { along, boxOf } from '../src/geometry/plane';
import { between, seededRandom } from '../src/base/random';
import { readDrawing } from '../src/geometry/drawing';
import { drawnOn, mapOf, rectangle } from '../tests/geometry/support/sheet';
import { placed, shaky, sizeOf } from '../tests/geometry/support/pencil';
import { misreadings, tracedMap, type TracedMap } from '../tests/geometry/support/traced';

const MIDDLE: Point = [800, 500];
const ROTATIONS = 4;
/** The share of a stroke's area, or of its width, that its country must keep. */
const FAITHFUL = 0.7;
const random = seededRandom(1);

function reportMaps(name: string, maps: TracedMap[], zoom = 1): void {
  const wrong = maps.map((map) => misreadings(map, zoom));
  console.log(`${name}: ${wrong.filter((list) => list.length === 0).length} of ${maps.length} maps exact`);
  wrong.forEach((list, index) => list.length > 0 && console.log(`  map ${index}: ${list.join(', ')}`));
}

/** The area that a line and its chord wind round, by rows. What is circled twice is counted once. */
function areaWoundRound(line: Point[]): number {
  const { top, bottom } = boxOf(line);
  let area = 0;
  for (let y = top + 0.5; y < bottom; y++) {
    const crossings = line.flatMap((from, index) => {
      const to = line[(index + 1) % line.length]!;
      if (from[1] > y === to[1] > y) return [];
      return [{ x: along(from, to, (y - from[1]) / (to[1] - from[1]))[0], turn: Math.sign(to[1] - from[1]) }];
    });
    let [winding, last] = [0, 0];
    for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
      if (winding !== 0) area += x - last;
      [winding, last] = [winding + turn, x];
    }
  }
  return area;
}

/** Whether a stroke became a country, and one of about the drawn size by two measures. */
function judge(map: SheetMap, stroke: Point[]): Record<'accepted' | 'byArea' | 'byWidth', boolean> {
  const result = readDrawing(map, stroke, { dividing: true });
  if (!result.ok) return { accepted: false, byArea: false, byWidth: false };
  const byArea = sizeOf(result.value.country) >= FAITHFUL * areaWoundRound(stroke);
  const byWidth = spanOf(result.value.country.polygons.flat(2)) >= FAITHFUL * spanOf(stroke);
  return { accepted: true, byArea, byWidth };
}

function reportLoops(loops: Point[][], scale: number, map = EMPTY_MAP): void {
  const strokes = loops.flatMap((loop) =>
    Array.from({ length: ROTATIONS }, (_, turn) => {
      const line = placed(loop, [128, 128], MIDDLE, turn && between(random, 0, 2 * Math.PI), scale);
      return turn % 2 ? line.reverse() : line;
    }),
  );
  const verdicts = strokes.map((stroke) => judge(map, stroke));
  const shares = (['accepted', 'byArea', 'byWidth'] as const).map((measure) => {
    return `${measure} ${((100 * verdicts.filter((verdict) => verdict[measure]).length) / verdicts.length).toFixed(1)}%`;
  });
  console.log(`human loops × ${scale}: ${shares.join(', ')}`);
}

function readCases<T>(folder: string, file: string): T[] {
  const lines = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as T);
}

reportMaps(
  'generated',
  Array.from({ length: 400 }, () => tracedMap(random, 20)),
);

const folder = process.argv[2];
if (folder) {
  const maps = readCases<TracedMap>(folder, 'traced-maps.jsonl');
  const varied = (change: (stroke: Point[]) => Point[]): TracedMap[] =>
    maps.map((map) => ({ ...map, strokes: map.strokes.map(change) }));
  const turned = (angle: number, scale: number): TracedMap[] =>
    varied((stroke) => placed(stroke, MIDDLE, MIDDLE, angle, scale));
  reportMaps('traced', maps);
  reportMaps(
    'traced, backwards',
    varied((stroke) => stroke.toReversed()),
  );
  reportMaps(
    'traced, shaken by 2',
    varied((stroke) => shaky(random, stroke, 2)),
  );
  reportMaps('traced, upside down', turned(Math.PI, 1));
  reportMaps('traced, turned and × 0.55', turned(1, 0.55));
  reportMaps('traced, on a phone', maps, 0.5);
  reportMaps('traced, turned and × 0.2 at zoom 5', turned(2, 0.2), 5);
  const differs = ({ strokes }: TracedMap): boolean =>
    !isDeepStrictEqual(drawnOn(EMPTY_MAP, strokes), drawnOn(EMPTY_MAP, strokes, { dividing: false }));
  console.log(`traced, with dividing: ${maps.filter(differs).length} of ${maps.length} maps differ`);
  const loops = readCases<{ points: Point[] }>(folder, 'human-loops.jsonl').map(({ points }) => points);
  for (const scale of [0.25, 0.5, 1, 2, 2.7]) reportLoops(loops, scale);
  console.log('inside a country:');
  for (const scale of [0.5, 1, 2]) reportLoops(loops, scale, mapOf([rectangle(50, 50, 1500, 900)]));
}
