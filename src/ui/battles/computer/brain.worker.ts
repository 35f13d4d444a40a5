import { expose } from 'comlink';
import { hintFor, type Hint } from '../../../ai/battles/coach/hint';
import { judge, type Judgement } from '../../../ai/battles/coach/judgement';
import { timeBudget } from '../../../ai/budget';
import { seededRandom } from '../../../base/random';
import type { BattlesState } from '../../../game/battles/state';
import { battlesJobs, THINKING_TIME } from '../../../host/battles/jobs';

/** Milliseconds. */
const JUDGING_TIME = 120;

const brain = {
  ...battlesJobs,
  /** Answers once the worker has been fetched. */
  start: (): void => undefined,
  hint: (state: BattlesState, seed: number): Hint | null =>
    hintFor(state, seededRandom(seed), timeBudget(THINKING_TIME)),
  judge: (state: BattlesState): Judgement => judge(state, seededRandom(1), timeBudget(JUDGING_TIME)),
};

export type Brain = typeof brain;

expose(brain);
