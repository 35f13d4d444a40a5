import { InvalidArgumentError, type Command } from 'commander';
import { MAX_DIFFICULTY, PUZZLE_COUNT } from '../../classroom/puzzles';
import { makeWorksheet } from '../../classroom/worksheet';
import { numbersFrom, PUZZLES_ON_A_PAGE, type PuzzleChoice } from '../../classroom/worksheet/choice';
import { CLASSIC_RULES } from '../../game/battles/house-rules';
import { loadPrintedWords } from '../../locales/printed';
import type { PaperName } from '../../print/sizes';
import { groundFor } from '../input/ground';
import { listOf, wholeNumber } from '../option-values';
import { say } from '../output';
import { writeWhole } from '../write-whole';

export interface WorksheetOptions {
  readonly out: string;
  readonly map: string;
  readonly paper: PaperName;
  readonly language: string;
  readonly armies: number | readonly number[];
  readonly gentle: boolean;
  readonly countries: number;
  readonly puzzles?: string;
  readonly seed?: number;
  readonly difficulty?: string;
}

const DEFAULT_SEED = 1;

function numbersIn(range: string): number[] {
  const [first, last = first!, ...more] = range.split('-').map(wholeNumber(1, PUZZLE_COUNT));
  if (last < first! || more.length > 0) throw new InvalidArgumentError('Give a range as in 1-6.');
  return numbersFrom(first!, last);
}

/**
 * These options are checked here and not by Commander, since their limits come from the puzzles, which are
 * slow to load.
 */
function choiceFor({ puzzles, seed, difficulty }: WorksheetOptions, command: Command): PuzzleChoice {
  if (puzzles !== undefined && difficulty !== undefined)
    command.error('error: --difficulty makes new puzzles, so it cannot be used with --puzzles.');
  try {
    if (puzzles === undefined && (seed ?? difficulty) !== undefined) {
      const level = difficulty === undefined ? undefined : wholeNumber(1, MAX_DIFFICULTY)(difficulty);
      return { type: 'seeded', seed: seed ?? DEFAULT_SEED, difficulty: level };
    }
    const list = puzzles === 'all' ? `1-${PUZZLE_COUNT}` : (puzzles ?? `1-${PUZZLES_ON_A_PAGE}`);
    return { type: 'numbered', numbers: list === 'none' ? [] : [...new Set(listOf(numbersIn)(list).flat())] };
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    const given = puzzles === undefined ? `--difficulty ${difficulty}` : `--puzzles ${puzzles}`;
    return command.error(`error: '${given}' is invalid. ${error.message}`);
  }
}

export async function worksheet(options: WorksheetOptions, command: Command): Promise<void> {
  const { out, paper, language, armies, gentle } = options;
  const puzzles = choiceFor(options, command);
  const ground = await groundFor(options.map, options.countries, options.seed ?? DEFAULT_SEED);
  const rules = { ...CLASSIC_RULES, armies, seaLanes: true };
  const order = { ground, rules, gentle, puzzles, paper, language };
  const { bytes, pages, unprinted } = await makeWorksheet(order, loadPrintedWords);
  await writeWhole(out, bytes);
  if (unprinted.length > 0)
    say(
      `Left out names whose letters the fonts lack: ${unprinted.map((name) => JSON.stringify(name)).join(', ')}.`,
    );
  say(`Wrote ${pages} pages to ${out === '-' ? 'standard output' : out}.`);
}
