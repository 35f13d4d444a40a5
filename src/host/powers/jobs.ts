import { choosePowersMove } from '../../ai/powers/choose';
import { seededRandom } from '../../base/random';
import type { PowersAction } from '../../game/powers/state';
import type { PowersView } from '../../game/powers/view';

export const powersJobs = {
  chooseMove: (view: PowersView, seed: number): PowersAction => choosePowersMove(view, seededRandom(seed)),
};
