import { isObject } from '../../../base/json';
import type { Allowance } from './allowance';
import { parseJson } from '../json';
import { Unusable, type ImportNote } from '../result';
import { MAX_JSON_DEPTH, MAX_POINTS } from '../limits';
import { featuresIn, typeOf } from './geojson';
import { layerOf, type Layer } from './layer';
import { topologyLayers } from './topojson';

const [QUOTE, ESCAPE, COMMA, LIST, LIST_END, OBJECT, OBJECT_END] = [...'"\\,[]{}'].map((mark) =>
  mark.charCodeAt(0),
);
/** With one of these, a list of numbers need not be a point of an outline. */
const OTHER_POINTS = /"(topology|(multi)?(linestring|point))"/i;

/** Parsing takes up to thirty times the memory of the text, so what it would make is counted first. */
function survey(text: string, allowance: Allowance): void {
  let [values, points, depth] = [0, 0, 0];
  /** Commas since a list began, while it has held nothing but numbers. */
  let commas = NaN;
  for (let at = 0; at < text.length; at++) {
    const mark = text.charCodeAt(at);
    if (mark === COMMA) {
      values++;
      commas++;
    } else if (mark === LIST || mark === OBJECT) {
      values++;
      commas = mark === LIST ? 0 : NaN;
      if (++depth > MAX_JSON_DEPTH) throw new Unusable('not-a-map');
    } else if (mark === LIST_END || mark === OBJECT_END) {
      if (commas === 1 || commas === 2) points++;
      commas = NaN;
      depth--;
    } else if (mark === QUOTE) {
      commas = NaN;
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++)
        if (text.charCodeAt(at) === ESCAPE) at++;
    }
  }
  if (points > MAX_POINTS && !OTHER_POINTS.test(text)) allowance.points(points);
  allowance.values(values);
}

export function jsonLayers(text: string, allowance: Allowance, notes: ImportNote[]): Layer[] {
  survey(text, allowance);
  const json = parseJson(text);
  if (isObject(json) && typeOf(json) === 'topology') return topologyLayers(json, allowance, notes);
  const crs = isObject(json) ? json.crs : undefined;
  return [layerOf({ features: featuresIn(json, allowance), notes, crs })];
}
