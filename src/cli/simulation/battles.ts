import { simulateGame } from '../../ai/battles/player/simulate';
import type { HouseRules } from '../../game/battles/house-rules';
import { COUNTRIES_PER_PLAYER } from '../../game/battles/setup';
import type { Level } from '../../game/match/table';
import type { SimulateFlags } from '../commands/simulate';
import type { Simulation } from './run';

export interface BattlesFlags extends SimulateFlags, Omit<HouseRules, 'armies'> {
  /** Like `armies`, one for everybody or one for each seat. */
  readonly levels: readonly Level[];
  readonly armies: readonly number[];
  readonly countries?: number;
}

export function battlesSimulation(flags: BattlesFlags): Simulation {
  const { players, countries = COUNTRIES_PER_PLAYER * players } = flags;
  const bySeat = <Item>(items: readonly Item[]): Item[] =>
    Array.from({ length: players }, (_, seat) => items[seat] ?? items[0]!);
  const { ending, firstAttack, tieBreak, alliesCombine, teamArmies, seaLanes } = flags;
  const armies = bySeat(flags.armies);
  const rules = {
    armies,
    ending,
    firstAttack,
    tieBreak,
    alliesCombine,
    teamArmies,
    seaLanes,
    ...(flags.fairStart && { fairStart: true }),
  };
  const levels = bySeat(flags.levels);
  return { seats: levels, play: (seed) => simulateGame({ players, countries, rules, levels }, seed) };
}
