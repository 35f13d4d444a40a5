import { battlesJobs } from '../host/battles/jobs';
import type { GameKind } from '../host/games';
import { powersJobs } from '../host/powers/jobs';
import { siegeJobs } from '../host/siege/jobs';

export const JOBS = { battles: battlesJobs, powers: powersJobs, siege: siegeJobs } satisfies Record<
  GameKind,
  object
>;

export interface Job {
  readonly game: GameKind;
  readonly name: string;
  readonly args: unknown[];
}

/** What each worker thread runs. */
export default function run({ game, name, args }: Job): unknown {
  return (JOBS[game] as Record<string, (...args: unknown[]) => unknown>)[name]!(...args);
}
