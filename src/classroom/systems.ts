import { type SchoolClass } from './class';
import { SINGLE, type Allowed } from './matching';
import { tableCost, type Entrant } from './meetings';
import { scoresOf } from './standings';

/** Null stands for the missing opponent in an odd class: whoever is paired with it is the guest. */
type Line = readonly (Entrant | null)[];
export type Rule = (a: Entrant | null, b: Entrant | null) => boolean;

export interface Plan {
  readonly line: Line;
  /** The pairs that the system asks for, by place in the line. */
  wishes(isAllowed: Allowed): (readonly [number, number])[];
  /** How good an opponent is for the guest. */
  appeal?(guest: Entrant, opponent: Entrant): number;
  /** For a system that can run into a dead end: how badly a pair suits it. */
  cost?(a: Entrant, b: Entrant): number;
}

export const notDrawn: Rule = (a, b) => !a || !b || !a.drawn.has(b);

const padded = (teams: readonly Entrant[]): Line => (teams.length % 2 ? [...teams, null] : teams);

/** The circle method: with an odd number of places, two meet in the round that is their sum. */
export function roundRobin(present: readonly Entrant[], { teams, rounds }: SchoolClass): Plan {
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
export function swiss(present: readonly Entrant[], group: SchoolClass): Plan {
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
