import { MAX_TABLES, type SumsDone } from '../game/battles/lesson';

export const MAX_CLASS_SIZE = 2 * MAX_TABLES;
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
  } | null;
}

export interface Pairing {
  /** Red, then Blue. A side's first pupil names the team that was drawn; any other team there is its guest. */
  readonly sides: readonly [Pupils, Pupils];
  readonly result: TableResult | null;
}

/** A table that is given up stays in the list, because results name tables by number. */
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
}

/** Rounds and tables count from 1, as they do on the projector. */
export interface Place {
  readonly round: number;
  readonly table: number;
}

export const TEAM_SIZES = [1, 2, 3, 4] as const;
export const EMPTY_TABLE: Pairing = { sides: [[], []], result: null };

export function newClass(title: string, pupils: readonly string[]): SchoolClass {
  return { title, pupils, absent: [], teamSize: 1, system: 'round-robin', teams: [], rounds: [] };
}

export function isInUse({ sides }: Pairing): boolean {
  return sides[0].length > 0;
}

/** Names as they are shown: namesakes are numbered in the order of the list. */
export function namesOf({ pupils }: SchoolClass): string[] {
  const counts = new Map<string, number>();
  for (const name of pupils) counts.set(name, (counts.get(name) ?? 0) + 1);
  const numbers = new Map<string, number>();
  return pupils.map((name) => {
    if (counts.get(name) === 1) return name;
    let number = (numbers.get(name) ?? 0) + 1;
    while (counts.has(`${name} (${number})`)) number++;
    numbers.set(name, number);
    return `${name} (${number})`;
  });
}

/** Each newcomer plays alone, or joins the smallest team. */
export function joinTeams(teams: readonly Pupils[], newcomers: Pupils, teamSize: number): Pupils[] {
  if (teamSize === 1) return [...teams, ...newcomers.map((pupil) => [pupil])];
  const joined = teams.map((team) => [...team]);
  for (const pupil of newcomers) joined.reduce((a, b) => (b.length < a.length ? b : a)).push(pupil);
  return joined;
}

export function withLatecomer(group: SchoolClass, name: string): SchoolClass {
  const { pupils, teams, teamSize } = group;
  const joined = teams.length > 0 ? joinTeams(teams, [pupils.length], teamSize) : teams;
  return { ...group, pupils: [...pupils, name], teams: joined };
}

export function withAbsence(group: SchoolClass, pupil: number, isAbsent: boolean): SchoolClass {
  const others = group.absent.filter((other) => other !== pupil);
  return { ...group, absent: isAbsent ? [...others, pupil] : others };
}

export function pairingAt(group: SchoolClass, { round, table }: Place): Pairing | null {
  const pairing = group.rounds[round - 1]?.[table - 1];
  return pairing && isInUse(pairing) ? pairing : null;
}

/** Notes the lesson of the round that has just been drawn. */
export function withRoundLesson(group: SchoolClass, lesson: string): SchoolClass {
  const earlier = group.rounds.slice(0, -1).map((_, index) => group.lessons?.[index] ?? null);
  return { ...group, lesson, lessons: [...earlier, lesson] };
}

export function withResult(group: SchoolClass, place: Place, result: TableResult | null): SchoolClass {
  const pairing = pairingAt(group, place);
  if (!pairing) return group;
  const rounds = group.rounds.map((round) =>
    round.includes(pairing)
      ? round.map((other) => (other === pairing ? { ...pairing, result } : other))
      : round,
  );
  return { ...group, rounds };
}

/** What a game that is handed in means for the result that its table holds. */
export function compareResults(
  held: TableResult | null,
  handed: TableResult,
): 'new' | 'replay-added' | 'already' | 'differs' {
  if (!held) return 'new';
  if (held.winner !== handed.winner) return 'differs';
  if (!held.game || !handed.game) return 'new';
  if (held.game.id !== handed.game.id || String(held.game.standing) !== String(handed.game.standing))
    return 'differs';
  if (handed.game.hasReplay && !held.game.hasReplay) return 'replay-added';
  return handed.game.sums && !held.game.sums && handed.game.hasReplay === held.game.hasReplay
    ? 'new'
    : 'already';
}
