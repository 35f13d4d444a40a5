import type { Seed } from '../match/chance';
import type { Match } from '../match/match';
import type { Sides, Table } from '../match/table';
import type { Turn } from '../match/turns';
import type { BuildingRefusal, Castle, Placement } from './building';
import type { Expansions, Pose } from './field';
import type { Shot, Weapon } from './launch';
import type { Piece } from './pieces';

export const DECKS = {
  own: ['rapid-fire', 'thief', 'traitor', 'march', 'rebuild', 'double-attack'],
  volcano: ['lava-shield', 'lava-flow', 'eruption', 'prisoner', 'exchange', 'looter'],
  vikings: ['charge', 'retreat', 'wolfs-curse', 'lucky', 'double-distance', 'false-orders'],
} as const;
export type Card = (typeof DECKS)[keyof typeof DECKS][number];

export const HAND_SIZE = 3;
export const ROUND_LIMIT = 40;

export interface SiegeRules extends Expansions {
  /** A side whose base a fireball crosses loses at once. */
  readonly crossingLoses: boolean;
  /** Nobody builds: castles are drawn by lot. */
  readonly hasReadyCastles?: boolean;
}

export const PLAIN_RULES: SiegeRules = { volcano: false, vikings: false, crossingLoses: true };

/** The table has exactly two sides. */
export interface SiegeSetup {
  readonly table: Table;
  readonly rules: SiegeRules;
  readonly seed: Seed;
  /** In a rematch, what each side built last time. They are only offered, so the rules never read them. */
  readonly lastCastles?: readonly Castle[];
}

export interface Camp {
  hand: Card[];
  deck: Card[];
  /** Played from the hand. */
  used: Card[];
  shields: number;
  /** The ids of enemy bricks that were looted and not yet traded. */
  loot: number[];
  /** An enemy figure held in this castle until this side's next turn. */
  prisoner: { readonly id: number; readonly from: Placement } | null;
}

/** A card that waits for a choice. `guess` is the second half of Lucky, and is the enemy's to make. */
export type Choice =
  | {
      readonly card: 'march' | 'rebuild' | 'false-orders' | 'prisoner';
      readonly left: number;
      readonly moved: readonly number[];
    }
  | { readonly card: 'exchange' | 'lava-flow' | 'charge' | 'retreat' | 'lucky' | 'double-attack' }
  | { readonly card: 'guess'; readonly secret: Card | null };

/** What holds for the present turn only. */
export interface Orders {
  hasPlayed: boolean;
  hasTraded: boolean;
  isLooting: boolean;
  weapon: Weapon;
  /** The furthest that the catapult may stand from the base. */
  reach: number;
  balls: number;
  /** The first shot of a rapid fire, whose place and direction the second must keep. */
  locked: Shot | null;
}

export type LossCause = 'fallen' | 'off-base' | 'fireball' | 'viking';

/** What everybody saw happen. */
export type SiegeEvent =
  | { readonly type: 'round'; readonly round: number }
  | { readonly type: 'card'; readonly side: number; readonly card: Card; readonly hasEffect: boolean }
  | {
      readonly type: 'fireball';
      readonly side: number;
      readonly lane: number;
      readonly outcome: 'caught' | 'hit' | 'crossed';
    }
  | { readonly type: 'viking'; readonly piece: number; readonly steps: number }
  /** `pose` is where it lay when it was taken away. */
  | { readonly type: 'lost'; readonly piece: number; readonly cause: LossCause; readonly pose: Pose }
  | { readonly type: 'drew' | 'stole' | 'freed'; readonly side: number }
  | { readonly type: 'guessed'; readonly side: number; readonly card: Card; readonly isRight: boolean };

export type Step = 'round' | 'eruption' | 'vikings' | 'turn' | 'after-shot';

/** The rules change only a copy, so a state that has been handed out stays as it is. */
export interface SiegeState {
  readonly rules: SiegeRules;
  readonly sides: Sides;
  readonly firstSide: number;
  seed: Seed;
  /** `settle` waits for no player: something was taken away, and physics must say where the rest ends up. */
  phase: 'build' | 'turn' | 'choice' | 'settle' | 'over';
  round: number;
  turn: Turn;
  orders: Orders;
  choice: Choice | null;
  /** What happens next by itself. */
  agenda: Step[];
  pieces: Piece[];
  /** How many steps each viking is from its base, by piece id. */
  steps: Record<number, number>;
  camps: Camp[];
  decks: { volcano: Card[]; vikings: Card[] };
  /** Every card whose effect has been used, for Double attack. */
  played: Card[];
  lastShots: (Shot | null)[];
  verdict: {
    readonly winner: number | null;
    readonly by: 'figures' | 'fireball' | 'rounds' | 'resignation';
  } | null;
  /** What the last action led to. */
  events: SiegeEvent[];
}

/** The pieces that physics moved, and where they came to rest. */
export type Moved = readonly (readonly [id: number, pose: Pose])[];

/** The log records what a shot did, so a game opens without physics, and better physics never changes an old one. */
export type SiegeAction =
  | { readonly type: 'build'; readonly castle: Castle }
  | { readonly type: 'play'; readonly card: Card }
  | { readonly type: 'draw'; readonly deck: 'volcano' | 'vikings' }
  /** For March, Rebuild, False orders and Prisoner; outside a choice, a looted brick's trade. */
  | { readonly type: 'move'; readonly piece: number; readonly to: Placement }
  /** Moves no more pieces. */
  | { readonly type: 'done' }
  | { readonly type: 'swap'; readonly mine: number; readonly theirs: number }
  | { readonly type: 'lane'; readonly lane: number }
  | { readonly type: 'viking'; readonly piece: number }
  /** For Double attack, Lucky and the guess. */
  | { readonly type: 'name'; readonly card: Card }
  | { readonly type: 'shoot'; readonly shot: Shot; readonly moved: Moved }
  | { readonly type: 'settle'; readonly moved: Moved }
  | { readonly type: 'resign'; readonly side: number };

/** What a player can do. Where things fall is for physics to say. */
export type SiegeIntent =
  | Exclude<SiegeAction, { type: 'shoot' | 'settle' | 'resign' }>
  | { readonly type: 'shoot'; readonly shot: Shot }
  | { readonly type: 'resign'; readonly side?: number };

export type SiegeRefusal =
  | BuildingRefusal
  | 'none-left'
  | 'walls-first'
  | 'unfinished'
  | 'wrong-phase'
  | 'one-card'
  | 'bad-card'
  | 'bad-piece'
  | 'bad-lane'
  | 'bad-shot';

export type SiegeMatch = Match<SiegeSetup, SiegeState, SiegeAction>;

/** The side that must act: the one whose turn it is, except when its enemy is to guess. */
export function actingSide({ turn, choice }: Pick<SiegeState, 'turn' | 'choice'>): number {
  return choice?.card === 'guess' ? 1 - turn.side : turn.side;
}

export function moverOf(state: Pick<SiegeState, 'turn' | 'choice' | 'sides'>): number {
  const side = actingSide(state);
  return state.sides[side]![state.turn.members[side]!]!;
}

export function figuresOf(pieces: readonly Piece[], side: number): Piece[] {
  return pieces.filter(({ kind, owner, pose }) => kind === 'figure' && owner === side && pose);
}
