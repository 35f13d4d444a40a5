import { sum } from '../../base/arithmetic';
import { sharedOut, startingReserves, type HouseRules } from './house-rules';
import { isMapOpen, type BattlesSetup, type BattlesState } from './state';

// Saved games are replayed with these figures, so they must never change. bench/fair-start.ts checks them.

/**
 * By the parity of the map, since on an odd one the first side gets a country more. `percents` are the extra that makes two
 * strong players of 100 armies even, on 0, 2, 4… or 1, 3, 5… countries. `thinning` is how much of the edge goes when
 * armies are spread thin. `racing` is the share that is left under `first-out`, where on an odd map the second side attacks first.
 */
const EDGES = [
  {
    percents: [0, 0, 2, 5, 15, 18, 20, 19, 17, 17, 15, 14, 13, 12, 11, 10, 9, 9, 9, 8, 7],
    thinning: 0.38,
    racing: 0.65,
  },
  {
    percents: [0, 0, 0, 4, 21, 30, 32, 31, 29, 28, 24, 23, 21, 19, 18, 17, 15, 14, 14, 13, 12],
    thinning: 1.4,
    racing: 0,
  },
];
const USUAL_ARMIES = 100;
/** Up to this many countries, the number of armies makes no difference. */
const TINY_MAP = 7;
/** Percentage points. A team cannot pool its reserves to reply, and ties that go by armies favour the side with more. */
const IN_TEAMS = 4;
const FOR_TIES = -4.5;

/** What the second of two sides gets on top of its `armies`. */
function extraFor(rules: HouseRules, countries: number, armies: number, isTeam: boolean): number {
  const { percents, thinning, racing } = EDGES[countries % 2]!;
  // Past the end of the table, the edge shrinks as the map grows.
  const usual = percents[countries >> 1] ?? (percents.at(-1)! * 2 * percents.length) / countries;
  if (usual === 0) return 0;
  const kept = (spread: number): number => spread / (spread + thinning * Math.max(0, countries - TINY_MAP));
  const percent =
    (usual * (rules.firstAttack === 'first-out' ? racing : 1) * kept(armies)) / kept(USUAL_ARMIES) +
    (isTeam ? IN_TEAMS : 0) +
    (rules.tieBreak === 'none' ? 0 : FOR_TIES);
  return Math.max(0, Math.round((armies * percent) / 100));
}

type Start = Pick<BattlesState, 'rules' | 'sides' | 'firstSide'>;

/** Each seat's armies on a finished map of this size. */
export function reservesOn({ rules, sides, firstSide }: Start, countries: number): number[] {
  const reserves = startingReserves(sides, rules);
  if (!rules.fairStart || sides.length !== 2) return reserves;
  const second = sides[1 - firstSide]!;
  const armies = sum(second.map((seat) => reserves[seat]!));
  return sharedOut(reserves, second, extraFor(rules, countries, armies, second.length > 1));
}

/** Until the first army is placed, the reserves follow the map. Whoever has resigned has none. */
export function withReserves(state: BattlesState): BattlesState {
  const reserves = reservesOn(state, state.phase === 'draw' ? 0 : state.holdings.length);
  return { ...state, reserves: reserves.map((armies, seat) => (state.resigned.includes(seat) ? 0 : armies)) };
}

export function underFairStart(rules: HouseRules, isOn: boolean): HouseRules {
  const { fairStart, ...others } = rules;
  return Boolean(fairStart) === isOn ? rules : isOn ? { ...others, fairStart: true } : others;
}

/** Whether a game that has been set up can still be given a fair start, or lose it. A lesson's is the teacher's choice. */
export const mayAmend = ({ lesson }: BattlesSetup, state: BattlesState): boolean =>
  !lesson && state.sides.length === 2 && isMapOpen(state);
