import { sum } from '../../base/arithmetic';
import type { Sides } from '../match/table';

export const MAX_ARMIES = 10_000;
export const ENDINGS = ['all-stuck', 'first-stuck'] as const;
export const FIRST_ATTACKS = ['first-drawer', 'first-out'] as const;
export const TIE_BREAKS = ['none', 'armies', 'armies-then-first-attacker'] as const;
export const TEAM_ARMIES = ['equal-sides', 'each-player'] as const;

export interface HouseRules {
  /** One number for everybody, or one for each seat. */
  readonly armies: number | readonly number[];
  readonly ending: (typeof ENDINGS)[number];
  readonly firstAttack: (typeof FIRST_ATTACKS)[number];
  readonly tieBreak: (typeof TIE_BREAKS)[number];
  readonly alliesCombine: boolean;
  readonly teamArmies: (typeof TEAM_ARMIES)[number];
  readonly seaLanes: boolean;
  /** Missing, and so false, in what was stored before countries could be divided. */
  readonly dividing?: boolean;
  /** Missing rather than false, so that lessons keep their ids. It does nothing with more than two sides. */
  readonly fairStart?: boolean;
}

export const CLASSIC_RULES: HouseRules = {
  armies: 100,
  ending: 'all-stuck',
  firstAttack: 'first-drawer',
  tieBreak: 'none',
  alliesCombine: true,
  teamArmies: 'equal-sides',
  seaLanes: false,
  dividing: true,
};

/** Adds `extra` armies to the reserves of some seats, as evenly as possible. */
export function sharedOut(reserves: readonly number[], seats: readonly number[], extra: number): number[] {
  return reserves.map((armies, seat) => {
    const member = seats.indexOf(seat);
    return member < 0
      ? armies
      : armies + Math.floor(extra / seats.length) + Number(member < extra % seats.length);
  });
}

/**
 * Each seat's armies. Under `equal-sides` a smaller side is made up to the size of the largest with more players
 * like its own, so that a handicap survives, and their armies are shared out as evenly as possible.
 */
export function startingReserves(sides: Sides, { armies, teamArmies }: HouseRules): number[] {
  const reserves = sides.flat().map((_, seat) => (typeof armies === 'number' ? armies : armies[seat]!));
  if (teamArmies === 'each-player') return reserves;
  const largest = Math.max(...sides.map((seats) => seats.length));
  return sides.reduce<number[]>((shared, seats) => {
    const own = sum(seats.map((seat) => reserves[seat]!));
    return sharedOut(shared, seats, Math.round((own * largest) / seats.length) - own);
  }, reserves);
}
