import type { Move } from '../../ai/battles/solution';
import { refuse } from '../../base/outcome';
import { attackersOf } from '../../game/battles/attacks';
import { EXAMPLE_MAP, EXAMPLE_PLACEMENTS, EXAMPLE_TARGETS } from '../../game/battles/example';
import { classicSetup } from '../../game/battles/setup';
import type { BattlesAction, BattlesMatch, BattlesSetup, BattlesState } from '../../game/battles/state';
import { stateOf } from '../../game/match/match';
import type { Policy } from '../definition';
import { ALL_BUT_MOVES, type Battles } from './definition';
import type { BattlesView } from './view';

const LAST = EXAMPLE_MAP.countries.length - 1;
const { table, ...classic } = classicSetup();

/** The worked example, with its last country left for the player to draw. */
export const GUIDED_SETUP: BattlesSetup = {
  ...classic,
  table: {
    ...table,
    seats: table.seats.map((seat) => (seat.side === 1 ? { ...seat, computer: 'easy' } : seat)),
    undo: 'off',
    hints: false,
  },
  countries: LAST + 1,
  map: {
    countries: EXAMPLE_MAP.countries.slice(0, LAST),
    borders: EXAMPLE_MAP.borders.filter((pair) => !pair.includes(LAST)),
    seaLanes: [],
  },
};

const NEIGHBOURS = EXAMPLE_MAP.borders.filter((pair) => pair.includes(LAST)).map(([other]) => other);
const LAST_COUNTRY: BattlesAction = {
  type: 'draw',
  country: EXAMPLE_MAP.countries[LAST]!,
  neighbours: NEIGHBOURS,
};

/** The move that the guide wants after so many have been made, once the map is drawn. */
function scriptedMove(state: BattlesState, moves: number): Move | null {
  const placement = EXAMPLE_PLACEMENTS[moves - 1];
  if (placement) return { type: 'occupy', country: placement[0], armies: placement[1] };
  const target = EXAMPLE_TARGETS[moves - 1 - EXAMPLE_PLACEMENTS.length];
  return target === undefined ? null : { type: 'attack', target, attackers: attackersOf(state, target) };
}

export function wantedCountry({ state, history }: BattlesView): number | null {
  const move = scriptedMove(state, history.length);
  return move && (move.type === 'occupy' ? move.country : move.target);
}

function followsGuide(wanted: Move | null, action: BattlesAction): boolean {
  if (action.type === 'draw') return String(action.neighbours.toSorted()) === String(NEIGHBOURS);
  if (action.type === 'attack') return wanted?.type === 'attack' && wanted.target === action.target;
  const isPlacement = action.type === 'occupy' && wanted?.type === 'occupy';
  return isPlacement && wanted.country === action.country && wanted.armies === action.armies;
}

const nextMove = (match: BattlesMatch): Move | null => scriptedMove(stateOf(match), match.log.length);

/** The players make the worked example's moves and no others. */
export const GUIDE: Policy<Battles> = {
  forbids: () => ALL_BUT_MOVES,
  resolve: (_, { type }) => (type === 'draw-for-me' ? LAST_COUNTRY : null),
  vet: (match, action) => (followsGuide(nextMove(match), action) ? null : refuse('off-script')),
  reply: nextMove,
};
