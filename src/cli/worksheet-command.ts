import { InvalidArgumentError, type Command } from 'commander';
import { MAX_ARMIES } from '../game/battles/house-rules';
import { MAX_COUNTRIES } from '../geometry/map';
import { PRINTED_LANGUAGES } from '../locales/printed';
import { PAPER_NAMES } from '../print/sizes';
import type { WorksheetOptions } from './commands/worksheet';
import { choiceOf, listOf, wholeNumber } from './option-values';

const HELP = `
Examples:
  paper-battles worksheet --map chain --armies 10 --gentle --out first.pdf
  paper-battles worksheet --map "South America" --paper letter --puzzles 7-12 --out atlas.pdf
  paper-battles worksheet --map blank --language de --seed 42 --difficulty 3 --out neu.pdf`;

const inAnyCase = (choices: readonly string[]) => (text: string) => choiceOf(choices)(text.toLowerCase());

function armies(text: string): number | number[] {
  const numbers = listOf(wholeNumber(1, MAX_ARMIES))(text);
  if (numbers.length > 2) throw new InvalidArgumentError('Give one number, or one for each of two players.');
  return numbers.length === 1 ? numbers[0]! : numbers;
}

export function addWorksheetCommand(program: Command): void {
  program
    .command('worksheet')
    .description('make a PDF to photocopy: a map with score boxes, puzzles, the rules and last the answers')
    .requiredOption('--out <file>', 'the PDF to write, or - for standard output')
    .option(
      '--map <name|file>',
      'a gallery map; random; blank, for squared paper; or a file of GeoJSON, TopoJSON, a kept map, a saved game, or the output of draw or import',
      'random',
    )
    .option('--paper <size>', PAPER_NAMES.join(' or '), inAnyCase(PAPER_NAMES), 'a4')
    .option('--language <code>', PRINTED_LANGUAGES.join(', '), inAnyCase(PRINTED_LANGUAGES), 'en')
    .option('--armies <number>', "for each player, or Red's and Blue's as in 80,100", armies, 100)
    .option('--gentle', 'say counters and captures, not armies and attacks', false)
    .option('--countries <number>', 'on a random or blank map', wholeNumber(1, MAX_COUNTRIES), 20)
    .option('--puzzles <list>', 'numbered puzzles, as in 1-4,9,12, or all, or none (default: 1-6)')
    .option(
      '--seed <number>',
      'for the random map, and for new puzzles unless --puzzles is given',
      wholeNumber(0, 2 ** 32 - 1),
    )
    .option('--difficulty <number>', 'of new puzzles (default: rising from 1)')
    .addHelpText('after', HELP)
    .action(async (options: WorksheetOptions, command: Command) =>
      (await import('./commands/worksheet')).worksheet(options, command),
    );
}
