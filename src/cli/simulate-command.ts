import { Option, type Command } from 'commander';
import { SIEGE_LEVELS } from '../ai/siege/levels';
import {
  CLASSIC_RULES,
  ENDINGS,
  FIRST_ATTACKS,
  MAX_ARMIES,
  TEAM_ARMIES,
  TIE_BREAKS,
} from '../game/battles/house-rules';
import { LEVELS, MAX_SEATS, MIN_SEATS } from '../game/match/table';
import { DIFFICULTIES, PACKS } from '../game/powers/nations';
import { ATTACKER_LOSSES, DEFAULT_RULES, MAX_PLAYERS } from '../game/powers/state';
import { PLAIN_RULES } from '../game/siege/state';
import { MAX_COUNTRIES } from '../geometry/map';
import { DEFAULT_GAMES, DEFAULT_SIEGE_GAMES, MAX_GAMES } from './limits';
import { choice, choiceOf, listOf, seedNumber, trueOrFalse, wholeNumber } from './option-values';
import type { BattlesFlags } from './simulation/battles';
import type { PowersFlags } from './simulation/powers';
import type { SiegeFlags } from './simulation/siege';

/** A game of `simulate`, with the options that all of them take. */
function addGame(
  simulate: Command,
  name: string,
  mostPlayers = MAX_SEATS,
  usualPlayers = MIN_SEATS,
  usualGames = DEFAULT_GAMES,
): Command {
  return simulate
    .command(name)
    .option('--games <number>', 'how many games to play', wholeNumber(1, MAX_GAMES), usualGames)
    .option('--seed <number>', 'the same seed gives the same games', seedNumber, 1)
    .option('--players <number>', 'how many play', wholeNumber(MIN_SEATS, mostPlayers), usualPlayers)
    .option('--json', 'print one line of JSON instead of a table');
}

function levelsOption(levels: readonly string[]): Option {
  return new Option('--levels <list>', `one for all, or one a seat with commas: ${levels.join(', ')}`)
    .argParser(listOf(choiceOf(levels)))
    .default(['fair']);
}

function checkSeatList(command: Command, name: string, values: readonly unknown[], players: number): void {
  if ([1, players].includes(values.length)) return;
  command.error(`error: --${name} needs one value, or one for each of the ${players} players.`);
}

function addBattles(simulate: Command): void {
  const rules = CLASSIC_RULES;
  addGame(simulate, 'battles')
    .description('play Battles on random maps, each player alone and the first seat first')
    .addOption(levelsOption(LEVELS))
    .option(
      '--countries <number>',
      'the size of each map (default: 10 a player)',
      wholeNumber(2, MAX_COUNTRIES),
    )
    .option(
      '--armies <list>',
      'one number for all, or one a seat with commas',
      listOf(wholeNumber(1, MAX_ARMIES)),
      [rules.armies].flat(),
    )
    .addOption(choice('--ending <rule>', 'when the fight ends', ENDINGS, rules.ending))
    .addOption(choice('--first-attack <rule>', 'who attacks first', FIRST_ATTACKS, rules.firstAttack))
    .addOption(choice('--tie-break <rule>', 'what decides equal counts', TIE_BREAKS, rules.tieBreak))
    .addOption(choice('--team-armies <rule>', 'the armies of unequal teams', TEAM_ARMIES, rules.teamArmies))
    .option(
      '--allies-combine <true|false>',
      'whether team-mates attack together',
      trueOrFalse,
      rules.alliesCombine,
    )
    .option('--sea-lanes <true|false>', 'whether lanes make neighbours', trueOrFalse, rules.seaLanes)
    .option('--fair-start', 'give the second of two players the extra armies that make the game even')
    .action(async (flags: BattlesFlags, command: Command) => {
      if (flags.fairStart && flags.players !== 2) command.error('error: --fair-start is for two players.');
      for (const name of ['levels', 'armies'] as const)
        checkSeatList(command, name, flags[name], flags.players);
      const { battlesSimulation } = await import('./simulation/battles');
      await (await import('./commands/simulate')).simulate(battlesSimulation(flags), flags);
    });
}

function addPowers(simulate: Command): void {
  const { attackerLoses, defenderLosesBuilding } = DEFAULT_RULES;
  addGame(simulate, 'powers', MAX_PLAYERS, MAX_PLAYERS)
    .description("play Powers, with a pack's nations dealt to the seats at random")
    .addOption(choice('--pack <pack>', 'the nations', PACKS, 'base'))
    .option('--difficulty <number>', 'how hard the goals are', wholeNumber(1, DIFFICULTIES.length), 2)
    .addOption(
      choice('--attacker-loses <units>', 'what a failed attack costs', ATTACKER_LOSSES, attackerLoses),
    )
    .option(
      '--defender-loses-building <true|false>',
      'whether a failed attack destroys a building',
      trueOrFalse,
      defenderLosesBuilding,
    )
    .action(async (flags: PowersFlags) => {
      const { powersSimulation } = await import('./simulation/powers');
      await (await import('./commands/simulate')).simulate(powersSimulation(flags), flags);
    });
}

function addSiege(simulate: Command): void {
  addGame(simulate, 'siege', MAX_SEATS, MIN_SEATS, DEFAULT_SIEGE_GAMES)
    .description('play Siege, the odd seats against the even ones and the first seat first')
    .addOption(levelsOption(SIEGE_LEVELS))
    .option('--volcano', 'play with the volcano')
    .option('--vikings', 'play with the vikings')
    .option(
      '--crossing-loses <true|false>',
      'whether a fireball that crosses a base ends the game',
      trueOrFalse,
      PLAIN_RULES.crossingLoses,
    )
    .action(async (flags: SiegeFlags, command: Command) => {
      checkSeatList(command, 'levels', flags.levels, flags.players);
      const { siegeSimulation } = await import('./simulation/siege');
      await (await import('./commands/simulate')).simulate(await siegeSimulation(flags), flags);
    });
}

export function addSimulateCommand(program: Command): void {
  const simulate = program
    .command('simulate')
    .description('play the computer against itself and count the wins');
  addBattles(simulate);
  addPowers(simulate);
  addSiege(simulate);
}
