import { moverOf, type BattlesState } from '../../../game/battles/state';
import { MAX_COUNTRIES } from '../../../geometry/map';

/** The side of a free or crushed country, the crew of a resigned player, and the target of a side that is stuck. */
export const NONE = -1;

/** The players of teams that may not combine. Elsewhere a whole side attacks as one crew. */
export interface Crews {
  /** The seat that attacks from each country. */
  readonly ofCountry: readonly number[];
  readonly ofSide: BattlesState['sides'];
  /** For each side, which of its members is up next. */
  readonly up: readonly number[];
}

/** A two-sided fight in typed arrays, which are filled again for each search. */
export interface Fight {
  neighbours: BattlesState['neighbours'];
  /** 0, 1 or NONE for each country. */
  readonly side: Int8Array;
  readonly armies: Int32Array;
  mover: number;
  endsWhenStuck: boolean;
  crews: Crews | null;
}

/**
 * Answers yes-or-no questions about the mover's gain: the worth of what it crushes, less the worth of what it loses.
 * A country is worth `unit`, plus `perArmy` for each of its armies.
 */
export interface Prover {
  /** False if the fight is not one that this prover can take on. */
  load(fight: Fight, unit: number, perArmy: number): boolean;
  /** Any move gains `least`, and none gains more than `most`. */
  readonly least: number;
  readonly most: number;
  /** The first gain worth asking about. */
  readonly guess: number;
  /** The move that proved the last true answer of `secures`; before that, any legal move. */
  readonly target: number;
  /** Whether the mover can make sure of `gain`, above `least` and up to `most`. Meaningless once the meter is out. */
  secures(gain: number): boolean;
}

export function emptyFight(): Fight {
  const [side, armies] = [new Int8Array(MAX_COUNTRIES), new Int32Array(MAX_COUNTRIES)];
  return { neighbours: [], side, armies, mover: 0, endsWhenStuck: false, crews: null };
}

function crewsOf({ rules, sides, sideOfSeat, holdings, resigned, turn }: BattlesState): Crews | null {
  if (rules.alliesCombine || sideOfSeat.length === 2) return null;
  const ofCountry = holdings.map((holding) =>
    !holding || resigned.includes(holding.seat) ? NONE : holding.seat,
  );
  return { ofCountry, ofSide: sides, up: turn.members };
}

export function readFight(state: BattlesState, fight: Fight): Fight {
  const { holdings, sideOfSeat } = state;
  const { side, armies } = fight;
  for (let country = 0; country < holdings.length; country++) {
    const holding = holdings[country];
    side[country] = holding && holding.crushedBy === null ? sideOfSeat[holding.seat]! : NONE;
    armies[country] = holding ? holding.armies : 0;
  }
  fight.neighbours = state.neighbours;
  fight.mover = sideOfSeat[moverOf(state)]!;
  fight.endsWhenStuck = state.rules.ending === 'first-stuck';
  fight.crews = crewsOf(state);
  return fight;
}

/** The worth of the mover's countries less the worth of the other side's. */
export function balanceOf({ neighbours, side, armies, mover }: Fight, unit: number, perArmy: number): number {
  let balance = 0;
  for (let country = 0; country < neighbours.length; country++) {
    if (side[country]! >= 0)
      balance += (1 - 2 * (side[country]! ^ mover)) * (unit + perArmy * armies[country]!);
  }
  return balance;
}
