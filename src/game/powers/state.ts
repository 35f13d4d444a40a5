import type { Seed } from '../match/chance';
import type { Match } from '../match/match';
import type { Table } from '../match/table';
import type { Card, Helped } from './cards';
import type { Difficulty, Goal, RegionCard } from './nations';

export const MAX_PLAYERS = 5;
export const HAND_LIMIT = 7;
export const STARTING_REGIONS = 3;
export const CARDS_DRAWN = 3;
export const CARDS_A_STAGE = 2;
export const TURN_LIMIT = 30;
export const ATTACKER_LOSSES = ['all', 'half', 'one'] as const;

/** What a failed attack costs. */
export interface PowersRules {
  readonly attackerLoses: (typeof ATTACKER_LOSSES)[number];
  readonly defenderLosesBuilding: boolean;
}

export const DEFAULT_RULES: PowersRules = { attackerLoses: 'all', defenderLosesBuilding: true };

/** Every seat is a side of its own, and `table.firstSide` begins each stage. */
export interface PowersSetup {
  readonly edition: number;
  readonly table: Table;
  /** For each seat. */
  readonly nations: readonly string[];
  readonly difficulty: Difficulty;
  readonly rules: PowersRules;
  readonly seed: Seed;
  /** Each seat's points from the match's earlier games. */
  readonly points: readonly number[];
}

/**
 * `income`, `units`, `money`, `purchase` and `attack` are the turn's stages 1 to 5; stage 6, the goals, needs no choice.
 * `respond` and `spoils` happen inside a conflict, and `neutral` after the last one.
 */
export type Stage =
  | 'regions'
  | 'refuge'
  | 'income'
  | 'units'
  | 'money'
  | 'purchase'
  | 'attack'
  | 'respond'
  | 'spoils'
  | 'neutral'
  | 'over';

/** The stages in which a player may do nothing. */
export const OPTIONAL_STAGES = ['units', 'money', 'purchase', 'attack', 'respond', 'neutral'] as const;
export type OptionalStage = (typeof OPTIONAL_STAGES)[number];

export interface Region<Unit = Card> {
  id: string;
  /** What its card says, in the game's edition. */
  printed: RegionCard;
  /** The first, third, fifth … lie face down. */
  units: Unit[];
  buildings: Card[];
  counters: number;
  moneyCards: Card[];
}

export interface Deeds {
  conquests: number;
  defences: number;
  actions: number;
}

export interface Player {
  nation: string;
  goals: readonly Goal[];
  hand: Card[];
  regions: Region[];
  /** The nation's regions that have not come into play. */
  unchosen: string[];
  deeds: Deeds;
  hasActed: boolean;
  isOut: boolean;
}

export interface Intervention {
  readonly seat: number;
  readonly card: Card;
  readonly helps: Helped;
}

export interface Conflict {
  readonly attacker: number;
  readonly defender: number;
  readonly region: string;
  readonly interventions: readonly Intervention[];
  /** The money found in the region, while it waits to be shared out. */
  readonly spoils: number;
}

/** One number in a conflict's sum, and the id of the region or face that it comes from. */
export interface Term {
  readonly source: string;
  readonly points: number;
}

/** What everybody at the table saw happen. */
export type PowersEvent =
  | { readonly type: 'turn'; readonly turn: number }
  | { readonly type: 'regions'; readonly seat: number; readonly regions: readonly string[] }
  | { readonly type: 'income' | 'draw'; readonly seat: number; readonly amount: number }
  /** `face` is null for a unit that lies face down. */
  | {
      readonly type: 'placed' | 'bought';
      readonly seat: number;
      readonly region: string;
      readonly face: string | null;
    }
  | { readonly type: 'attack'; readonly seat: number; readonly defender: number; readonly region: string }
  | {
      readonly type: 'action';
      readonly seat: number;
      readonly face: string;
      readonly helps?: Helped;
      readonly target?: number;
      readonly region?: string;
    }
  | {
      readonly type: 'conflict';
      readonly seat: number;
      readonly defender: number;
      readonly region: string;
      readonly outcome: 'taken' | 'held' | 'cancelled';
      /** Both are empty when it was cancelled, since then nothing is turned over. */
      readonly attack: readonly Term[];
      readonly defence: readonly Term[];
      /** The faces of the units and buildings that were destroyed. */
      readonly lost: readonly string[];
    }
  /** Told alike of a player who would not and one who could not, so that the story betrays no hand. */
  | { readonly type: 'pass'; readonly seat: number; readonly stage: OptionalStage }
  | { readonly type: 'out'; readonly seat: number };

/** The rules change only a copy, so a state that has been handed out stays as it is. */
export interface PowersState {
  readonly edition: number;
  readonly rules: PowersRules;
  readonly firstSeat: number;
  seed: Seed;
  turn: number;
  stage: Stage;
  mover: number;
  /** Cards that the mover has played in this stage. */
  played: number;
  players: Player[];
  deck: Card[];
  discards: Card[];
  supply: Card[];
  conflict: Conflict | null;
  /** Empty until the game is over. */
  winners: number[];
  /** What the last action led to. */
  events: PowersEvent[];
}

export type PowersAction =
  /** Three at the start; one for a player who has lost their last. */
  | { readonly type: 'regions'; readonly regions: readonly string[] }
  | { readonly type: 'income' | 'draw' | 'pass' }
  /** A unit or a money card from the hand, whichever the stage is for. */
  | { readonly type: 'place'; readonly card: Card; readonly region: string }
  /** `payment` has an amount for each of the buyer's regions. */
  | {
      readonly type: 'buy';
      readonly face: string;
      readonly region: string;
      readonly payment: readonly number[];
    }
  | { readonly type: 'attack'; readonly region: string }
  | {
      readonly type: 'action';
      readonly card: Card;
      readonly helps?: Helped;
      readonly target?: number;
      readonly region?: string;
    }
  /** An amount for each of the attacker's regions, the new one last. */
  | { readonly type: 'spoils'; readonly shares: readonly number[] };

export type PowersRefusal =
  'wrong-stage' | 'bad-regions' | 'bad-card' | 'bad-target' | 'sold-out' | 'bad-payment' | 'bad-shares';

export type PowersMatch = Match<PowersSetup, PowersState, PowersAction>;
