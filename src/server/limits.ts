import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refused } from './refusal';

/** Bytes in one message. A game under way on a heavy map is the largest that a page sends. */
export const MAX_MESSAGE_BYTES = 4_000_000;

/** So many in so many seconds. A whole school may be behind one address. */
const LIMITS = {
  'messages of a connection': { points: 400, duration: 10 },
  'bytes of an address': { points: 300_000_000, duration: 60 },
  'connections of an address': { points: 2000, duration: 60 },
  'rooms of an address': { points: 200, duration: 60 },
  'tables of an address': { points: 2000, duration: 60 },
  'misses of a connection': { points: 10, duration: 60 },
  'misses of an address': { points: 120, duration: 300 },
  /** Tells a new guess from a code that a whole class has copied wrongly, or a page that keeps asking. */
  'misses of a code': { points: 1, duration: 300 },
};

type Limit = keyof typeof LIMITS;

export interface Limits {
  /** Counts more, and refuses if that is too many. */
  spend(limit: Limit, who: string, points?: number): Promise<void>;
  isSpent(limit: Limit, who: string): Promise<boolean>;
}

export const NO_LIMITS: Limits = { spend: async () => undefined, isSpent: async () => false };

/** Each server counts for itself. */
export function rateLimits(): Limits {
  const limiters = new Map(
    Object.entries(LIMITS).map(([name, limit]) => [name, new RateLimiterMemory(limit)]),
  );
  return {
    async spend(limit, who, points = 1) {
      await limiters
        .get(limit)!
        .consume(who, points)
        .catch(() => Promise.reject(new Refused('rate-limited')));
    },
    isSpent: async (limit, who) => (await limiters.get(limit)!.get(who))?.remainingPoints === 0,
  };
}
