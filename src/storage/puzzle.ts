import * as v from 'valibot';
import { whole } from '../base/schema';
import { MAX_COUNTRIES, type SheetMap } from '../geometry/map';
import { mapSchema } from '../geometry/map-schema';
import { envelope, parseDocument, titleSchema, type Parsed } from './format';

/** In a country or a reserve. The solver rates every amount, so this is lower than a game's limit. */
export const MAX_PUZZLE_ARMIES = 1000;

/** Where this device keeps its solved puzzles, and the position in the editor. */
export const PROGRESS_KEY = 'paper-battles-puzzles';
export const EDITOR_KEY = 'paper-battles-puzzle-editor';

const side = whole(0, 1);
const reserve = whole(0, MAX_PUZZLE_ARMIES);
const holding = v.nullable(v.strictTuple([side, whole(1, MAX_PUZZLE_ARMIES)]));

const puzzleSchema = v.pipe(
  v.object({
    title: titleSchema,
    gentle: v.boolean(),
    map: mapSchema,
    holdings: v.pipe(v.array(holding), v.minLength(1), v.maxLength(MAX_COUNTRIES)),
    reserves: v.strictTuple([reserve, reserve]),
    mover: side,
  }),
  v.forward(
    v.check(({ map, holdings }) => holdings.length === map.countries.length),
    ['holdings'],
  ),
);

/** A position that a teacher has set up. It carries no answer: whoever opens it proves it again. */
export type SetPuzzle = Omit<v.InferOutput<typeof puzzleSchema>, 'map'> & { readonly map: SheetMap };

export function makePuzzle({ title, gentle, map, holdings, reserves, mover }: SetPuzzle): object {
  return envelope('puzzle', { title, gentle, map, holdings, reserves, mover });
}

export function parsePuzzle(data: unknown): Parsed<SetPuzzle> {
  return parseDocument('puzzle', puzzleSchema, data);
}

const progressSchema = v.object({ solved: v.array(whole(1, 10_000)), gentle: v.boolean() });

/** The numbered puzzles that were solved on this device, and how it words them. */
export type PuzzleProgress = v.InferOutput<typeof progressSchema>;

export function makeProgress({ solved, gentle }: PuzzleProgress): object {
  return envelope('puzzle-progress', { solved, gentle });
}

export function parseProgress(data: unknown): Parsed<PuzzleProgress> {
  return parseDocument('puzzle-progress', progressSchema, data);
}
