import { accept, refuse } from '../../base/outcome';
import { battles } from '../../game/battles/rules';
import type { BattlesAction, BattlesMatch } from '../../game/battles/state';
import { playMove, rewound } from '../../game/match/match';
import { BATTLES } from '../../host/battles/definition';
import type { BattlesView } from '../../host/battles/view';
import type { Ruling } from '../../host/definition';
import { isListed, timeLeft, type Orders } from './orders';

/**
 * Whether the teacher's orders count a game now. One in which nothing is placed has no result, and nor has one whose
 * table was given up in the middle of a round.
 */
export function isDueForCount(
  orders: Orders,
  { setup, state }: Pick<BattlesView, 'setup' | 'state'>,
  now: number,
): boolean {
  const { game, round } = setup.lesson!;
  const isOver = isListed(orders, game)
    ? timeLeft(orders, now) === 0
    : orders.round > round && !orders.givenUp?.includes(game);
  return isOver && state.phase !== 'count' && state.holdings.some(Boolean);
}

/** Replays what a tablet says that it played, from the move numbered `from` on, under the lesson's rules. */
export async function vetReport(
  match: BattlesMatch,
  from: number,
  log: readonly BattlesAction[],
): Promise<Ruling<void>> {
  const { forbids, vet } = BATTLES.policy!;
  const { undo, clock } = match.setup.table;
  if (from > match.log.length) return refuse('malformed');
  if (from < match.log.length && (undo === 'off' || forbids!(match).includes('undo')))
    return refuse('no-undo');
  let now = rewound(match, from);
  for (const action of log) {
    if (forbids!(now).includes(action.type)) return refuse('forbidden');
    // A move that the clock made for somebody has no sums.
    const objection = clock === null && (await vet!(now, action, new AbortController().signal));
    const played = objection || playMove(battles, now, action);
    if (!played.ok) return played;
    now = played.value;
  }
  return accept(undefined);
}
