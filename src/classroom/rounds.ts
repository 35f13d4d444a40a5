import { sum } from '../base/arithmetic';
import { accept, refuse, type Outcome } from '../base/outcome';
import { shuffled, type Random } from '../base/random';
import { MAX_ROUNDS } from '../game/battles/lesson';
import { joinTeams, type Pupils, type Round, type SchoolClass } from './class';
import { lookAhead, type Mates } from './look-ahead';
import { pairAll, SINGLE, type Allowed } from './matching';
import { COLOUR_COST, meetingsOf, tableCost, type Entrant, type Meetings } from './meetings';
import { tableFor, withGuest } from './seating';
import { scoresOf } from './standings';
import { makeTeams } from './teams';

export type DrawProblem = 'too-few' | 'all-met' | 'last-round';

/** Null stands for the missing opponent in an odd class: whoever is paired with it is the guest. */
type Line = readonly (Entrant | null)[];
type Rule = (a: Entrant | null, b: Entrant | null) => boolean;

interface Plan {
  readonly line: Line;
  /** The pairs that the system asks for, by place in the line. */
  wishes(isAllowed: Allowed): (readonly [number, number])[];
  /** How good an opponent is for the guest. */
  appeal?(guest: Entrant, opponent: Entrant): number;
  /** For a system that can run into a dead end: how badly a pair suits it. */
  cost?(a: Entrant, b: Entrant): number;
}

const notDrawn: Rule = (a, b) => !a || !b || !a.drawn.has(b);
const notFaced: Rule = (a, b) => !a || !b || !a.faced.has(b);
const coloursUnder =
  (limit: number): Rule =>
  (a, b) =>
    !a || !b || tableCost(a, b) < limit;

/** Nobody is the guest again before all have been. */
function guestsInTurn(present: readonly Entrant[]): Rule {
  const fewest = Math.min(...present.map(({ guestTurns }) => guestTurns));
  return (a, b) => (a && b ? true : (a ?? b)?.guestTurns === fewest);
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
  const appeal = (guest: Entrant, opponent: Entrant): number => roundOf(guest.index, opponent.index);
  return { line, wishes: () => wishes.filter(([a, b]) => notDrawn(line[a]!, line[b]!)), appeal };
}

/** A point's difference counts for more than colours that fail to alternate, and for less than a long run or lead. */
const POINT_COST = 10;
/** How many of the next in rank are weighed as opponents, so that a school is paired as quickly as a class. */
const NEAREST = 16;

/**
 * From the top down, each team meets the nearest in points, and of those one who is due the other colour. The guest is
 * the lowest-ranked of the teams whose turn it is.
 */
function swiss(present: readonly Entrant[], group: SchoolClass): Plan {
  const scores = scoresOf(group);
  const points = group.teams.map((team) => Math.max(...team.map((pupil) => scores[pupil]!.points)));
  const ranked = [...present].sort((a, b) => points[b.index]! - points[a.index]!);
  const cost = (a: Entrant, b: Entrant): number =>
    POINT_COST * Math.abs(points[a.index]! - points[b.index]!) + tableCost(a, b);
  const wishes = (isAllowed: Allowed): [number, number][] => {
    const free = new Set(ranked.keys());
    const guest = ranked.length % 2 ? [...free].findLast((a) => isAllowed(a, ranked.length)) : undefined;
    const pairs: [number, number][] = guest === undefined ? [] : [[guest, ranked.length]];
    free.delete(guest ?? SINGLE);
    for (const a of free) {
      free.delete(a);
      let [best, least, seen] = [SINGLE, Infinity, 0];
      for (const b of free) {
        if (seen++ === NEAREST) break;
        const price = cost(ranked[a]!, ranked[b]!);
        if (price < least && isAllowed(a, b)) [best, least] = [b, price];
      }
      if (free.delete(best)) pairs.push([a, best]);
    }
    return pairs;
  };
  return { line: padded(ranked), wishes, cost };
}

/** Pairs by as many of the rules as can be kept. They are given up from the last, and the first never is. */
function pair({ line, wishes, cost }: Plan, inTurn: Rule, random: Random): Mates | null {
  const rules = [
    notDrawn,
    inTurn,
    coloursUnder(COLOUR_COST.longRun),
    notFaced,
    coloursUnder(COLOUR_COST.longLead),
  ];
  const under =
    (kept: readonly Rule[]): Allowed =>
    (a, b) =>
      kept.every((rule) => rule(line[a]!, line[b]!));
  for (let kept = rules.length; kept > 0; kept--) {
    const isAllowed = under(rules.slice(0, kept));
    const start = line.map(() => SINGLE);
    for (const [a, b] of wishes(isAllowed)) [start[a], start[b]] = [b, a];
    const mates = pairAll(start, isAllowed);
    if (!mates) continue;
    // While everybody has over half of the others still to meet, a further round can always be paired.
    if (!cost || line.every((team) => 2 * ((team?.drawn.size ?? 0) + 2) < line.length)) return mates;
    const total = (each: Mates): number =>
      sum(each.map((b, a) => (line[a] && line[b] ? cost(line[a], line[b]) : 0)));
    return lookAhead(mates, under(rules.slice(0, Math.min(kept, 2))), total, random);
  }
  return null;
}

function seat({ line, appeal }: Plan, mates: Mates, meetings: Meetings): Round {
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
  const mates = pair(plan, guestsInTurn(present), random);
  return mates
    ? accept({ ...group, rounds: [...group.rounds, seat(plan, mates, meetings)] })
    : refuse('all-met');
}

/** Takes back the latest round, unless it has a result. Without a round, the teams are open again. */
export function withoutEmptyRound(group: SchoolClass): SchoolClass {
  if (!group.rounds.at(-1)?.every(({ result }) => !result)) return group;
  const rounds = group.rounds.slice(0, -1);
  const lessons = group.lessons && { lessons: group.lessons.slice(0, rounds.length) };
  const takenBack = [...(group.takenBack ?? []), group.rounds.length];
  return { ...group, ...lessons, takenBack, rounds, teams: rounds.length > 0 ? group.teams : [] };
}
