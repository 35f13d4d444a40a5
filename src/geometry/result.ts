import type { Country } from './map';

export type StrokeRefusal =
  | 'tap'
  | 'unfinished'
  | 'detached'
  | 'corner'
  | 'on-land'
  | 'too-small'
  | 'sliver'
  | 'off-sheet'
  | 'sheet-full'
  | 'too-many'
  | 'too-long'
  | 'scribble';

export type StrokeResult =
  { ok: true; country: Country; neighbours: number[] } | { ok: false; code: StrokeRefusal };

export function refused(code: StrokeRefusal): StrokeResult {
  return { ok: false, code };
}
