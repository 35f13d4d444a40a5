import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { nextRandom, type Random } from '../../base/random';

/**
 * A number is enough where everybody shares a device, but a whole deal can be worked out from it and one's own hand.
 * So a room's seed is a secret of 128 bits in hexadecimal, followed in a state by how many numbers it has given.
 */
export type Seed = number | string;

export const seedSchema = v.union([
  v.pipe(v.number(), v.safeInteger()),
  v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
]);

function nextSecret(seed: string): { value: number; seed: string } {
  const [secret, drawn = 0] = seed.split(' ');
  const value = new DataView(sha256(utf8ToBytes(seed)).buffer).getUint32(0) / 2 ** 32;
  return { value, seed: `${secret} ${Number(drawn) + 1}` };
}

/** Chance lives in a game's state, so a log replays to the same luck. Each number drawn moves `state.seed` on. */
export function chanceOf(state: { seed: Seed }): Random {
  return () => {
    const { value, seed } = typeof state.seed === 'number' ? nextRandom(state.seed) : nextSecret(state.seed);
    state.seed = seed;
    return value;
  };
}
