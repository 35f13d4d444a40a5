import { drawingMove } from '../../ai/battles/drawing';
import { chooseMove } from '../../ai/battles/player/choose';
import type { Move } from '../../ai/battles/solution';
import { timeBudget } from '../../ai/budget';
import { seededRandom } from '../../base/random';
import type { BattlesAction, BattlesState } from '../../game/battles/state';
import type { Level } from '../../game/match/table';
import { randomMap } from '../../geometry/generate/random-map';
import { readDrawing } from '../../geometry/drawing';
import type { SheetMap } from '../../geometry/map';
import { mergerOf } from '../../geometry/merge';

/** Milliseconds. */
const THINKING_TIME = 750;

export const battlesJobs = {
  readDrawing,
  mergerOf,
  randomMap,
  drawCountry: (state: BattlesState, map: SheetMap, seed: number): BattlesAction =>
    drawingMove(state, map, seededRandom(seed)),
  chooseMove: (state: BattlesState, level: Level, seed: number): Move =>
    chooseMove(state, level, seededRandom(seed), timeBudget(THINKING_TIME))!,
};
