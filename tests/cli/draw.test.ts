import { expect, test } from 'vitest';
import { MAX_STROKES } from '../../src/cli/limits';
import { makeMapJson } from '../../src/cli/map-json';
import type { Country } from '../../src/geometry/map';
import { answersOf, run, scratchFile, square } from './command';

async function draw(strokes: number[][][]) {
  const outcome = await run(['draw', scratchFile(JSON.stringify({ strokes }))]);
  expect(outcome).toMatchObject({ status: 0, stderr: '' });
  return answersOf(outcome)[0];
}

test('four squares that meet at a point border along their sides only', async () => {
  const map = await draw([square(100, 100), square(300, 100), square(100, 300), square(300, 300)]);
  expect(map.borders.map((pair: string[]) => pair.join(''))).toEqual(['AB', 'AC', 'BD', 'CD']);
  expect(map.refused).toEqual([]);
});

test('polygons nest like a GeoJSON MultiPolygon, with closed rings', async () => {
  const [[ring, ...holes], ...islands] = (await draw([square(100, 100)])).countries[0].polygons;
  expect([...holes, ...islands]).toEqual([]);
  const rounded = ring.map((point: number[]) => point.map(Math.round));
  expect(rounded).toEqual(expect.arrayContaining(square(100, 100)));
  expect(ring.at(-1)).toEqual(ring[0]);
});

test('a refused stroke is explained, takes no letter and is no error', async () => {
  const map = await draw([[], square(100, 100), [[5, 5]], square(900, 600), square(300, 100)]);
  expect(map.countries).toMatchObject([
    { label: 'A', stroke: 1 },
    { label: 'B', stroke: 4 },
  ]);
  expect(map.refused).toMatchObject([
    { stroke: 0, code: 'tap' },
    { stroke: 2, code: 'tap' },
    { stroke: 3, code: 'detached', message: expect.stringContaining('touch the map') },
  ]);
});

test('no strokes make an empty map', async () => {
  expect(await draw([])).toEqual({ countries: [], borders: [], refused: [] });
});

test('a wrong record is refused with its cause and place', async () => {
  const faults = [
    ['null', 'the record must be an object'],
    ['[{"strokes":[]}]', 'this is a list'],
    ['{"stroke":[]}', 'strokes is missing'],
    ['{"strokes":{}}', 'strokes must be a list of strokes, but is an object'],
    ['{"strokes":[[1,2]]}', 'strokes[0][0] must be a point, [x, y], but is 1'],
    ['{"strokes":[[],[[1,2],[3,"4"]]]}', 'strokes[1][1][1] must be a number, but is the text "4"'],
    ['{"strokes":[[[1]]]}', 'strokes[0][0][1] is missing'],
    ['{"strokes":[[[1e999,2]]]}', 'strokes[0][0][0] must be a finite number'],
  ];
  const outcome = await run(['draw', '-'], faults.map(([record]) => `\n${record}\n`).join(''));
  expect(outcome.status).toBe(1);
  expect(answersOf(outcome)).toEqual(
    faults.map(([, cause], index) => {
      const line = 2 * index + 2;
      return { error: { code: 'invalid', line, message: expect.stringContaining(`Line ${line}: ${cause}`) } };
    }),
  );
});

test('the number of strokes has a stated limit', async () => {
  const lines = [MAX_STROKES, MAX_STROKES + 1].map((count) =>
    JSON.stringify({ strokes: Array(count).fill([]) }),
  );
  const [fits, over] = answersOf(await run(['draw', '-'], lines.join('\n')));
  expect(fits.refused).toHaveLength(MAX_STROKES);
  expect(over.error.message).toContain('at most 5,000 strokes');
});

test('a map of real places is printed with its names and sea lanes', () => {
  const countries = ['Cuba', 'Haiti'].map((name): Country => ({
    name,
    polygons: [],
    centre: [0, 0],
    radius: 1,
  }));
  expect(makeMapJson({ countries, borders: [], seaLanes: [[0, 1]] })).toEqual({
    countries: [
      { label: 'A', name: 'Cuba', polygons: [] },
      { label: 'B', name: 'Haiti', polygons: [] },
    ],
    borders: [],
    seaLanes: [['A', 'B']],
  });
});

test('with the rules for it, a line divides a country and a loop at sea is an island', async () => {
  // prettier-ignore
  const strokes = [square(100, 100), [[160, 90], [160, 310]], square(900, 600)];
  const input = [{ dividing: true, seaLanes: true }, undefined, { dividing: 'yes' }]
    .map((rules) => JSON.stringify({ strokes, rules }))
    .join('\n');
  const [divided, plain, wrong] = answersOf(await run(['draw', scratchFile(input)]));
  expect(divided).toMatchObject({
    countries: [
      { label: 'A', stroke: 0 },
      { label: 'B', stroke: 1 },
      { label: 'C', stroke: 2 },
    ],
    borders: [['A', 'B']],
    seaLanes: [['A', 'C']],
  });
  expect(plain.refused).toMatchObject([{ code: 'unfinished' }, { code: 'detached' }]);
  expect(wrong.error.message).toMatch(/rules\.dividing.*true or false/);
});
