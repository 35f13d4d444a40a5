import type { BattlesAction } from '../../game/battles/state';

export type Move = Extract<BattlesAction, { type: 'occupy' | 'attack' }>;

/** How a two-sided game ends when both play their best. */
export interface Value {
  /** False when the budget ran out, and the rest is an estimate. */
  readonly exact: boolean;
  /** Side 0's unconquered countries minus side 1's. */
  readonly lead: number;
  /** After the tie-break; null for a draw. */
  readonly winner: number | null;
}

export interface RatedMove extends Value {
  readonly move: Move;
}

export interface Solution extends Value {
  /** A best move for the player whose turn it is; null when the game is over. */
  readonly move: Move | null;
  /** Every legal move, when they were asked for. */
  readonly moves?: readonly RatedMove[];
}

export interface SolveOptions {
  readonly all?: boolean;
}

export const countryOf = (move: Move): number => (move.type === 'attack' ? move.target : move.country);
