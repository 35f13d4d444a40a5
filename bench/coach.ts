/**
 * Holds the review's percentages against games that `strong` plays out from the same positions, as Markdown tables.
 * Usage: npx tsx bench/coach.ts [GAMES] [FIRST_SEED] [crowded]
 */
import { after, chancesIn, favouriteOf, GLANCE, percentOf, shareOf } from '../src/ai/battles/coach/judgement';
import { reviewOf } from '../src/ai/battles/coach/review';
import { turningPointsOf } from '../src/ai/battles/coach/turning-points';
import { sum } from '../src/base/arithmetic';
import { seededRandom } from '../src/base/random';
import type { BattlesState } from '../src/game/battles/state';
import { crowdedGame, playOut, sampleGame } from './coach-games';

const [games = 160, firstSeed = 10_001] = process.argv.slice(2, 4).map(Number);
const isCrowded = process.argv[4] === 'crowded';
const PLAYOUTS = 3;
const TOLERANCE = 10;
const BINS = (isCrowded ? [0, 20, 40, 60, 80] : [50, 60, 70, 80, 90]).map(
  (least) => [Math.max(5, least), least + (isCrowded ? 15 : 5)] as const,
);

interface Sample {
  readonly seed: number;
  readonly countries: number;
  /** Percentages for the side that is shown to lead, or in a crowded game for each side. */
  readonly shown: number;
  readonly scored: number;
  readonly drawn: number;
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** For each turning point, the points by which the better move is shown to do better, and those by which it does. */
const gains: { shown: number; scored: number }[] = [];

function samplesOf(seed: number): Sample[] {
  const random = seededRandom(seed);
  const { log, states } = (isCrowded ? crowdedGame : sampleGame)(seed, random);
  const review = [...reviewOf(log, states)].at(-1)!;
  /** Plays the games, and gives any side's scores in them. */
  const playedFrom = (state: BattlesState): ((side: number) => number[]) => {
    const ends = Array.from({ length: PLAYOUTS }, () => playOut(state, ['strong'], random).states.at(-1)!);
    return (side) => ends.map((end) => 100 * shareOf(chancesIn(end, GLANCE), side));
  };
  const samples = review.judgements.flatMap((judgement, at) => {
    if (!judgement || judgement.exact) return [];
    const state = states[at]!;
    const scoresOf = playedFrom(state);
    return (isCrowded ? [...state.sides.keys()] : [favouriteOf(judgement)]).map((side) => ({
      seed,
      countries: state.holdings.length,
      shown: percentOf(judgement, side),
      scored: mean(scoresOf(side)),
      drawn: mean(scoresOf(side).map((score) => (score > 0 && score < 100 ? 100 : 0))),
    }));
  });
  for (const { at, played, better } of turningPointsOf(log, states, review)) {
    const { side } = states[at]!.turn;
    const score = ({ move }: typeof played): number => mean(playedFrom(after(states[at]!, move))(side));
    const shown = 100 * (shareOf(better.chances, side) - shareOf(played.chances, side));
    gains.push({ shown, scored: score(better) - score(played) });
  }
  return samples;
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
  BINS.map(([least, most]) => some.filter(({ shown }) => shown >= least && shown <= most));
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
  `\nScored less shown (positions):\n\n| Countries | ${BINS.map((bin) => `${bin.join('–')}%`).join(' | ')} |\n|--:|--:|--:|--:|--:|--:|`,
);
for (const size of [...new Set(samples.map(({ countries }) => countries))].sort((a, b) => a - b)) {
  const cells = binsOf(samples.filter(({ countries }) => countries === size)).map((bin) =>
    bin.length === 0
      ? 'none'
      : `${Math.round(errorOf(bin))} ± ${marginOf(bin, errorOf(bin)).toFixed(0)} (${bin.length})`,
  );
  console.log(`| ${[size, ...cells].join(' | ')} |`);
}
const [shown, scored] = (['shown', 'scored'] as const).map((key) =>
  mean(gains.map((gain) => gain[key])).toFixed(0),
);
console.log(
  `\nAt ${gains.length} turning points the better move is shown to gain ${shown} points, and gains ${scored}.`,
);
