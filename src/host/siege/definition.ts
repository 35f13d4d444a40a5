import { accept, refuse } from '../../base/outcome';
import { seededRandom } from '../../base/random';
import { stateOf } from '../../game/match/match';
import { ONLOOKER, plainSeats, tableOf } from '../../game/match/table';
import type { Castle } from '../../game/siege/building';
import type { Shot } from '../../game/siege/launch';
import type { Piece } from '../../game/siege/pieces';
import { awaitsLot, castleByLot } from '../../game/siege/ready-castles';
import { rematchSetup } from '../../game/siege/rematch';
import { siege } from '../../game/siege/rules';
import {
  siegeActionSchema,
  siegeIntentSchema,
  siegeSetupSchema,
  siegeSnapshot,
} from '../../game/siege/schema';
import {
  moverOf,
  PLAIN_RULES,
  type SiegeAction,
  type SiegeIntent,
  type SiegeMatch,
  type SiegeSetup,
  type SiegeState,
} from '../../game/siege/state';
import { viewFor, type SiegeView } from '../../game/siege/view';
import type { Definition, Ruling, Tools } from '../definition';
import type { siegeJobs } from './jobs';

/** An action as everybody saw it. A named card may be Lucky's secret, and what may be known of it is in the events. */
export type SeenAction = Exclude<SiegeAction, { type: 'name' }> | { readonly type: 'name' };

/** A seat's view of the position, with what a screen needs of the game's public history. */
export interface SiegeScreenView extends SiegeView {
  /** While castles are built for a rematch, each side's from the game before. */
  readonly lastCastles?: readonly Castle[];
  /** How many actions have been played, and the last of them. */
  readonly moves: number;
  readonly lastAction: SeenAction | null;
  /** The last shot of the side whose turn it is with its present weapon, and what stood in its way. */
  readonly ranging: { readonly shot: Shot; readonly pieces: Piece[]; readonly move: number } | null;
}

export interface Siege {
  setup: SiegeSetup;
  state: SiegeState;
  action: SiegeAction;
  intent: SiegeIntent;
  view: SiegeScreenView;
  jobs: typeof siegeJobs;
}

async function resolve(
  match: SiegeMatch,
  seat: number,
  intent: SiegeIntent,
  { jobs }: Tools<Siege>,
): Promise<Ruling<SiegeAction>> {
  const state = stateOf(match);
  if (intent.type === 'resign') {
    const side = match.setup.table.seats[seat]?.side;
    return side !== undefined && (intent.side ?? side) === side
      ? accept({ type: 'resign', side })
      : refuse('not-your-seat');
  }
  if (intent.type !== 'shoot') return accept(intent);
  // Physics is given only shots that the rules allow.
  const allowed = siege.play(state, { ...intent, moved: [] });
  return allowed.ok
    ? accept({ ...intent, moved: await jobs.shoot(viewFor(state, seat), intent.shot) })
    : allowed;
}

function project(match: SiegeMatch, seat: number): SiegeScreenView {
  const { log, states } = match;
  const now = stateOf(match);
  const last = log.at(-1) ?? null;
  const move = log.findLastIndex(({ type }, index) => {
    const { turn, orders } = states[index]!;
    return type === 'shoot' && turn.side === now.turn.side && orders.weapon === now.orders.weapon;
  });
  const ranged = log[move];
  return {
    ...viewFor(now, seat),
    ...(now.phase === 'build' && match.setup.lastCastles && { lastCastles: match.setup.lastCastles }),
    moves: log.length,
    lastAction: last?.type === 'name' ? { type: 'name' } : last,
    ranging: ranged?.type === 'shoot' ? { shot: ranged.shot, pieces: states[move]!.pieces, move } : null,
  };
}

export const SIEGE: Definition<Siege> = {
  kind: 'siege',
  rules: siege,
  schemas: { setup: siegeSetupSchema, action: siegeActionSchema, intent: siegeIntentSchema },
  summarise: siegeSnapshot,
  actors: (state) =>
    state.phase === 'over' || state.phase === 'settle' || awaitsLot(state) ? [] : [moverOf(state)],
  isOver: ({ phase }) => phase === 'over',
  anyTime: ['resign'],
  resolve,
  project,
  bot: (view, level, { jobs, seed }) => jobs.chooseMove(view, level, seed()),
  upkeep: async (state, { jobs, seed }) =>
    awaitsLot(state)
      ? { type: 'build', castle: castleByLot(state, seededRandom(seed())) }
      : { type: 'settle', moved: await jobs.settle(viewFor(state, ONLOOKER)) },
  rematch: (match, _wish, seed) => rematchSetup(match, seed),
  classic: ({ players }, { deal }) => ({
    table: tableOf(plainSeats(Array.from({ length: players }, (_, seat) => seat % 2)), 'off'),
    rules: PLAIN_RULES,
    seed: deal(),
  }),
  mayBring: ({ type }) => type === 'build',
};
