import type { Try } from '../../../ai/battles/coach/retry';
import type { TurningPoint } from '../../../ai/battles/coach/turning-points';
import type { Move } from '../../../ai/battles/solution';
import { refuse } from '../../../base/outcome';
import { practiceOf } from '../../../game/battles/lesson';
import { ALL_BUT_MOVES, type Battles } from '../../../host/battles/definition';
import type { BattlesView } from '../../../host/battles/view';
import type { Connection } from '../../../host/connection';
import type { Policy } from '../../../host/definition';
import { hostHere } from '../../shell/game';
import { think } from '../computer/brain';
import { HOSTING } from '../computer/hosting';

/** Hosts the position before a mistake, with no store. Every try is judged and none lands, so the position stays for the next. */
export function hostRetry(
  { setup, state, map }: BattlesView,
  point: TurningPoint,
  onTry: (tried: Try | 'checking') => void,
): Connection<Battles> {
  const policy: Policy<Battles> = {
    forbids: () => ALL_BUT_MOVES,
    async vet(_, action, signal) {
      onTry('checking');
      onTry(await think((brain) => brain.judgeTry(state, point, action as Move), signal));
      return refuse('refuted');
    },
  };
  const seats = setup.table.seats.map((seat) => ({ ...seat, computer: undefined }));
  const table = { ...setup.table, seats, undo: 'off', hints: false, clock: null } as const;
  return hostHere(
    HOSTING,
    { setup: { ...practiceOf(setup), table, map }, log: [], states: [state], undone: [] },
    { policy },
  );
}
