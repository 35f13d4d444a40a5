import * as v from 'valibot';
import type { SheetMap } from '../geometry/map';
import { mapSchema } from '../geometry/map-schema';
import { envelope, parseDocument, titleSchema, type Parsed } from './format';

export interface KeptMap {
  readonly title: string;
  readonly map: SheetMap;
}

const keptMapSchema = v.object({
  title: titleSchema,
  map: v.pipe(
    mapSchema,
    v.check(({ countries }) => countries.length > 0),
  ),
});

export function makeKeptMap({ title, map }: KeptMap): object {
  return envelope('map', { title, map });
}

export function parseKeptMap(data: unknown): Parsed<KeptMap> {
  return parseDocument('map', keptMapSchema, data);
}
