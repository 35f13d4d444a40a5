/**
 * Holds the review's percentages against games that `strong` plays out from the same positions, as Markdown tables.
 * Usage: npx tsx bench/coach.ts [GAMES] [FIRST_SEED]
 */
import { percentOf, provedFor, shareOf } from '../src/ai/battles/coach/judgement';
import { reviewOf } from '../src/ai/battles/coach/review';
import { sum } from '../src/base/arithmetic';
import { seededRandom } from '../src/base/random';
import { verdictOf } from '../src/game/battles/count';
import { playOut, sampleGame } from './coach-games';

const [games = 160, firstSeed = 10_001] = process.argv.slice(2).map(Number);
const PLAYOUTS = 3;
const TOLERANCE = 10;

interface Sample {
  readonly seed: number;
  readonly countries: number;
  /** Percentages for the side that is shown to lead. */
  readonly shown: number;
  readonly scored: number;
  readonly drawn: number;
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

function samplesOf(seed: number): Sample[] {
  const random = seededRandom(seed);
  const { log, states } = sampleGame(seed, random);
  return [...reviewOf(log, states)].at(-1)!.judgements.flatMap((judgement, at) => {
    if (!judgement || judgement.exact) return [];
    const [state, side] = [states[at]!, Number(judgement.share < 0.5)];
    const scores = Array.from({ length: PLAYOUTS }, () => {
      const end = playOut(state, ['strong'], random).states.at(-1)!;
      return 100 * shareOf(provedFor(verdictOf(end).winner), side);
    });
    const drawn = mean(scores.map((score) => (score === 50 ? 100 : 0)));
    return [
      {
        seed,
        countries: state.holdings.length,
        shown: percentOf(judgement, side),
        scored: mean(scores),
        drawn,
      },
    ];
  });
}

/** At 95%. The positions of one game are alike, so each game counts as one observation. */
function marginOf(bin: readonly Sample[], error: number): number {
  const byGame = new Map<number, number>();
  for (const { seed, shown, scored } of bin)
    byGame.set(seed, (byGame.get(seed) ?? 0) + scored - shown - error);
  return (1.96 * Math.hypot(...byGame.values())) / bin.length;
}

const samples = Array.from({ length: games }, (_, game) => samplesOf(firstSeed + game)).flat();
const binsOf = (some: readonly Sample[]): Sample[][] =>
  [50, 60, 70, 80, 90].map((least) => some.filter(({ shown }) => shown === least || shown === least + 5));
const meanOf = (bin: readonly Sample[], key: keyof Sample): number => mean(bin.map((sample) => sample[key]));
const errorOf = (bin: readonly Sample[]): number => meanOf(bin, 'scored') - meanOf(bin, 'shown');

console.log('| Shown, mean | Positions | Scored | Drawn |\n|--:|--:|--:|--:|');
for (const bin of binsOf(samples)) {
  const [shown, scored, drawn] = (['shown', 'scored', 'drawn'] as const).map((key) =>
    meanOf(bin, key).toFixed(0),
  );
  console.log(
    `| ${shown}% | ${bin.length} | ${scored}% ± ${marginOf(bin, errorOf(bin)).toFixed(0)} | ${drawn}% |`,
  );
  if (Math.abs(errorOf(bin)) > TOLERANCE) process.exitCode = 1;
}
console.log(
  '\nScored less shown (positions):\n\n| Countries | 50–55% | 60–65% | 70–75% | 80–85% | 90–95% |\n|--:|--:|--:|--:|--:|--:|',
);
for (const size of [...new Set(samples.map(({ countries }) => countries))].sort((a, b) => a - b)) {
  const cells = binsOf(samples.filter(({ countries }) => countries === size)).map((bin) =>
    bin.length === 0
      ? 'none'
      : `${Math.round(errorOf(bin))} ± ${marginOf(bin, errorOf(bin)).toFixed(0)} (${bin.length})`,
  );
  console.log(`| ${[size, ...cells].join(' | ')} |`);
}
