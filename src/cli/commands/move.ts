import { randomInt } from 'node:crypto';
import { chooseMove, NODES_FOR } from '../../ai/battles/player/choose';
import { nodeBudget, timeBudget, type Budget } from '../../ai/budget';
import { seededRandom } from '../../base/random';
import type { Level } from '../../game/match/table';
import { MOVE_BUDGET_MS } from '../limits';
import { answerPositions, makeMoveJson } from '../position-json';

export interface MoveFlags {
  readonly level: Level;
  readonly budget?: number;
  readonly seed?: number;
}

/** With a seed the answer must be repeatable, so the budget is in nodes and not in time. */
function budgetOf({ level, budget, seed }: MoveFlags): Budget {
  if (budget === undefined && seed !== undefined) return nodeBudget(NODES_FOR[level]);
  return timeBudget(budget ?? MOVE_BUDGET_MS);
}

export function moveFile(file: string, flags: MoveFlags): Promise<void> {
  return answerPositions(file, ({ state, labels, passes }) => {
    // Seeded afresh, so that an answer does not depend on the lines before it.
    const random = seededRandom(flags.seed ?? randomInt(2 ** 32));
    return makeMoveJson(passes ? null : chooseMove(state, flags.level, random, budgetOf(flags)), labels);
  });
}
