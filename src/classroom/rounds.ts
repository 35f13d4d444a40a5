import { accept, refuse, type Outcome } from '../base/outcome';
import { shuffled, type Random } from '../base/random';
import { MAX_ROUNDS } from '../game/battles/lesson';
import { joinTeams, type Pupils, type Round, type SchoolClass } from './class';
import { pairAll, SINGLE } from './matching';
import { meetingsOf, type Entrant, type Meetings } from './meetings';
import { tableFor, withGuest } from './seating';
import { scoresOf } from './standings';
import { makeTeams } from './teams';

export type DrawProblem = 'too-few' | 'all-met' | 'last-round';

/** Null stands for the missing opponent in an odd class: whoever is paired with it is the guest. */
type Line = readonly (Entrant | null)[];

interface Plan {
  readonly line: Line;
  /** The pairs that the system asks for, by place in the line. */
  readonly wishes: readonly (readonly [number, number])[];
  /** How good an opponent is for the guest. */
  appeal?(guest: Entrant, opponent: Entrant): number;
}

const padded = (teams: readonly Entrant[]): Line => (teams.length % 2 ? [...teams, null] : teams);

/** The circle method: with an odd number of places, two meet in the round that is their sum. */
function roundRobin(present: readonly Entrant[], { teams, rounds }: SchoolClass): Plan {
  const circle = teams.length % 2 ? teams.length : teams.length - 1;
  const roundOf = (a: number, b: number): number =>
    (a === circle ? 2 * b : b === circle ? 2 * a : a + b) % circle;
  const line = padded(present);
  const places = new Map(
    line.map((team, place) => [team?.index ?? (circle === teams.length ? circle : -1), place]),
  );
  const wishes = present.flatMap(({ index }, place): [number, number][] => {
    const across = (circle + (rounds.length % circle) - index) % circle;
    const other = index === circle ? undefined : places.get(across === index ? circle : across);
    return other === undefined ? [] : [[place, other]];
  });
  // The guest faces the team that it would otherwise meet last.
  return { line, wishes, appeal: (guest, opponent) => roundOf(guest.index, opponent.index) };
}

/** Teams with similar points meet. The guest is the lowest-ranked of the teams that have been guests least often. */
function swiss(present: readonly Entrant[], group: SchoolClass): Plan {
  const scores = scoresOf(group);
  const points = group.teams.map((team) => Math.max(...team.map((pupil) => scores[pupil]!.points)));
  const ranked = [...present].sort((a, b) => points[b.index]! - points[a.index]! || a.lead - b.lead);
  const guest = ranked.reduce((a, b) => (b.guestTurns <= a.guestTurns ? b : a));
  return { line: padded(ranked), wishes: ranked.length % 2 ? [[ranked.indexOf(guest), ranked.length]] : [] };
}

type Rule = (a: Entrant | null, b: Entrant | null) => boolean;

/** How many more games a team should have in one colour than in the other, at most. */
const MAX_LEAD = 2;

const notDrawn: Rule = (a, b) => !a || !b || !a.drawn.has(b);
const notFaced: Rule = (a, b) => !a || !b || !a.faced.has(b);

/**
 * The strictest rule: no repeated opponent, nobody has one colour too often, and nobody is the guest again
 * before all have been.
 */
function fairAmong(present: readonly Entrant[]): Rule {
  const fewest = Math.min(...present.map(({ guestTurns }) => guestTurns));
  return (a, b) =>
    a && b
      ? notFaced(a, b) && Math.min(a.lead, b.lead) < MAX_LEAD && Math.max(a.lead, b.lead) > -MAX_LEAD
      : (a ?? b)?.guestTurns === fewest;
}

function seat({ line, wishes, appeal }: Plan, meetings: Meetings, rule: Rule): Round | null {
  const start = line.map(() => SINGLE);
  for (const [a, b] of wishes) if (notDrawn(line[a]!, line[b]!)) [start[a], start[b]] = [b, a];
  const mates = pairAll(start, (a, b) => rule(line[a]!, line[b]!));
  if (!mates) return null;
  const tables = mates.flatMap((b, a) => (a < b && line[b] ? [tableFor(line[a]!, line[b])] : []));
  const guest = line.at(-1) ? null : line[mates.at(-1)!];
  return guest ? withGuest(tables, guest, meetings, (opponent) => appeal?.(guest, opponent) ?? 0) : tables;
}

function firstTeams({ pupils, absent, teamSize }: SchoolClass, random: Random): Pupils[] {
  const away = new Set(absent);
  const here = [...pupils.keys()].filter((pupil) => !away.has(pupil));
  if (here.length < 2) return [];
  const teams =
    teamSize === 1
      ? shuffled(random, here).map((pupil) => [pupil])
      : makeTeams(here.length, teamSize, random).map((team) => team.map((place) => here[place]!));
  return joinTeams(teams, absent, teamSize);
}

/** Adds a round in which everybody who is here plays, and no two teams are drawn together a second time. */
export function drawRound(before: SchoolClass, random: Random): Outcome<SchoolClass, DrawProblem> {
  if (before.rounds.length >= MAX_ROUNDS) return refuse('last-round');
  const group = before.rounds.length > 0 ? before : { ...before, teams: firstTeams(before, random) };
  const meetings = meetingsOf(group, group.rounds);
  const present = meetings.entrants.filter((team) => team.present.length > 0);
  if (present.length < 2) return refuse('too-few');
  const plan = (group.system === 'swiss' ? swiss : roundRobin)(present, group);
  const round =
    seat(plan, meetings, fairAmong(present)) ??
    seat(plan, meetings, notFaced) ??
    seat(plan, meetings, notDrawn);
  return round ? accept({ ...group, rounds: [...group.rounds, round] }) : refuse('all-met');
}

/** Takes back the latest round, unless it has a result. Without a round, the teams are open again. */
export function withoutEmptyRound(group: SchoolClass): SchoolClass {
  if (group.rounds.at(-1)?.some(({ result }) => result)) return group;
  const rounds = group.rounds.slice(0, -1);
  const lessons = group.lessons && { lessons: group.lessons.slice(0, rounds.length) };
  return { ...group, ...lessons, rounds, teams: rounds.length > 0 ? group.teams : [] };
}
