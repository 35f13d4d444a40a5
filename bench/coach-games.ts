import { chooseMove, NODES_FOR } from '../src/ai/battles/player/choose';
import { after } from '../src/ai/battles/coach/judgement';
import type { Move } from '../src/ai/battles/solution';
import { nodeBudget } from '../src/ai/budget';
import { pick, type Random } from '../src/base/random';
import { CLASSIC_RULES, type HouseRules } from '../src/game/battles/house-rules';
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import type { BattlesState } from '../src/game/battles/state';
import type { Level } from '../src/game/match/table';
import { randomMap } from '../src/geometry/generate/random-map';

const SIZES = [8, 13, 20, 30];
const TABLES: [sides: number[], rules: Partial<HouseRules>][] = [
  [[0, 1], {}],
  [[0, 1], {}],
  [[0, 1], { armies: [100, 120] }],
  [[0, 1], { armies: 20, tieBreak: 'armies' }],
  [[0, 1, 0, 1], {}],
];
const PLAYERS: Level[][] = [['easy'], ['fair'], ['strong'], ['fair', 'strong'], ['easy', 'fair', 'strong']];

/** Plays to the count. Each move is made at one of the levels, drawn by lot, as people have good and bad moments. */
export function playOut(
  start: BattlesState,
  levels: readonly Level[],
  random: Random,
): { log: Move[]; states: BattlesState[] } {
  const [log, states]: [Move[], BattlesState[]] = [[], [start]];
  for (let state = start; state.phase !== 'count'; states.push(state)) {
    const level = pick(random, levels);
    log.push(chooseMove(state, level, random, nodeBudget(NODES_FOR[level]))!);
    state = after(state, log.at(-1)!);
  }
  return { log, states };
}

/** Any 20 seeds in a row give every size at every kind of table. */
export function sampleGame(seed: number, random: Random): ReturnType<typeof playOut> {
  const [sides, rules] = TABLES[seed % TABLES.length]!;
  const setup = { ...classicSetup(sides), rules: { ...CLASSIC_RULES, ...rules } };
  const map = randomMap(SIZES[seed % SIZES.length]!, seed);
  return playOut(battles.start(onMap(setup, map)), pick(random, PLAYERS), random);
}

const CROWD_SIZES = [9, 15, 22, 30];
const CROWDS = [
  [0, 1, 2],
  [0, 1, 2],
  [0, 1, 2, 3],
  [0, 1, 2, 0, 1, 2],
  [0, 1, 2, 3, 4, 5],
];

/** The same, for three sides or more. */
export function crowdedGame(seed: number, random: Random): ReturnType<typeof playOut> {
  const map = randomMap(CROWD_SIZES[seed % CROWD_SIZES.length]!, seed);
  const setup = classicSetup(CROWDS[seed % CROWDS.length]!);
  return playOut(battles.start(onMap(setup, map)), pick(random, PLAYERS), random);
}
