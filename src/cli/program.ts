import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { ENCODINGS } from '../base/encodings';
import { COMMAS, MAX_COLUMNS, MAX_PUPILS } from '../classroom/roster/result';
import type { ImportOptions } from '../geometry/import';
import { LOG_LEVELS } from '../server/log';
import type { ClassFlags } from './commands/class';
import type { ServeOptions } from './commands/serve';
import { addComputerCommands } from './computer-commands';
import { DEFAULT_PORT, formatCount, MAX_RECORD_LENGTH, MAX_STROKES } from './limits';
import { choiceOf, listOf, oneMoreValue, wholeNumber } from './option-values';
import { addSimulateCommand } from './simulate-command';
import { addWorksheetCommand } from './worksheet-command';

const HELP_FLAGS = ['-h', '--help'];

const EXIT_HELP = `
Results go to standard output and messages to standard error.
Exit status: 0 on success, 1 for bad input, 2 for a wrong call.`;

const DRAW_HELP = `
Each line holds up to ${formatCount(MAX_STROKES)} strokes in up to ${formatCount(MAX_RECORD_LENGTH)} characters, and is
answered with one line: a map, or {"error":{"code":"…","message":"…"}}.

Example:
  echo '{"strokes":[[[100,100],[300,110],[290,280],[105,290],[101,104]]]}' | paper-battles draw -`;

/** Each command is imported when it is called, so none pays for the libraries of another. */
function makeProgram(): Command {
  const program = new Command('paper-battles')
    .description(description)
    .version(version, '-V, --version', 'print the version')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see what can be given.')
    .addHelpText('afterAll', EXIT_HELP)
    .exitOverride();

  program
    .command('serve')
    .description('serve the game and its rooms, and print its address (the default command)')
    .option(
      '-p, --port <number>',
      `the port, or 0 for any free one (default: ${DEFAULT_PORT}, or the next that is free)`,
      wholeNumber(0, 65535),
    )
    .option('--lan', 'let other devices on the network in, and print a QR code for them')
    .addOption(
      new Option(
        '--database <file|url>',
        "an SQLite file or a postgres:// URL (default: a file in the user's data folder)",
      ).env('PAPER_BATTLES_DATABASE'),
    )
    .option('--base <folder>', 'serve everything below this folder of the address', '/')
    .option('--behind-proxy', 'believe the X-Forwarded headers of one reverse proxy')
    .option(
      '--log <level>',
      'info, warn or off (default: warn at a terminal, else info)',
      choiceOf(LOG_LEVELS),
    )
    .action(async (options: ServeOptions) => (await import('./commands/serve')).serve(options));

  program
    .command('draw')
    .description('play strokes onto an empty sheet and print the map that they make')
    .argument('<file>', 'JSON Lines of {"strokes":[…]}, or - for standard input')
    .addHelpText('after', DRAW_HELP)
    .action(async (file: string) => (await import('./commands/draw')).draw(file));

  program
    .command('import')
    .description(
      'read GeoJSON, TopoJSON, KML, a zipped shapefile, SVG, or a JPEG or PNG picture, and print it as a map',
    )
    .argument('<file>', 'a map of up to 200 countries, or - for standard input')
    .option(
      '--object <name>',
      'the TopoJSON object, or the layer of a zip (default: the one with the most countries that fit)',
    )
    .option('--name-field <field>', 'the property that holds the names (default: the likeliest)')
    .option('--group-by <field>', 'make one country of the features that agree in this property')
    .option('--only <field=value>', 'use only the features with this value; may be repeated', oneMoreValue)
    .action(async (file: string, options: ImportOptions) =>
      (await import('./commands/import')).importFile(file, options),
    );

  program
    .command('class')
    .description('read a class list and seat the pupils at tables')
    .argument('<roster>', 'CSV, TSV, xlsx or one name a line, or - for standard input')
    .option('--team-size <number>', 'pupils to a side', wholeNumber(1, MAX_PUPILS), 1)
    .option('--seed <number>', 'the same seed gives the same tables', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option(
      '--columns <list>',
      'the columns of a name, from 1, such as 3,2',
      listOf(wholeNumber(1, MAX_COLUMNS)),
    )
    .option('--sheet <name>', 'a workbook’s sheet, by name or by number from 1')
    .option('--commas <place>', 'between pupils, or within one pupil’s name', choiceOf(COMMAS))
    .option('--encoding <name>', `one of ${ENCODINGS.join(', ')}`, choiceOf(ENCODINGS))
    .option('--language <code>', 'the language of the names, such as pl, as a hint for the code page')
    .action(async (file: string, flags: ClassFlags) =>
      (await import('./commands/class')).seatClass(file, flags),
    );

  addComputerCommands(program);
  addSimulateCommand(program);
  addWorksheetCommand(program);
  return program;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = makeProgram();
  // Commander's own default command would take a misspelt command for an argument of `serve`.
  const [first] = args;
  const namesNoCommand =
    (first === undefined || (first.startsWith('-') && !HELP_FLAGS.includes(first))) &&
    !program.commands.some((command) => args.includes(command.name()));
  await program.parseAsync(namesNoCommand ? ['serve', ...args] : args, { from: 'user' });
}
