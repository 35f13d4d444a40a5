import { MAX_TABLES } from '../game/battles/lesson';
import {
  isInUse,
  isOpen,
  withRound,
  type Pairing,
  type Pupils,
  type Round,
  type SchoolClass,
  type Sides,
} from './class';
import { COLOUR_COST, colourCost, meetingsOf, redFirst, type Entrant, type Meetings } from './meetings';

export function tableFor(a: Entrant, b: Entrant): Pairing {
  const [red, blue] = redFirst(a, b);
  return { sides: [red.present, blue.present], result: null };
}

/** The table with other pupils at it. It remembers who left, and whether the game on it was set aside. */
export function seatedAt(pairing: Pairing, sides: Sides): Pairing {
  const { result, setAside } = pairing;
  const here = new Set(sides.flat());
  const gone = (seat: 0 | 1): Pupils =>
    [pairing.left, pairing.givenUp, pairing.sides]
      .flatMap((each) => each?.[seat] ?? [])
      .filter((pupil) => !here.has(pupil));
  const left: Sides = [gone(0), gone(1)];
  return { sides, result, ...(left.flat().length > 0 && { left }), ...(setAside && { setAside }) };
}

export function givenUp(pairing: Pairing): Pairing {
  return { ...pairing, sides: [[], []], givenUp: pairing.sides };
}

export function without([red, blue]: Sides, pupils: Pupils): Sides {
  const stays = (pupil: number): boolean => !pupils.includes(pupil);
  return [red.filter(stays), blue.filter(stays)];
}

export function joined(sides: Sides, seat: number, pupils: Pupils): Sides {
  return seat === 0 ? [[...sides[0], ...pupils], sides[1]] : [sides[0], [...sides[1], ...pupils]];
}

/** A team without an opponent shares a pencil at a table still playing, so that nobody sits out. */
export function withGuest(
  round: Round,
  guest: Entrant,
  { teamsOn }: Meetings,
  appeal: (opponent: Entrant) => number = () => 0,
): Round {
  const seats = round.flatMap((pairing, table) =>
    (isOpen(pairing) ? [0, 1] : []).map((seat) => {
      const opponents = teamsOn(pairing.sides[1 - seat]!);
      const repeats = opponents.filter((opponent) => guest.faced.has(opponent)).length;
      const crowd = teamsOn(pairing.sides.flat()).length;
      const colour = colourCost(guest, seat);
      const isLongRun = Number(colour >= COLOUR_COST.longRun);
      return { table, seat, crowd, isLongRun, repeats, appeal: appeal(opponents[0]!), colour };
    }),
  );
  const [best] = seats.sort(
    (a, b) =>
      a.crowd - b.crowd ||
      a.isLongRun - b.isLongRun ||
      a.repeats - b.repeats ||
      b.appeal - a.appeal ||
      a.colour - b.colour,
  );
  if (!best) return round;
  const host = round[best.table]!;
  return round.with(best.table, seatedAt(host, joined(host.sides, best.seat, guest.present)));
}

/** Two teams sit down: at the table that they had before, or else at a new one. Null if the numbers have run out. */
function withTable(round: Round, a: Entrant, b: Entrant, { teamsOn }: Meetings): Round | null {
  for (const [table, pairing] of round.entries()) {
    const [red, blue] = pairing.givenUp?.map((side) => teamsOn(side)[0]) ?? [];
    if ((red === a && blue === b) || (red === b && blue === a))
      return round.with(table, seatedAt(pairing, [red.present, blue.present]));
  }
  return round.length < MAX_TABLES ? [...round, tableFor(a, b)] : null;
}

/**
 * Fits the latest round to who is here now. A table plays on for as long as the two teams that were drawn are at it.
 * Otherwise it is given up, and whoever is left without an opponent gets a table with a new number, or is a guest.
 */
export function reseated(group: SchoolClass): SchoolClass {
  const latest = group.rounds.at(-1);
  if (!latest) return group;
  const meetings = meetingsOf(group, group.rounds.slice(0, -1));
  const { entrants, teamsOn } = meetings;
  const isHere = (team: Entrant): boolean => team.present.length > 0;
  const done = new Set(latest.flatMap(({ sides, result }) => (result ? sides.flat() : [])));
  // A pupil who has a result is not seated again, even if the team's table is another.
  for (const team of teamsOn([...done])) team.present = team.present.filter((pupil) => !done.has(pupil));
  let round: Round = latest.map((pairing) => {
    if (!isOpen(pairing)) return pairing;
    const [red, blue] = pairing.sides.map(teamsOn) as [Entrant[], Entrant[]];
    const present = (side: Entrant[]): Pupils => side.flatMap((team) => team.present);
    return isHere(red[0]!) && isHere(blue[0]!)
      ? seatedAt(pairing, [present(red), present(blue)])
      : givenUp(pairing);
  });
  const seated = new Set(teamsOn(round.filter(isInUse).flatMap(({ sides }) => sides.flat())));
  const loose = new Set(entrants.filter((team) => isHere(team) && !seated.has(team)));
  const guests: Entrant[] = [];
  for (const team of loose) {
    loose.delete(team);
    const visitors = round
      .filter(isOpen)
      .flatMap(({ sides }) => sides.flatMap((side) => teamsOn(side).slice(1)));
    // With no table to be a guest at, meeting again is better than sitting out.
    const opponent =
      [...loose, ...visitors].find((other) => !team.drawn.has(other)) ??
      (round.some(isOpen) ? undefined : [...loose][0]);
    const leaves = (pairing: Pairing): Pairing =>
      isOpen(pairing) && opponent ? seatedAt(pairing, without(pairing.sides, opponent.present)) : pairing;
    const more = opponent && withTable(round.map(leaves), team, opponent, meetings);
    if (more) {
      loose.delete(opponent);
      round = more;
    } else guests.push(team);
  }
  return withRound(
    group,
    group.rounds.length,
    guests.reduce((tables, guest) => withGuest(tables, guest, meetings), round),
  );
}

export type NoSeat = 'team-done' | 'no-opponent' | 'not-yet';

/** The pupils who are here and at no table of the latest round, each with the reason. */
export function unseated(group: SchoolClass): { pupil: number; reason: NoSeat }[] {
  const seatedIn = ({ rounds }: SchoolClass): Set<number> =>
    new Set(rounds.at(-1)?.flatMap(({ sides }) => sides.flat()));
  const [seated, away] = [seatedIn(group), new Set(group.absent)];
  const waiting = [...group.pupils.keys()].filter((pupil) => !seated.has(pupil) && !away.has(pupil));
  if (waiting.length === 0 || group.rounds.length === 0) return [];
  const couldSit = seatedIn(reseated(group));
  return waiting.map((pupil) => {
    const hasTeamSat = group.teams.find((team) => team.includes(pupil))!.some((mate) => seated.has(mate));
    return { pupil, reason: couldSit.has(pupil) ? 'not-yet' : hasTeamSat ? 'team-done' : 'no-opponent' };
  });
}
