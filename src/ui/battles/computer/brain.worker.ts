import { expose } from 'comlink';
import { hintFor } from '../../../ai/battles/coach/hint';
import { judgeTry } from '../../../ai/battles/coach/retry';
import { reviewOf, type Review } from '../../../ai/battles/coach/review';
import type { BattlesAction, BattlesState } from '../../../game/battles/state';
import { battlesJobs } from '../../../host/battles/jobs';

const brain = {
  ...battlesJobs,
  /** Answers once the worker has been fetched. */
  start: (): void => undefined,
  hintFor,
  judgeTry,
  async review(
    log: readonly BattlesAction[],
    states: readonly BattlesState[],
    report: (review: Review) => unknown,
  ): Promise<void> {
    for (const review of reviewOf(log, states)) await report(review);
  },
};

export type Brain = typeof brain;

expose(brain);
