// How coarse are the codes that a table hands in, and how bad a picture of one can the scanner read?
import { readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { prepareZXingModule } from 'zxing-wasm/reader';
import { makeLink } from '../src/storage/link';
import { makeResult } from '../src/storage/result';
import { PRESETS } from '../src/ui/classroom/lesson/presets';
import { handInCodes } from '../src/ui/classroom/scan/hand-in-codes';
import { FRAMES_TO_TRY, readCodes } from '../src/ui/classroom/scan/read-codes';
import { drawnLesson, OPENING, tablesGame } from '../tests/storage/results';
import { filmed, HEIGHT, WIDTH } from '../tests/webcam';

const GAMES = 10;
const PICTURES = 10;
/** A pose is borne if this many of its pictures are read. */
const ENOUGH = 9;
const EASY = { size: 340, tilt: 15, blur: 0.8 };
const HARDER = {
  blur: [0.8, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25, 3.5, 3.75, 4, 4.5],
  tilt: [15, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70],
  size: [340, 300, 260, 230, 200, 180, 160, 140, 120, 110, 100, 90],
};

const wasm = readFileSync(new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

const modulesOf = (text: string) => (text.length > 2953 ? Infinity : encode(text, { border: 0 }).size);
const asJson = (result) => OPENING + makeLink(makeResult(result));
const range = (values: number[]) => [...new Set([Math.min(...values), Math.max(...values)])].join('–');

const LESSONS = {
  ...PRESETS,
  'classic, sums': { ...PRESETS.classic, sums: true },
  '50 countries': { ...PRESETS.classic, map: { type: 'random', countries: 50, seed: 1 } },
  ...Object.fromEntries([6, 10, 20, 30, 40, 60].map((size) => [`${size} drawn`, drawnLesson(size)])),
};
const sizes = [];
for (const [name, lesson] of Object.entries(LESSONS)) {
  const results = [];
  for (let seed = 1; seed <= GAMES; seed++) results.push((await tablesGame(lesson, {}, seed)).result);
  const shown = results.map((result) => handInCodes(result, OPENING));
  sizes.push({
    name,
    'modules in packing 1': range(results.map((result) => modulesOf(asJson(result)))),
    modules: range(shown.map(({ codes }) => modulesOf(codes[0]))),
    codes: range(shown.map(({ codes }) => codes.length)),
    'with moves': shown.filter(({ hasLog }) => hasLog).length,
  });
}
console.table(sizes);

const times: Record<string, number[]> = { read: [], missed: [] };

async function isBorne(text: string, pose): Promise<boolean> {
  const { size, data } = encode(text, { boostEcc: true, border: 4 });
  const screen = { width: size, height: size, shades: data.flat().map((isDark) => (isDark ? 0 : 255)) };
  let misses = 0;
  for (let seed = 1; seed <= PICTURES && misses <= PICTURES - ENOUGH; seed++) {
    const shades = filmed(screen, { ...pose, seed });
    const pixels = new Uint8ClampedArray(4 * shades.length).map((_, at) => shades[at >> 2]);
    let read: string | undefined;
    for (let frame = 0; frame < FRAMES_TO_TRY && !read; frame++) {
      const start = process.cpuUsage();
      [read] = await readCodes({ data: pixels, width: WIDTH, height: HEIGHT });
      times[read ? 'read' : 'missed'].push(process.cpuUsage(start).user / 1000);
    }
    if (read !== text) misses++;
  }
  return misses <= PICTURES - ENOUGH;
}

const [first, classic] = await Promise.all(
  [PRESETS.first, PRESETS.classic].map(async (each) => (await tablesGame(each)).result),
);
const CODES = {
  'first, packing 1': asJson(first),
  'classic, packing 1': asJson(classic),
  '1,800 characters': asJson((await tablesGame(drawnLesson(20))).result).slice(0, 1800),
  first: handInCodes(first, OPENING).codes[0],
  classic: handInCodes(classic, OPENING).codes[0],
  'a cycle': handInCodes((await tablesGame(drawnLesson(20))).result, OPENING).codes[0],
};
const limits = [];
for (const [name, text] of Object.entries(CODES)) {
  const limit = { name, modules: modulesOf(text) };
  for (const [what, steps] of Object.entries(HARDER)) {
    for (const step of steps) {
      if (!(await isBorne(text, { ...EASY, [what]: step }))) break;
      limit[what] = step;
    }
  }
  limits.push(limit);
}
console.table(limits);
for (const [outcome, all] of Object.entries(times))
  console.log(
    `A frame that is ${outcome}: ${all.sort((a, b) => a - b)[all.length >> 1].toFixed(0)} ms of processor time (median)`,
  );
