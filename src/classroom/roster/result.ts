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
  'no-sheets',
  'no-such-sheet', // sheet, sheets
  'wrong-encoding', // encoding
] as const;
export type RosterProblem = (typeof ROSTER_PROBLEMS)[number];

export type RosterNote =
  | 'encoding-guessed' // encoding
  | 'damaged-letters' // total, names
  | 'sheet-chosen' // sheet, others
  | 'columns-guessed' // columns, name
  | 'order-guessed' // columns, name
  | 'commas-between' // first, second
  | 'commas-within' // name
  | 'names-turned' // from, to
  | 'surname-guessed' // total, names
  | 'order-kept' // name
  | 'unlike-others' // total, names
  | 'part-missing'; // total, names;

/** Why a row is not a pupil. The likeliest to be wrong come first. */
export const ROSTER_REASONS = [
  'lacking', // columns
  'role', // role
  'test-account',
  'summary',
  'no-name',
  'remark',
  'repeat', // line
  'headings',
] as const;
export type RosterReason = (typeof ROSTER_REASONS)[number];

/** Whether a comma stands between two pupils, or between the parts of one pupil's row. */
export const COMMAS = ['between', 'within'] as const;
export type Commas = (typeof COMMAS)[number];

export type Values = Record<string, string | number>;

export interface Note {
  code: RosterNote;
  values: Values;
}

export interface Reason {
  code: RosterReason;
  values: Values;
}

/** A row of the list. Every row with something in it has one. */
export interface Entry {
  line: number;
  /** All its cells. */
  text: string;
  /** What the pupil is called, or would be if the row were one. */
  name: string;
  leftOut: Reason | null;
}

export interface RosterOptions {
  /** A workbook's sheet, by its name or else by its number from 1. */
  readonly sheet?: string;
  readonly commas?: Commas;
  /** The columns that make up a name, in order, counting from 0. */
  readonly columns?: readonly number[];
  /** One of ENCODINGS. Text and workbooks have no need of it. */
  readonly encoding?: string;
  /** Such as "pl" or "de-AT". It settles a close call between code pages. */
  readonly language?: string;
}

/** How the list was read, as far as there was a choice. It is told with a refusal too, so that another can be made. */
export interface Reading {
  /** Null for a workbook, and for text that came decoded. */
  encoding: string | null;
  sheets: string[];
  sheet: string | null;
  commas: Commas | null;
}

export interface Roster extends Reading {
  ok: true;
  pupils: string[];
  entries: Entry[];
  /** The columns with something in them. */
  columns: { index: number; header: string | null; sample: string }[];
  used: number[];
  notes: Note[];
}

export type RosterResult = Roster | ({ ok: false; code: RosterProblem; values: Values } & Partial<Reading>);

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
