import { sum } from '../base/arithmetic';
import { accept, refuse, type Outcome } from '../base/outcome';
import { shuffled, type Random } from '../base/random';
import { MAX_ROUNDS } from '../game/battles/lesson';
import { joinTeams, type Pupils, type Round, type SchoolClass } from './class';
import { lookAhead, type Mates } from './look-ahead';
import { pairAll, SINGLE, type Allowed } from './matching';
import { COLOUR_COST, meetingsOf, tableCost, type Entrant, type Meetings } from './meetings';
import { tableFor, withGuest } from './seating';
import { notDrawn, roundRobin, swiss, type Plan, type Rule } from './systems';
import { makeTeams } from './teams';

export type DrawProblem = 'too-few' | 'all-met' | 'last-round';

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
