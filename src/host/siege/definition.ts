import { accept, refuse } from '../../base/outcome';
import { seededRandom } from '../../base/random';
import { stateOf } from '../../game/match/match';
import { ONLOOKER, plainSeats, tableOf } from '../../game/match/table';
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
import { viewFor } from '../../game/siege/view';
import type { Definition, Ruling, Tools } from '../definition';
import type { siegeJobs } from './jobs';
import { project, type SiegeScreenView } from './project';

export type { SiegeScreenView };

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
