import { changedMap } from '../../../src/geometry/changes';
import { readDrawing, type DrawingOptions } from '../../../src/geometry/drawing';
import { countryFrom } from '../../../src/geometry/label';
import {
  EMPTY_MAP,
  letterIn,
  type Pair,
  type Point,
  type Ring,
  type SheetMap,
} from '../../../src/geometry/map';

export interface Sheet {
  map: SheetMap;
  /** "added", "cut from A" or a refusal's code, for each stroke. */
  outcomes: string[];
}

/** Draws strokes on a map, by default under `dividing`. */
export function drawnOn(start: SheetMap, strokes: readonly Point[][], options: DrawingOptions = {}): Sheet {
  let map = start;
  const outcomes = strokes.map((stroke) => {
    const read = readDrawing(map, stroke, { dividing: true, ...options });
    if (!read.ok) return read.code;
    map = changedMap(map, { type: 'draw', ...read.value });
    return read.value.cut ? `cut from ${letterIn(map, read.value.cut.from)}` : 'added';
  });
  return { map, outcomes };
}

/** A map of countries in one piece each, with exactly these outlines. */
export function mapOf(outlines: readonly Ring[], borders: Pair[] = [], seaLanes: Pair[] = []): SheetMap {
  return { ...EMPTY_MAP, countries: outlines.map((ring) => countryFrom([[ring]])), borders, seaLanes };
}

export const rectangle = (x: number, y: number, width: number, height = width): Ring => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

/** Pairs as "AB AC", in order. */
export const lettered = (map: SheetMap, pairs: readonly Pair[] = map.borders): string =>
  pairs
    .map((pair) =>
      pair
        .map((end) => letterIn(map, end))
        .sort()
        .join(''),
    )
    .sort()
    .join(' ');
