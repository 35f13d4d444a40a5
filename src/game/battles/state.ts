import type { Outcome } from '../../base/outcome';
import type { MapChange } from '../../geometry/changes';
import type { Graph } from '../../geometry/graph';
import type { SheetMap } from '../../geometry/map';
import type { Match } from '../match/match';
import type { Sides, Table } from '../match/table';
import { seatOf, type Turn } from '../match/turns';
import type { HouseRules } from './house-rules';
import type { LessonTag, SumsDone } from './lesson';

export const PHASES = ['draw', 'occupy', 'fight', 'count'] as const;
export type Phase = (typeof PHASES)[number];

export interface BattlesSetup {
  readonly table: Table;
  readonly rules: HouseRules;
  /** How many countries the players agreed on. */
  readonly countries: number;
  /** What they had agreed on before a rematch fitted `countries` to the map that they had drawn. */
  readonly newMapCountries?: number;
  /** What is on the sheet before the first turn. */
  readonly map: SheetMap;
  /** What a ready map is called. */
  readonly mapName?: string;
  readonly lesson?: LessonTag;
}

export interface Holding {
  readonly seat: number;
  readonly armies: number;
  /** The seat that crushed it. */
  readonly crushedBy: number | null;
}

/** The rules see a graph of neighbours, never a shape. Countries are numbered as in the map's list. */
export interface BattlesState {
  readonly rules: HouseRules;
  readonly sides: Sides;
  readonly sideOfSeat: readonly number[];
  readonly firstSide: number;
  readonly phase: Phase;
  readonly agreed: number;
  readonly neighbours: Graph;
  /** Null for a free country. */
  readonly holdings: readonly (Holding | null)[];
  readonly reserves: readonly number[];
  readonly turn: Turn;
  /** Who would draw next, kept in case the players go back to draw more. */
  readonly drawTurn: Turn;
  /** The seats passed over just before this turn because they had nothing to do. */
  readonly skipped: readonly number[];
  /** The side that placed its last army first. */
  readonly firstOut: number | null;
  readonly resigned: readonly number[];
}

/** Only the editor takes a lane away. */
export type MapAction = Exclude<MapChange, { type: 'remove-lane' }>;

export type BattlesAction =
  | MapAction
  | { readonly type: 'stop-drawing' }
  | { readonly type: 'draw-more' }
  | { readonly type: 'occupy'; readonly country: number; readonly armies: number; readonly sums?: SumsDone }
  | {
      readonly type: 'attack';
      readonly target: number;
      readonly attackers: readonly number[];
      readonly sums?: SumsDone;
    }
  | { readonly type: 'resign'; readonly seat: number }
  | { readonly type: 'count-now' };

export type BattlesRefusal =
  | 'wrong-phase'
  | 'detached'
  | 'no-dividing'
  | 'not-neighbours'
  | 'splits-map'
  | 'too-many'
  | 'empty-sheet'
  | 'no-lanes'
  | 'already-neighbours'
  | 'no-such-country'
  | 'no-such-player'
  | 'occupied'
  | 'bad-armies'
  | 'not-an-enemy'
  | 'bad-attacker'
  | 'too-weak';

export type BattlesMatch = Match<BattlesSetup, BattlesState, BattlesAction>;

export type Next = Outcome<BattlesState, BattlesRefusal>;

export const exists = (state: BattlesState, country: number): boolean =>
  state.holdings[country] !== undefined;

export function moverOf(state: BattlesState): number {
  return seatOf(state.sides, state.turn);
}

/** The holding of a country that is occupied and not crushed. */
export function standing(state: BattlesState, country: number): Holding | null {
  const holding = state.holdings[country];
  return holding && holding.crushedBy === null ? holding : null;
}

export function freeCountries(state: BattlesState): number[] {
  return state.holdings.flatMap((holding, country) => (holding ? [] : [country]));
}

const MAP_ACTIONS: readonly string[] = ['draw', 'merge', 'rub-out', 'name', 'lane'];

export const changesMap = (action: BattlesAction): action is MapAction => MAP_ACTIONS.includes(action.type);

/** The map can be changed until the first army is on it. */
export function isMapOpen(state: BattlesState): boolean {
  return state.phase !== 'count' && !state.holdings.some(Boolean);
}

export function hasResigned(state: BattlesState, side: number): boolean {
  return state.sides[side]!.every((seat) => state.resigned.includes(seat));
}

/** The side that has the first turn of the fight, whether or not it can use it. */
export function firstAttacker({ rules, firstOut, firstSide }: BattlesState): number {
  return rules.firstAttack === 'first-out' ? (firstOut ?? firstSide) : firstSide;
}
