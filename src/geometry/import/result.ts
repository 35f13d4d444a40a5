import type { MultiPolygon, SheetMap } from '../map';
import { MAX_LISTED } from './tolerances';

export type ImportProblem =
  | 'too-large'
  | 'too-detailed'
  | 'too-tangled'
  | 'empty'
  | 'archive'
  | 'bad-archive'
  | 'no-map-inside'
  | 'swells'
  | 'too-complex'
  | 'unknown-format'
  | 'broken-xml'
  | 'bad-shapefile'
  | 'only-links'
  | 'broken-json'
  | 'not-a-map'
  | 'bad-coordinates'
  | 'bad-topology'
  | 'no-polygons'
  | 'too-many'
  | 'no-such-object'
  | 'no-such-value'
  | 'nothing-chosen'
  | 'no-such-field';

export type ImportNoteCode =
  | 'code-page'
  | 'object-chosen'
  | 'object-ignored'
  | 'unread'
  | 'no-table'
  | 'links'
  | 'scenery'
  | 'clipped'
  | 'no-area'
  | 'pins'
  | 'only'
  | 'grouped'
  | 'merged'
  | 'namesakes'
  | 'unnamed'
  | 'y-up'
  | 'y-down'
  | 'mended'
  | 'specks'
  | 'moved'
  | 'shrunk'
  | 'enlarged'
  | 'tiny'
  | 'unseen-borders'
  | 'short-borders'
  | 'overlaps'
  | 'covered';

export type Values = Record<string, string | number>;

export interface ImportNote {
  readonly code: ImportNoteCode;
  readonly values: Values;
}

/** What else could be asked of a file. Each grouping and each part makes a map that fits, of `count` countries. */
export interface Choices {
  objects: string[];
  /** The layer that was used. */
  object?: string;
  nameFields: { field: string; example: string }[];
  /** The field that was used. */
  nameField?: string;
  groupings: { field: string; count: number }[];
  parts: { field: string; values: { value: string; count: number }[] }[];
}

export type ImportResult = { choices: Choices } & (
  { ok: true; map: SheetMap; notes: ImportNote[] } | { ok: false; code: ImportProblem; values: Values }
);

export interface ImportOptions {
  /** A TopoJSON object, or a file in an archive. */
  readonly object?: string;
  readonly nameField?: string;
  /** Features with the same value in this field are one country. */
  readonly groupBy?: string;
  /** Only features with these values are used. */
  readonly only?: readonly { field: string; value: string }[];
}

/** A country on its way from the file to the sheet. */
export interface Place {
  readonly name?: string;
  /** What a note calls it until it has a letter: its name, or else its position in the file. */
  readonly title: string;
  readonly polygons: MultiPolygon;
}

/** Carries a problem up from deep inside a file. `importMap` turns it into a value. */
export class Unusable extends Error {
  constructor(
    readonly code: ImportProblem,
    readonly values: Values = {},
  ) {
    super(code);
  }
}

export function listOf(names: readonly string[]): string {
  return [...names.slice(0, MAX_LISTED), ...(names.length > MAX_LISTED ? ['…'] : [])].join(', ') || '—';
}

/** A note about these places, if there are any. */
export function noteOn(code: ImportNoteCode, places: readonly Pick<Place, 'title'>[]): ImportNote[] {
  const values = { total: places.length, names: listOf(places.map(({ title }) => title)) };
  return places.length > 0 ? [{ code, values }] : [];
}
