import { accepted } from '../../../base/outcome';
import {
  tableOf,
  withTeamNames,
  type Level,
  type Seat,
  type Table,
  type TeamNames,
} from '../../../game/match/table';
import { awaitsLot, castleByLot } from '../../../game/siege/ready-castles';
import { siege } from '../../../game/siege/rules';
import { PLAIN_RULES, type SiegeAction, type SiegeRules, type SiegeSetup } from '../../../game/siege/state';
import { freshSeed } from '../../shell/seed';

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
  const rules = { ...plan.rules, ...(plan.castles === 'ready' && { hasReadyCastles: true }) };
  return { table, rules, seed: freshSeed() };
}

/** The host would draw ready castles too, but they would count as a move, and a room's guest would wait by bare bases. */
export function buildsFor(setup: SiegeSetup): SiegeAction[] {
  const builds: SiegeAction[] = [];
  let state = siege.start(setup);
  while (awaitsLot(state)) {
    builds.push({ type: 'build', castle: castleByLot(state, Math.random) });
    state = accepted(siege.play(state, builds.at(-1)!));
  }
  return builds;
}
