import { simulatePowers } from '../../ai/powers/simulate';
import { NEWEST_EDITION } from '../../game/powers/editions';
import type { Difficulty, Pack } from '../../game/powers/nations';
import { TURN_LIMIT, type PowersRules, type PowersState } from '../../game/powers/state';
import type { SimulateFlags } from '../commands/simulate';
import type { Simulation } from './run';

export interface PowersFlags extends SimulateFlags, PowersRules {
  readonly pack: Pack;
  readonly difficulty: Difficulty;
}

const SPELLINGS: Readonly<Record<string, string>> = { usa: 'USA', and: 'and' };

/** A nation's id is its English name in lower case, with hyphens. */
function englishName(id: string): string {
  return id
    .split('-')
    .map((word) => SPELLINGS[word] ?? word[0]!.toUpperCase() + word.slice(1))
    .join(' ');
}

/** The digest covers what happened in a game. It leaves out passes, and what the state only copies from the edition. */
function withoutCardData(state: PowersState): unknown {
  const players = state.players.map((player) => ({
    ...player,
    regions: player.regions.map((region) => ({ ...region, printed: undefined })),
  }));
  return {
    ...state,
    edition: undefined,
    players,
    events: state.events.filter(({ type }) => type !== 'pass'),
  };
}

export function powersSimulation(
  flags: Omit<PowersFlags, 'games' | 'seed'>,
  edition = NEWEST_EDITION,
): Simulation {
  const { players, pack, difficulty, attackerLoses, defenderLosesBuilding } = flags;
  const nations = edition.packs[pack];
  const rules = { attackerLoses, defenderLosesBuilding };
  const options = { edition: edition.number, nations, players, difficulty, rules };
  return {
    seats: Array<string>(players).fill('computer'),
    nations: nations.map(({ id }) => englishName(id)),
    turnLimit: TURN_LIMIT,
    play(seed) {
      const final = simulatePowers(options, seed);
      const dealt = final.players.map(({ nation }) => englishName(nation));
      return { final: withoutCardData(final), winners: final.winners, turns: final.turn, nations: dealt };
    },
  };
}
