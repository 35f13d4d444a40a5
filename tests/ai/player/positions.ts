import { accepted } from '../../../src/base/outcome';
import type { HouseRules } from '../../../src/game/battles/house-rules';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup } from '../../../src/game/battles/setup';
import type { BattlesAction, BattlesSetup, BattlesState } from '../../../src/game/battles/state';
import { stateOf } from '../../../src/game/match/match';
import type { Pair } from '../../../src/geometry/map';
import { position, square } from '../../game/games';
import { diceFrom, randomMove } from '../../game/random-games';

export const after = (state: BattlesState, action: BattlesAction) => accepted(battles.play(state, action));

export const isOn = ({ phase }: BattlesState) => phase === 'occupy' || phase === 'fight';

/** Every position of a random game in which somebody is to place or attack. Some have resigned players. */
export function positionsOf(setup: BattlesSetup, seed: number): BattlesState[] {
  const roll = diceFrom(seed);
  const states = [battles.start(setup)];
  while (states.at(-1)!.phase !== 'count')
    states.push(after(states.at(-1)!, randomMove(states.at(-1)!, roll)));
  return states.filter(isOn);
}

export function emptyPosition(
  size: number,
  borders: Pair[],
  rules: Partial<HouseRules> = {},
  sides = [0, 1],
) {
  const setup = classicSetup(sides);
  const map = { countries: Array.from({ length: size }, (_, at) => square(at * 50)), borders, seaLanes: [] };
  return battles.start({ ...setup, rules: { ...setup.rules, ...rules }, countries: size, map });
}

/** A strip of triangles. */
export function strip(size: number): Pair[] {
  const pairs = Array.from({ length: size }, (_, at): Pair[] => [
    [at, at + 1],
    [at, at + 2],
  ]);
  return pairs.flat().filter(([, far]) => far < size);
}

/** The worked example of the rules: the first player wins by crushing B, and loses by crushing E. */
export const workedExample = stateOf(position(['A15 C25 F60', 'B35 D40 E25'], 'AB AD BC BD BE CE CF DE EF'));
