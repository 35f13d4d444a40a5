import { drawingMove } from '../../ai/battles/drawing';
import { chooseMove } from '../../ai/battles/player/choose';
import type { Move } from '../../ai/battles/solution';
import { timeBudget } from '../../ai/budget';
import { seededRandom } from '../../base/random';
import type { BattlesAction, BattlesState } from '../../game/battles/state';
import type { Level } from '../../game/match/table';
import { randomMap } from '../../geometry/generate/random-map';
import type { Country } from '../../geometry/map';
import { readStroke } from '../../geometry/stroke';

/** Milliseconds. */
export const THINKING_TIME = 750;

export const battlesJobs = {
  readStroke,
  randomMap,
  drawCountry: (state: BattlesState, countries: readonly Country[], seed: number): BattlesAction =>
    drawingMove(state, countries, seededRandom(seed)),
  chooseMove: (state: BattlesState, level: Level, seed: number): Move =>
    chooseMove(state, level, seededRandom(seed), timeBudget(THINKING_TIME))!,
};
