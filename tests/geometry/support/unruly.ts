import { below, between, pick, type Random } from '../../../src/base/random';
import { SHEET, type Country, type Point } from '../../../src/geometry/map';
import { readStroke, type StrokeResult } from '../../../src/geometry/stroke';
import { faultsOf } from './faults';
import { box, circle, placed, sampled, shaky } from './pencil';

type Maker = (random: Random, at: Point, size: number, countries: readonly Country[]) => Point[];

const blob: Maker = (random, at, size) => {
  const [lobes, depth] = [2 + below(random, 6), between(random, 0, 0.5)];
  const outline = circle(0, 0, 1, between(random, 0.6, 1.3)).map(([x, y]): Point => {
    const radius = 1 + depth * Math.sin(lobes * Math.atan2(y, x));
    return [x * radius, y * radius];
  });
  return shaky(random, placed(outline, [0, 0], at, between(random, 0, 7), size), size / 40);
};

const wander: Maker = (random, at, size) => {
  const near = (): Point => [at[0] + between(random, -size, size), at[1] + between(random, -size, size)];
  return sampled(Array.from({ length: below(random, pick(random, [4, 8, 40])) }, near), 9);
};

const figureOfEight: Maker = (random, at, size) => {
  const eight = circle(0, 0, 1).map(([x, y]): Point => [x, x * y]);
  return placed(eight, [0, 0], at, between(random, 0, 7), size);
};

/** Exactly shared edges and corners are what clipping libraries like least. */
const gridSquare: Maker = (random, [x, y]) =>
  box(
    50 * Math.round(x / 50),
    50 * Math.round(y / 50),
    50 * (1 + below(random, 3)),
    50 * (1 + below(random, 3)),
  );

const retrace: Maker = (random, at, size, countries) => {
  if (countries.length === 0) return blob(random, at, size, countries);
  return shaky(random, pick(random, pick(random, countries).polygons[0]!), pick(random, [0, 0.02, 3, 12]));
};

const coastToCoast: Maker = (random, at, size, countries) => {
  const bend = wander(random, at, size, countries).slice(0, 20);
  return shaky(random, sampled([at, ...bend.slice(-1), somewhere(random, countries.slice(-2))], 8), 2);
};

const MAKERS = [blob, blob, blob, wander, figureOfEight, gridSquare, retrace, coastToCoast];

function somewhere(random: Random, countries: readonly Country[]): Point {
  if (countries.length > 0 && random() < 0.8) return pick(random, pick(random, countries).polygons[0]![0]!);
  return [between(random, -50, SHEET.width + 50), between(random, -50, SHEET.height + 50)];
}

export function unrulyStroke(
  random: Random,
  countries: readonly Country[],
): { stroke: Point[]; zoom: number } {
  const zoom = pick(random, [1, 1, 1, 0.5, 3, 12]);
  const size = pick(random, [15, 60, 60, 120, 120, 300]) / zoom;
  return { stroke: pick(random, MAKERS)(random, somewhere(random, countries), size, countries), zoom };
}

export interface Turn {
  stroke: Point[];
  zoom: number;
  result: StrokeResult;
  faults: string[];
}

/** Plays strokes of every kind, sensible or not, onto one sheet, and checks the map after each. */
export function* unrulyGame(random: Random, strokes: number): Generator<Turn> {
  let countries: readonly Country[] = Object.freeze([]);
  for (let turn = 0; turn < strokes; turn++) {
    const { stroke, zoom } = unrulyStroke(random, countries);
    // Everything passed in is frozen, so a stroke that changed anything would throw.
    const result = readStroke(countries, frozen(stroke), { zoom });
    yield { stroke, zoom, result, faults: result.ok ? faultsOf(countries, result, zoom) : [] };
    if (result.ok) countries = Object.freeze([...countries, frozen(result.country)]);
  }
}

export function frozen<T extends object>(value: T): T {
  if (Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) if (typeof part === 'object') frozen(part);
  return Object.freeze(value);
}
