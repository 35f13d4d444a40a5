export const MAX_PUPILS = 2000;
export const MAX_ROSTER_BYTES = 5_000_000;
/** What the sheets of a workbook, and their strings and styles, may unpack to. */
export const MAX_UNPACKED_BYTES = 30_000_000;
/** Rows with something in them: the pupils, and room for titles and footers. */
export const MAX_ROWS = 2 * MAX_PUPILS;
/** Columns further right are not looked at. */
export const MAX_COLUMNS = 256;
export const MAX_NAME_LENGTH = 200;

/** Each code is followed by its values. Lines and columns in values count from 1, as a spreadsheet's do. */
export const ROSTER_PROBLEMS = [
  'too-large', // limit, in MB
  'too-many', // limit
  'empty',
  'no-names',
  'long-name', // line, limit
  'old-excel', // an .xls file, or a workbook with a password
  'other-format', // format: ODS, PDF, ZIP, HTML…
  'not-text',
  'broken-xlsx',
  'broken-quotes', // line
  'no-such-column', // column, total
  'wrong-encoding', // encoding
] as const;
export type RosterProblem = (typeof ROSTER_PROBLEMS)[number];

export const ROSTER_NOTES = [
  'encoding-guessed', // encoding
  'damaged-letters', // total, names
  'sheet-chosen', // sheet, others
  'columns-guessed', // columns, name
  'names-turned', // from, to
  'order-kept', // name
  'lines-skipped', // total, lines
  'part-missing', // total, names
] as const;
export type RosterNote = (typeof ROSTER_NOTES)[number];

export type Values = Record<string, string | number>;

export interface Note {
  code: RosterNote;
  values: Values;
}

export interface RosterOptions {
  /** The columns that make up a name, in order, counting from 0. */
  readonly columns?: readonly number[];
  /** One of ENCODINGS. Text and workbooks have no need of it. */
  readonly encoding?: string;
  /** Such as "pl" or "de-AT". It settles a close call between code pages. */
  readonly language?: string;
}

export interface Roster {
  ok: true;
  pupils: string[];
  /** The columns with something in them. */
  columns: { index: number; header: string | null; sample: string }[];
  used: number[];
  /** Null for a workbook, and for text that came decoded. */
  encoding: string | null;
  notes: Note[];
}

export type RosterResult = Roster | { ok: false; code: RosterProblem; values: Values };

/** A row with something in it. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Thrown between the steps of reading. `readRoster` hands it on as a value. */
export class Refusal extends Error {
  constructor(
    readonly code: RosterProblem,
    readonly values: Values = {},
  ) {
    super(code);
  }
}

const MOST_LISTED = 5;
const LONGEST_QUOTE = 60;

export function listed(items: readonly string[]): string {
  const quotes = items
    .slice(0, MOST_LISTED)
    .map((item) => (item.length > LONGEST_QUOTE ? `${item.slice(0, LONGEST_QUOTE)}…` : item));
  return [...quotes, ...(items.length > MOST_LISTED ? ['…'] : [])].join('; ');
}
