import { accepted } from '../../../base/outcome';
import { seededRandom } from '../../../base/random';
import { verdictOf } from '../../../game/battles/count';
import type { HouseRules } from '../../../game/battles/house-rules';
import { battles } from '../../../game/battles/rules';
import { classicSetup, onMap } from '../../../game/battles/setup';
import { moverOf, type BattlesState } from '../../../game/battles/state';
import type { Level } from '../../../game/match/table';
import { randomMap } from '../../../geometry/generate/random-map';
import { nodeBudget } from '../../budget';
import { chooseMove, NODES_FOR } from './choose';

export interface SimulationOptions {
  readonly players: number;
  /** Each seat's side. Without it, everybody plays alone. */
  readonly sides?: readonly number[];
  readonly countries: number;
  readonly rules: HouseRules;
  /** One for each seat. A shorter list is repeated. */
  readonly levels: readonly Level[];
}

export interface SimulatedGame {
  readonly final: BattlesState;
  /** Seats; empty for a draw. */
  readonly winners: number[];
  readonly turns: number;
}

/** A whole game on a random map, seat 0 first. A seed gives the same game everywhere. */
export function simulateGame(options: SimulationOptions, seed: number): SimulatedGame {
  const { players, sides = [...Array(players).keys()], countries, rules, levels } = options;
  const random = seededRandom(seed);
  const setup = { ...classicSetup(sides), rules };
  let state = battles.start(onMap(setup, randomMap(countries, seed)));
  let turns = 0;
  for (; state.phase !== 'count'; turns++) {
    const level = levels[moverOf(state) % levels.length]!;
    state = accepted(battles.play(state, chooseMove(state, level, random, nodeBudget(NODES_FOR[level]))!));
  }
  const { winner } = verdictOf(state);
  return { final: state, winners: winner === null ? [] : [...state.sides[winner]!], turns };
}
