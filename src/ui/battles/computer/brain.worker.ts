import { expose } from 'comlink';
import { hintFor, type Hint } from '../../../ai/battles/coach/hint';
import { judge, type Judgement } from '../../../ai/battles/coach/judgement';
import { drawingMove } from '../../../ai/battles/drawing';
import { chooseMove } from '../../../ai/battles/player/choose';
import { timeBudget } from '../../../ai/budget';
import { seededRandom } from '../../../base/random';
import type { BattlesAction, BattlesState } from '../../../game/battles/state';
import type { Level } from '../../../game/match/table';
import type { Country } from '../../../geometry/map';

/** Milliseconds. */
const THINKING_TIME = 750;
const JUDGING_TIME = 120;

const brain = {
  move(state: BattlesState, countries: readonly Country[], level: Level, seed: number): BattlesAction | null {
    const random = seededRandom(seed);
    if (state.phase === 'draw') return drawingMove(state, countries, random);
    return chooseMove(state, level, random, timeBudget(THINKING_TIME));
  },
  hint: (state: BattlesState, seed: number): Hint | null =>
    hintFor(state, seededRandom(seed), timeBudget(THINKING_TIME)),
  judge: (state: BattlesState): Judgement => judge(state, seededRandom(1), timeBudget(JUDGING_TIME)),
};

export type Brain = typeof brain;

expose(brain);
