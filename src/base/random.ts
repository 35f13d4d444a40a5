/** Seeded numbers in [0, 1). The same seed gives the same numbers on every machine. */
export type Random = () => number;

/** One step of a Weyl sequence through an integer hash, for games that keep the seed in their state. */
export function nextRandom(seed: number): { value: number; seed: number } {
  const next = (seed + 0x9e3779b9) | 0;
  let mixed = Math.imul(next ^ (next >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return { value: ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32, seed: next };
}

export function seededRandom(seed: number): Random {
  let state = Math.floor(nextRandom(seed).value * 2 ** 32);
  return () => {
    const step = nextRandom(state);
    state = step.seed;
    return step.value;
  };
}

/** A whole number from 0 up to, but not including, `limit`. */
export function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
