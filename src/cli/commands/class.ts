import { randomInt } from 'node:crypto';
import { seededRandom } from '../../base/random';
import { MAX_ROSTER_BYTES, readRoster, type RosterNote, type RosterProblem } from '../../classroom/roster';
import { makeTeams } from '../../classroom/teams';
import { BadInput } from '../failure';
import { nameOf, readBytes } from '../input/file';
import { filled, print, say } from '../output';

export interface ClassFlags {
  readonly teamSize: number;
  readonly seed?: number;
  /** Counting from 1. */
  readonly columns?: readonly number[];
  readonly encoding?: string;
  readonly language?: string;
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
  'wrong-encoding': 'it is not in {encoding}. Leave out --encoding, or give another.',
};

const NOTES: Record<RosterNote, string> = {
  'encoding-guessed': 'The file is not Unicode, and was read as {encoding}. --encoding can choose another.',
  'damaged-letters': 'Letters seem damaged in {total} of the names: {names}. Save the list again as UTF-8.',
  'sheet-chosen': 'Read the sheet "{sheet}", and left out: {others}.',
  'columns-guessed':
    'Guessed the columns of a name ({columns}), as in "{name}". --columns can choose others.',
  'names-turned': 'Put first names first: "{from}" became "{to}".',
  'order-kept': 'Names such as "{name}" may have the surname first, and were kept as they are written.',
  'lines-skipped': 'Found no pupil on {total} of the lines: {lines}.',
  'part-missing': 'A first or last name is missing from {total} of the names: {names}.',
};

export async function seatClass(file: string, flags: ClassFlags): Promise<void> {
  const columns = flags.columns?.map((column) => column - 1);
  const roster = await readRoster(await readBytes(file, MAX_ROSTER_BYTES), { ...flags, columns });
  if (!roster.ok)
    throw new BadInput(
      roster.code,
      `cannot read ${nameOf(file)}: ${filled(PROBLEMS[roster.code], roster.values)}`,
    );
  const { pupils, notes } = roster;
  for (const { code, values } of notes) say(filled(NOTES[code], values));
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
