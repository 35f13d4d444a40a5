import { accept } from '../../base/outcome';
import { MAX_SEATS, type Sides } from '../match/table';
import { sharedOut, type HouseRules } from './house-rules';
import type { PlayerName, Position, PositionCountry, PositionOutcome } from './written-position';

export interface PositionSeats {
  readonly sides: Sides;
  readonly members: readonly number[];
  readonly reserves: readonly number[];
  seatOf(country: PositionCountry): number;
}

interface Team {
  /** In the order of their turns. Members who hold no country yet come last, and have no name. */
  readonly names: readonly string[];
  readonly reserves: readonly number[];
  readonly next: number;
}

const isGiven = (name: PlayerName | null | undefined): name is PlayerName =>
  name !== undefined && name !== null;

/** The same whether an accent is written as part of its letter or after it. */
const keyOf = (name: PlayerName | null | undefined): string => String(name).normalize();

/** Numbered players move in rising order; named ones in the order in which their countries are listed. */
function inTurnOrder(players: readonly PlayerName[]): string[] {
  const names = [...new Set(players.map(keyOf))];
  return names.every((name) => Number.isFinite(Number(name)))
    ? names.sort((a, b) => Number(a) - Number(b))
    : names;
}

function teamOf(position: Position, side: number, { alliesCombine }: HouseRules): PositionOutcome<Team> {
  const reserve = position.phase === 'occupy' ? position.reserves![side]! : 0;
  // Allies who combine their attacks and share a reserve can be treated as one player.
  if (alliesCombine && typeof reserve === 'number')
    return accept({ names: [], reserves: [reserve], next: 0 });

  const held = [...position.countries].filter(([, country]) => country?.side === side);
  const next = position.nextPlayers?.[side];
  const names = inTurnOrder([...held.map(([, country]) => country!.player), next].filter(isGiven));
  const nameless = held.find(([, country]) => !isGiven(country!.player) && !country!.crushed);
  if (nameless && names.length > 1) return { ok: false, code: 'missing-player', subject: nameless[0] };
  const empty = Array<number>(Math.max(1, names.length)).fill(0);
  const reserves = typeof reserve === 'number' ? sharedOut(empty, [...empty.keys()], reserve) : reserve;
  if (reserves.length < empty.length) return { ok: false, code: 'too-few-reserves', subject: side };
  return accept({ names, reserves, next: isGiven(next) ? names.indexOf(keyOf(next)) : 0 });
}

/** A player's name or number need only be unique within a side. */
export function seatPlayers(position: Position, rules: HouseRules): PositionOutcome<PositionSeats> {
  const teams: Team[] = [];
  for (const side of [0, 1]) {
    const team = teamOf(position, side, rules);
    if (!team.ok) return team;
    teams.push(team.value);
  }
  const reserves = teams.flatMap((team) => team.reserves);
  if (reserves.length > MAX_SEATS) return { ok: false, code: 'too-many-players', subject: reserves.length };
  let seats = 0;
  const sides = teams.map((team) => team.reserves.map(() => seats++));
  return accept({
    sides,
    members: teams.map(({ next }) => next),
    reserves,
    seatOf: ({ side, player }) => sides[side]![Math.max(0, teams[side]!.names.indexOf(keyOf(player)))]!,
  });
}
