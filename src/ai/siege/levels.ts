import type { Level } from '../../game/match/table';

export const SIEGE_LEVELS = ['easy', 'fair', 'strong'] as const satisfies readonly Level[];

export interface Steadiness {
  /** How many shots it simulates before it chooses one. */
  readonly trials: number;
  /** The standard deviation of its aiming error: as a share of the speed, and in `aim`. */
  readonly shake: number;
}

export const STEADINESS: Record<(typeof SIEGE_LEVELS)[number], Steadiness> = {
  easy: { trials: 2, shake: 0.045 },
  fair: { trials: 3, shake: 0.024 },
  strong: { trials: 5, shake: 0.012 },
};
