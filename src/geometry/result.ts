import type { Country } from './map';

export const STROKE_REFUSALS = [
  'tap',
  'unfinished',
  'detached',
  'corner',
  'on-land',
  'too-small',
  'sliver',
  'off-sheet',
  'sheet-full',
  'too-many',
  'too-long',
  'scribble',
] as const;

export type StrokeRefusal = (typeof STROKE_REFUSALS)[number];

export type StrokeResult =
  { ok: true; country: Country; neighbours: number[] } | { ok: false; code: StrokeRefusal };

export function refused(code: StrokeRefusal): StrokeResult {
  return { ok: false, code };
}
