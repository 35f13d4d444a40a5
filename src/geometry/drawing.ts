import type { Addition } from './changes';
import type { Point, SheetMap } from './map';
import { readStroke, type StrokeRefusal } from './stroke';

export interface DrawingOptions {
  /** 1 with the whole sheet on a tablet. */
  readonly zoom?: number;
  /** The house rules of these names. */
  readonly dividing?: boolean;
  readonly seaLanes?: boolean;
}

export type DrawingResult = { ok: true; value: Addition } | { ok: false; code: StrokeRefusal };

/** Reads a stroke as one player's attempt at a country. */
export function readDrawing(map: SheetMap, stroke: readonly Point[], options: DrawingOptions): DrawingResult {
  const read = readStroke(map.countries, stroke, options);
  return read.ok ? { ok: true, value: { country: read.country, neighbours: read.neighbours } } : read;
}
