import { shuffled } from '../../../base/random';
import {
  tableOf,
  withTeamNames,
  type Level,
  type Seat,
  type Table,
  type TeamNames,
} from '../../../game/match/table';
import type { Castle } from '../../../game/siege/building';
import { CASTLES } from '../../../game/siege/castles';
import { PLAIN_RULES, type SiegeRules, type SiegeSetup } from '../../../game/siege/state';
import { openLanes } from '../../../game/siege/volcano';
import { freshSeed } from '../../shell/seed';
import { siteOf } from '../build/site';

export const SIDES = [0, 1] as const;

/** A game as it is being agreed. */
export interface Plan {
  readonly seats: readonly Seat[];
  readonly teamNames?: TeamNames;
  /** A side, as `seats` number them. */
  readonly first: number;
  readonly rules: SiegeRules;
  readonly castles: 'own' | 'ready';
}

export function duel(castles: Plan['castles'], computer?: Level): Plan {
  const seats = [
    { name: '', pencil: 0, side: 0 },
    { name: '', pencil: 1, side: 1, ...(computer && { computer }) },
  ];
  return { seats, first: 0, rules: PLAIN_RULES, castles };
}

/** Two players are always a duel, whichever teams they were in. */
export function seated(seats: readonly Seat[]): readonly Seat[] {
  return seats.length > SIDES.length ? seats : seats.map((seat, side) => ({ ...seat, side }));
}

export const hasBothSides = ({ seats }: Plan): boolean =>
  SIDES.every((side) => seats.some((seat) => seat.side === side));

export function tableFor({ seats, teamNames }: Plan): Table {
  const players = seats.map(({ computer, ...seat }) => ({ ...seat, ...(computer && { computer }) }));
  return withTeamNames(tableOf(players, 'off'), teamNames);
}

/** The table's number for one of the plan's sides, if anybody is on it. */
export function sideAt(plan: Plan, side: number): number | undefined {
  return tableFor(plan).seats[plan.seats.findIndex((seat) => seat.side === side)]?.side;
}

export function setupOf(plan: Plan): SiegeSetup {
  const table = { ...tableFor(plan), firstSide: sideAt(plan, plan.first)! };
  return { table, rules: plan.rules, seed: freshSeed() };
}

const lanesOpenIn = (castle: Castle): number => openLanes(siteOf(0, castle).pieces, 0).length;

/** Two by lot, or none if the players build their own. Where an open lane can lose the game, both get the tightest. */
export function castlesOf({ castles, rules }: Plan): Castle[] {
  if (castles === 'own') return [];
  const drawn = shuffled(Math.random, CASTLES).map(({ castle }) => castle);
  if (!rules.volcano || !rules.crossingLoses) return drawn.slice(0, SIDES.length);
  const [tightest] = drawn.sort((a, b) => lanesOpenIn(a) - lanesOpenIn(b));
  return SIDES.map(() => tightest!);
}
