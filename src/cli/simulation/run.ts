import { createHash } from 'node:crypto';
import { below, seededRandom } from '../../base/random';

export interface PlayedGame {
  /** Anything that JSON can hold. */
  readonly final: unknown;
  /** The seats that share the win; none for a draw. */
  readonly winners: readonly number[];
  readonly turns: number;
  /** In a game that has them, the nation in each seat. */
  readonly nations?: readonly string[];
}

/** What a game supplies to be simulated. */
export interface Simulation {
  /** A name for each seat, for the report. */
  readonly seats: readonly string[];
  /** The nations that may be dealt, in a game that has them. */
  readonly nations?: readonly string[];
  /** The last turn, in a game that has one. */
  readonly turnLimit?: number;
  /** The same seed has to give the same game. */
  play(seed: number): PlayedGame;
}

export interface Summary {
  readonly games: number;
  readonly draws: number;
  readonly seats: readonly { readonly wins: number }[];
  readonly medianTurns: number;
  readonly digest: string;
  readonly nations?: Readonly<Record<string, { readonly games: number; readonly wins: number }>>;
  /** From 0 to 1. */
  readonly turnLimitShare?: number;
}

/** Every number of winners up to 8 divides this, so shares add up with no rounding. */
const PARTS_OF_A_WIN = 840;

function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function runSimulation(
  simulation: Simulation,
  games: number,
  seed: number,
  onProgress: (done: number) => void,
): Summary {
  // Counting up from the seed would make neighbouring seeds play almost the same games.
  const random = seededRandom(seed);
  const hash = createHash('sha256');
  const parts = simulation.seats.map(() => 0);
  const lengths: number[] = [];
  const byNation = new Map(simulation.nations?.map((name) => [name, { games: 0, parts: 0 }]));
  let draws = 0;
  while (lengths.length < games) {
    const { final, winners, turns, nations } = simulation.play(below(random, 2 ** 32));
    for (const seat of winners) parts[seat]! += PARTS_OF_A_WIN / winners.length;
    nations?.forEach((name, seat) => {
      const tally = byNation.get(name)!;
      tally.games++;
      if (winners.includes(seat)) tally.parts += PARTS_OF_A_WIN / winners.length;
    });
    if (winners.length === 0) draws++;
    hash.update(`${JSON.stringify(final)}\n`);
    lengths.push(turns);
    onProgress(lengths.length);
  }
  const seats = parts.map((won) => ({ wins: won / PARTS_OF_A_WIN }));
  const nations = Object.fromEntries(
    [...byNation].map(([name, tally]) => [name, { games: tally.games, wins: tally.parts / PARTS_OF_A_WIN }]),
  );
  const { turnLimit } = simulation;
  return {
    games,
    draws,
    seats,
    medianTurns: median(lengths),
    digest: hash.digest('hex'),
    ...(simulation.nations && { nations }),
    ...(turnLimit && { turnLimitShare: lengths.filter((turns) => turns >= turnLimit).length / games }),
  };
}
