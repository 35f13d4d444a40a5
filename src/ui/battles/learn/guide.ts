import { fullAttack } from '../../../game/battles/attacks';
import { EXAMPLE_MAP, EXAMPLE_PLACEMENTS, EXAMPLE_TARGETS } from '../../../game/battles/example';
import { classicSetup } from '../../../game/battles/setup';
import type { BattlesAction, BattlesMatch, BattlesSetup } from '../../../game/battles/state';
import { stateOf } from '../../../game/match/match';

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
export const LAST_COUNTRY: BattlesAction = {
  type: 'draw',
  country: EXAMPLE_MAP.countries[LAST]!,
  neighbours: NEIGHBOURS,
};

/** The move that the guide wants next, once the map is drawn. */
export function scriptedMove(match: BattlesMatch): BattlesAction | null {
  const placement = EXAMPLE_PLACEMENTS[match.log.length - 1];
  if (placement) return { type: 'occupy', country: placement[0], armies: placement[1] };
  const target = EXAMPLE_TARGETS[match.log.length - 1 - EXAMPLE_PLACEMENTS.length];
  return target === undefined ? null : fullAttack(stateOf(match), target);
}

export function wantedCountry(match: BattlesMatch): number | null {
  const move = match.log.length > 0 ? scriptedMove(match) : null;
  return move?.type === 'occupy' ? move.country : move?.type === 'attack' ? move.target : null;
}

export function followsGuide(match: BattlesMatch, action: BattlesAction): boolean {
  const wanted = scriptedMove(match);
  switch (action.type) {
    case 'draw':
      return String(action.neighbours.toSorted()) === String(NEIGHBOURS);
    case 'occupy':
      return (
        wanted?.type === 'occupy' && wanted.country === action.country && wanted.armies === action.armies
      );
    case 'attack':
      return wanted?.type === 'attack' && wanted.target === action.target;
    default:
      return false;
  }
}
