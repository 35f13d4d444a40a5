import { nextRandom, type Random } from '../../base/random';

/** Chance lives in a game's state, so a log replays to the same luck. Each number drawn moves `state.seed` on. */
export function chanceOf(state: { seed: number }): Random {
  return () => {
    const { value, seed } = nextRandom(state.seed);
    state.seed = seed;
    return value;
  };
}
