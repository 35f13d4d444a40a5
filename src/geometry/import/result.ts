import type { MultiPolygon, SheetMap } from '../map';
import { MAX_LISTED } from './tolerances';

export type ImportProblem =
  | 'too-large'
  | 'too-detailed'
  | 'too-tangled'
  | 'empty'
  | 'archive'
  | 'not-json'
  | 'broken-json'
  | 'not-a-map'
  | 'bad-coordinates'
  | 'bad-topology'
  | 'no-polygons'
  | 'too-many'
  | 'no-such-object'
  | 'no-such-field';

export type ImportNoteCode =
  | 'code-page'
  | 'object-chosen'
  | 'object-ignored'
  | 'no-area'
  | 'unnamed'
  | 'y-up'
  | 'y-down'
  | 'mended'
  | 'specks'
  | 'moved'
  | 'shrunk'
  | 'enlarged'
  | 'unseen-borders'
  | 'short-borders'
  | 'overlaps'
  | 'covered';

export type Values = Record<string, string | number>;

export interface ImportNote {
  readonly code: ImportNoteCode;
  readonly values: Values;
}

export type ImportResult =
  { ok: true; map: SheetMap; notes: ImportNote[] } | { ok: false; code: ImportProblem; values: Values };

export interface ImportOptions {
  readonly object?: string;
  readonly nameField?: string;
}

/** A country on its way from the file to the sheet. */
export interface Place {
  readonly name?: string;
  /** What a note calls it: its name, or else its position in the file. */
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
