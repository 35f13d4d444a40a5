export const MIN_SEATS = 2;
export const MAX_SEATS = 8;
/** The seat of somebody who only watches. */
export const ONLOOKER = -1;
export const MAX_NAME_LENGTH = 40;
export const MAX_CLOCK = 3600;
export const UNDO_POLICIES = ['free', 'consent', 'off'] as const;
export type UndoPolicy = (typeof UNDO_POLICIES)[number];

export const LEVELS = ['easy', 'fair', 'strong', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export interface Seat {
  /** Empty for a player who goes by the colour of their pencil. */
  readonly name: string;
  readonly pencil: number;
  /** Sides are numbered from 0 without gaps. A lone player is a side of one. */
  readonly side: number;
  /** Left out for a person. */
  readonly computer?: Level;
}

/** The running score of the games before this one. */
export interface Series {
  readonly wins: readonly number[];
  readonly draws: number;
}

/** Who plays, and what they agreed that is not a rule of the game. */
export interface Table {
  readonly seats: readonly Seat[];
  /** The number that each side chose as its name. Left out when they are 1, 2, 3… in the order of the sides. */
  readonly teamNumbers?: readonly number[];
  /** What each side calls itself; empty for one that goes by its colour. Left out when they all do. */
  readonly teamNames?: readonly string[];
  readonly firstSide: number;
  readonly undo: UndoPolicy;
  /** Whether the coach may help while the game is on. */
  readonly hints: boolean;
  /** Seconds for a turn, or null for no clock. */
  readonly clock: number | null;
  readonly series: Series;
}

/** The seats of each side. */
export type Sides = readonly (readonly number[])[];

export function sidesOf(seats: readonly Pick<Seat, 'side'>[]): Sides {
  const sides: number[][] = [];
  seats.forEach(({ side }, seat) => (sides[side] ??= []).push(seat));
  return sides;
}

/** The seats that no computer plays. */
export function peopleAt({ seats }: Pick<Table, 'seats'>): number[] {
  return [...seats.keys()].filter((seat) => !seats[seat]!.computer);
}

/** Seats the players. Sides take their turns in order of first appearance, and keep the numbers that they came with as names. */
export function tableOf(seats: readonly Seat[], undo: UndoPolicy = 'free'): Table {
  const order = [...new Set(seats.map(({ side }) => side))];
  return {
    seats: seats.map((seat) => ({ ...seat, side: order.indexOf(seat.side) })),
    ...(order.some((given, side) => given !== side) && { teamNumbers: order.map((given) => given + 1) }),
    firstSide: 0,
    undo,
    hints: true,
    clock: null,
    series: { wins: order.map(() => 0), draws: 0 },
  };
}

export function teamNumberOf({ teamNumbers }: Pick<Table, 'teamNumbers'>, side: number): number {
  return teamNumbers?.[side] ?? side + 1;
}

/** Whether any two players are on one side. */
export function hasTeams({ seats }: Pick<Table, 'seats'>): boolean {
  return new Set(seats.map(({ side }) => side)).size < seats.length;
}

/** What teams were called in the set-up, by their numbers. */
export type TeamNames = Readonly<Record<number, string>>;

/** A lone player has no name but their own. */
export function withTeamNames(table: Table, names: TeamNames = {}): Table {
  const teamNames = sidesOf(table.seats).map((seats, side) =>
    seats.length > 1 ? (names[teamNumberOf(table, side)]?.trim() ?? '') : '',
  );
  return teamNames.some(Boolean) ? { ...table, teamNames } : table;
}

/** Nameless players, one for each entry of `sides`. */
export function plainSeats(sides: readonly number[]): Seat[] {
  return sides.map((side, pencil) => ({ name: '', pencil, side }));
}

export function seriesAfter({ wins, draws }: Series, winner: number | null): Series {
  return {
    wins: wins.map((count, side) => count + Number(side === winner)),
    draws: draws + Number(winner === null),
  };
}

/** Going first is an advantage, so it passes to the next side. */
export function rematchTable(table: Table, winner: number | null): Table {
  const series = seriesAfter(table.series, winner);
  return { ...table, series, firstSide: (table.firstSide + 1) % series.wins.length };
}
