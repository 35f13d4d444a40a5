import { tally } from '../base/lists';
import { MAX_TABLES, type SumsDone } from '../game/battles/lesson';

export const MAX_CLASS_SIZE = 2 * MAX_TABLES;
/** A class of 32 in pairs. */
export const USUAL_TABLES = 16;

export const SYSTEMS = ['round-robin', 'swiss'] as const;

/** Pupils are known by their place in the class list, so two of one name stay apart. */
export type Pupils = readonly number[];

export interface TableResult {
  /** A seat, or null for a draw. */
  readonly winner: 0 | 1 | null;
  /** Null for a game on paper. */
  readonly game: {
    readonly id: string;
    readonly standing: readonly number[];
    readonly hasReplay: boolean;
    /** For each seat, where pupils did the sums. */
    readonly sums?: readonly SumsDone[];
    /** Who won on the tablet, if the teacher has since said otherwise. */
    readonly overruled?: 0 | 1 | null;
  } | null;
}

/** Red, then Blue. A side's first pupil names the team that was drawn; any other team there is its guest. */
export type Sides = readonly [Pupils, Pupils];

export interface Pairing {
  /** Who a result counts for. Both are empty at a table that has been given up. */
  readonly sides: Sides;
  readonly result: TableResult | null;
  /** Who sat here when the table was given up. Their game may yet be handed in. */
  readonly givenUp?: Sides;
  /** Guests and team-mates who left while the table played on. */
  readonly left?: Sides;
  /** A game that was handed in and does not count: the teacher rubbed it out, or has yet to allow it. */
  readonly setAside?: TableResult;
}

/** A table's number is never given to another pairing, because results name tables by number. */
export type Round = readonly Pairing[];

export interface SchoolClass {
  readonly title: string;
  readonly pupils: readonly string[];
  readonly absent: Pupils;
  readonly teamSize: number;
  readonly system: (typeof SYSTEMS)[number];
  /** Made with the first round. A pupil who plays alone is a team of one. */
  readonly teams: readonly Pupils[];
  readonly rounds: readonly Round[];
  /** The id of each round's lesson. It is null or missing for a round that was drawn before they were noted. */
  readonly lessons?: readonly (string | null)[];
  /** The id of the lesson that the class goes on with. */
  readonly lesson?: string;
  /** A round's number for each time that it was taken back. */
  readonly takenBack?: readonly number[];
}

/** Rounds and tables count from 1, as they do on the projector. */
export interface Place {
  readonly round: number;
  readonly table: number;
}

export const TEAM_SIZES = [1, 2, 3, 4] as const;

export function newClass(title: string, pupils: readonly string[]): SchoolClass {
  return { title, pupils, absent: [], teamSize: 1, system: 'round-robin', teams: [], rounds: [] };
}

export function isInUse({ sides }: Pairing): boolean {
  return sides[0].length > 0;
}

export function isOpen(pairing: Pairing): boolean {
  return isInUse(pairing) && !pairing.result;
}

/** Who sits at a table, or last sat there. */
export function playersAt({ sides, givenUp }: Pairing): Sides {
  return givenUp ?? sides;
}

/** Names as they are shown: namesakes are numbered in the order of the list. */
export function namesOf({ pupils }: SchoolClass): string[] {
  const counts = tally(pupils);
  const numbers = new Map<string, number>();
  return pupils.map((name) => {
    if (counts.get(name) === 1) return name;
    let number = (numbers.get(name) ?? 0) + 1;
    while (counts.has(`${name} (${number})`)) number++;
    numbers.set(name, number);
    return `${name} (${number})`;
  });
}

/** Each newcomer plays alone, or joins the smallest team, of those that `isWanted` if there are any. */
export function joinTeams(
  teams: readonly Pupils[],
  newcomers: Pupils,
  teamSize: number,
  isWanted: (team: Pupils) => boolean = () => true,
): Pupils[] {
  if (teamSize === 1) return [...teams, ...newcomers.map((pupil) => [pupil])];
  const joined = teams.map((team) => [...team]);
  const wanted = joined.some(isWanted) ? joined.filter(isWanted) : joined;
  for (const pupil of newcomers) wanted.reduce((a, b) => (b.length < a.length ? b : a)).push(pupil);
  return joined;
}

export function withLatecomer(group: SchoolClass, name: string): SchoolClass {
  const { pupils, teams, teamSize, rounds } = group;
  const playing = new Set(
    rounds
      .at(-1)
      ?.filter(isOpen)
      .flatMap(({ sides }) => sides.flat()),
  );
  const isPlaying = (team: Pupils): boolean => team.some((pupil) => playing.has(pupil));
  const joined = teams.length > 0 ? joinTeams(teams, [pupils.length], teamSize, isPlaying) : teams;
  return { ...group, pupils: [...pupils, name], teams: joined };
}

export function withAbsence(group: SchoolClass, pupil: number, isAbsent: boolean): SchoolClass {
  const others = group.absent.filter((other) => other !== pupil);
  return { ...group, absent: isAbsent ? [...others, pupil] : others };
}

/** Also a table that has been given up, if it is known who sat there. */
export function pairingAt(group: SchoolClass, { round, table }: Place): Pairing | null {
  const pairing = group.rounds[round - 1]?.[table - 1];
  return pairing && playersAt(pairing)[0].length > 0 ? pairing : null;
}

/** How often a round was taken back, if ever. Its tables had other pupils then, under the same numbers. */
export function redrawsOf({ takenBack = [] }: SchoolClass, round: number): number | undefined {
  return takenBack.filter((each) => each === round).length || undefined;
}

export function withRound(group: SchoolClass, round: number, tables: Round): SchoolClass {
  return { ...group, rounds: group.rounds.with(round - 1, tables) };
}

export function withPairing(group: SchoolClass, { round, table }: Place, pairing: Pairing): SchoolClass {
  return withRound(group, round, group.rounds[round - 1]!.with(table - 1, pairing));
}

/** Notes the lesson of the round that has just been drawn. */
export function withRoundLesson(group: SchoolClass, lesson: string): SchoolClass {
  const earlier = group.rounds.slice(0, -1).map((_, index) => group.lessons?.[index] ?? null);
  return { ...group, lesson, lessons: [...earlier, lesson] };
}
