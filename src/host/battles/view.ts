import { accepted } from '../../base/outcome';
import { battles } from '../../game/battles/rules';
import { mapOf } from '../../game/battles/setup';
import {
  moverOf,
  type BattlesAction,
  type BattlesMatch,
  type BattlesSetup,
  type BattlesState,
} from '../../game/battles/state';
import { replay, rewound, stateOf } from '../../game/match/match';
import type { SheetMap } from '../../geometry/map';

export interface PlayedMove {
  readonly seat: number;
  readonly action: BattlesAction;
}

/** Nothing in Battles is hidden, so every seat has the same view. */
export interface BattlesView {
  readonly setup: BattlesSetup;
  readonly state: BattlesState;
  readonly map: SheetMap;
  readonly history: readonly PlayedMove[];
}

/** The graph is a new object exactly when the map has changed, so placing and fighting keep the same map. */
const maps = new WeakMap<BattlesState['neighbours'], SheetMap>();

export function currentMap(match: BattlesMatch): SheetMap {
  const { neighbours } = stateOf(match);
  if (!maps.has(neighbours)) maps.set(neighbours, mapOf(match));
  return maps.get(neighbours)!;
}

export function battlesView(match: BattlesMatch): BattlesView {
  const { setup, log, states } = match;
  const history = log.map((action, move) => ({
    seat: action.type === 'resign' ? action.seat : moverOf(states[move]!),
    action,
  }));
  return { setup, state: stateOf(match), map: currentMap(match), history };
}

export const actionsOf = ({ history }: BattlesView): BattlesAction[] => history.map(({ action }) => action);

export const matchIn = (view: BattlesView): BattlesMatch =>
  accepted(replay(battles, view.setup, actionsOf(view)));

/** The view before each move of a game, and then its present one. */
export function viewsLeadingTo(view: BattlesView): BattlesView[] {
  const match = matchIn(view);
  return match.states.map((state, moves) => ({
    setup: view.setup,
    state,
    map: currentMap(rewound(match, moves)),
    history: view.history.slice(0, moves),
  }));
}
