import { expect, test } from 'vitest';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { countryFrom } from '../../../src/geometry/label';
import { nearestOnLine } from '../../../src/geometry/line';
import { unionOf } from '../../../src/geometry/outline';
import { along, distance } from '../../../src/geometry/plane';
import { frontsOf } from '../../../src/ui/battles/board/fronts';

const looksFor = (countries, familyAt) =>
  countries.map((country, at) => ({ country, crossedBy: null, pencil: { family: familyAt(at) } }));
const linesOf = ({ seams }) => seams.flatMap(({ lines, loops }) => [...lines, ...loops.flat()]);
const middlesOf = (lines) => lines.flatMap((line) => line.slice(1).map((to, at) => along(line[at], to, 0.5)));
const isOn = (lines, point) => lines.some((line) => distance(point, nearestOnLine(point, line)) < 0.2);
const ring = (x, y, width, height = width) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

test('a side strokes the whole edge of its land, and little else', () => {
  const { countries } = randomMap(40, 3);
  const fronts = frontsOf(looksFor(countries, (at) => `side ${at % 4}`));
  expect(fronts).toHaveLength(4);
  for (const front of fronts) {
    const [edge, stroked] = [middlesOf(unionOf(front.land).flat()), linesOf(front)];
    expect(edge.filter((point) => !isOn(stroked, point))).toEqual([]);
    expect(middlesOf(stroked).length).toBeLessThan(1.5 * edge.length);
  }
});

test('corners need not meet: an enemy’s border, an enclave and an island show, and an ally’s border does not', () => {
  const countries = [
    [[ring(0, 0, 200), ring(50, 50, 50).toReversed()], [ring(600, 0, 50)]],
    [[ring(200, 0, 100)]],
    [[ring(200, 100, 100)]],
    [[ring(50, 50, 50)]],
  ].map((polygons) => countryFrom(polygons));
  const stroked = linesOf(frontsOf(looksFor(countries, (at) => (at < 2 ? 'red' : 'blue')))[0]);
  const spots = { enemy: [200, 150], enclave: [50, 75], island: [600, 25], coast: [100, 0], ally: [200, 50] };
  expect(Object.keys(spots).filter((name) => isOn(stroked, spots[name]))).toEqual([
    'enemy',
    'enclave',
    'island',
    'coast',
  ]);
});
