import { randomInt } from 'node:crypto';
import { seededRandom } from '../../base/random';
import {
  MAX_ROSTER_BYTES,
  readRoster,
  type RosterNote,
  type RosterOptions,
  type RosterProblem,
  type RosterReason,
} from '../../classroom/roster';
import { makeTeams } from '../../classroom/teams';
import { BadInput } from '../failure';
import { nameOf, readBytes } from '../input/file';
import { filled, print, say } from '../output';

export interface ClassFlags extends RosterOptions {
  readonly teamSize: number;
  readonly seed?: number;
  /** Counting from 1. */
  readonly columns?: readonly number[];
}

const SAVE_AGAIN = 'Save the list as .xlsx or CSV, or copy the names into a text file, one a line.';

const PROBLEMS: Record<RosterProblem, string> = {
  'too-large': 'it holds more than {limit} MB. Save only the names.',
  'too-many': 'it has more than {limit} pupils. Split it into classes.',
  empty: 'it is empty.',
  'no-names': 'no names were found in it. Head their column "Name", or give --columns.',
  'long-name': 'the name on line {line} has more than {limit} characters. Give each pupil a line.',
  'old-excel': `it is an old Office file (.xls or .doc), or has a password. ${SAVE_AGAIN}`,
  'other-format': `its format is {format}. ${SAVE_AGAIN}`,
  'not-text': `it is binary data, not text or a workbook. ${SAVE_AGAIN}`,
  'broken-xlsx': 'the workbook is damaged or cut short. Save or download it again.',
  'broken-quotes': 'the quotation marks on line {line} do not pair up. Close or remove them.',
  'no-such-column': 'it has no column {column}, only {total}.',
  'no-sheets': 'it is not a workbook, so it has no sheets. Leave out --sheet.',
  'no-such-sheet': 'it has no sheet "{sheet}", only: {sheets}.',
  'wrong-encoding': 'it is not in {encoding}. Leave out --encoding, or give another.',
};

const NOTES: Record<RosterNote, string> = {
  'encoding-guessed': 'The file is not Unicode, and was read as {encoding}. --encoding can choose another.',
  'damaged-letters': 'Letters seem damaged in {total} of the names: {names}. Save the list again as UTF-8.',
  'sheet-chosen': 'Read the sheet "{sheet}", and left out: {others}. --sheet can choose another.',
  'columns-guessed':
    'Guessed the columns of a name ({columns}), as in "{name}". --columns can choose others.',
  'names-turned': 'Put first names first: "{from}" became "{to}".',
  'order-kept': 'Names such as "{name}" may have the surname first, and were kept as they are written.',
  'order-guessed':
    'The order of the names is a guess (columns {columns}), as in "{name}". --columns can choose another.',
  'surname-guessed': 'Guessed where the surname ends in {total} of the names: {names}.',
  'commas-between':
    'Guessed that "{first}" and "{second}" are two pupils. If they are one, give --commas within.',
  'commas-within': 'Guessed that "{name}" is one pupil. If each comma starts another, give --commas between.',
  'unlike-others': 'Kept {total} whose rows lack what the others have: {names}.',
  'part-missing': 'A first or last name is missing from {total} of the names: {names}.',
};

/** A row of known headings goes without saying. */
const REASONS: Record<Exclude<RosterReason, 'headings'>, string> = {
  remark: 'it looks like a title, a heading or a remark',
  'no-name': 'it has no name',
  summary: 'it looks like a total or an average',
  lacking: 'it lacks what the other rows have (columns: {columns})',
  role: 'its role is "{role}"',
  'test-account': 'it looks like a test account',
  repeat: 'it is the pupil of line {line} again',
};

export async function seatClass(file: string, flags: ClassFlags): Promise<void> {
  const columns = flags.columns?.map((column) => column - 1);
  const roster = await readRoster(await readBytes(file, MAX_ROSTER_BYTES), { ...flags, columns });
  if (!roster.ok)
    throw new BadInput(
      roster.code,
      `cannot read ${nameOf(file)}: ${filled(PROBLEMS[roster.code], roster.values)}`,
    );
  const { pupils, entries, notes } = roster;
  for (const { code, values } of notes) say(filled(NOTES[code], values));
  for (const { line, name, leftOut } of entries)
    if (leftOut && leftOut.code !== 'headings')
      say(`Left out line ${line}, "${name}": ${filled(REASONS[leftOut.code], leftOut.values)}.`);
  if (pupils.length < 2)
    throw new BadInput(
      'too-few',
      `a game needs two pupils, and ${nameOf(file)} has only "${pupils[0]}". Give each pupil a line.`,
    );

  const random = seededRandom(flags.seed ?? randomInt(2 ** 32));
  const teams = makeTeams(pupils.length, flags.teamSize, random).map((team) => team.map((at) => pupils[at]));
  const tables = Array.from({ length: teams.length / 2 }, (_, at) => ({
    sides: teams.slice(2 * at, 2 * at + 2),
  }));
  await print(JSON.stringify({ pupils, tables }));
}
