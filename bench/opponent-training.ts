/**
 * Learns the weights of the computer's instinct by policy gradient in self-play, starting from nothing.
 * Usage: npx tsx bench/opponent-training.ts all-stuck|first-stuck|many-sides [ROUNDS] [FILE]
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { NONE } from '../src/ai/battles/fight/leaf';
import { STAGES, STAGE_WEIGHTS } from '../src/ai/battles/player/placements';
import { Playout, rewardOf, SITES } from '../src/ai/battles/player/playout';
import { KINDS, SITE_TRAITS, STAKE_TRAITS } from '../src/ai/battles/player/survey';
import { CLASSIC_RULES, type HouseRules } from '../src/game/battles/house-rules';
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import { randomMap } from '../src/geometry/generate/random-map';
import { clamp } from '../src/base/arithmetic';
import { below, between, pick, seededRandom } from '../src/base/random';

const kind = process.argv[2] as HouseRules['ending'] | 'many-sides';
const rounds = Number(process.argv[3] ?? 1000);
const file = process.argv[4] ?? 'src/ai/battles/player/weights.json';

const GAMES_A_ROUND = 160;
const STEP = 0.06;
/** The reward for keeping options open. Without it the instinct would fix on one style and stop exploring. */
const VARIETY = 0.008;
/** How often every move that a search would try is on offer. Otherwise the weights could favour one that they never met. */
const WIDE_CHOICE = 0.1;
/** With many sides, self-play alone learns to quarrel, and loses to players who keep out of the way. So it meets those too. */
const CALM_TABLES = 0.7;
/** Far from the seeds that the matches are played on. */
const FIRST_SEED = 900_000;

/** Each seat's side, and the countries. */
// prettier-ignore
const CROWDS: [number[], number][] = [
  [[0, 1, 2], 15], [[0, 1, 2], 20], [[0, 1, 2], 25], [[0, 1, 2], 30], [[0, 1, 2], 30],
  [[0, 1, 2, 3], 22], [[0, 1, 2, 3], 30], [[0, 1, 2, 0, 1, 2], 30],
];

const random = seededRandom(FIRST_SEED);
const weights = new Float64Array(STAGES * STAGE_WEIGHTS);
const vector = () => new Float64Array(weights.length);

const tables = Array.from({ length: 80 }, (_, at) => {
  const rules: HouseRules = {
    ...CLASSIC_RULES,
    ending: kind === 'many-sides' ? 'all-stuck' : kind,
    armies: pick(random, [100, 100, 100, 100, 100, 30, 1000]),
    firstAttack: at % 8 === 0 ? 'first-out' : 'first-drawer',
  };
  const [seats, countries] =
    kind === 'many-sides'
      ? pick(random, CROWDS)
      : [[0, 1], pick(random, [11, 14, 17, 19, 20, 20, 20, 20, 20, 24])];
  const state = battles.start(
    onMap({ ...classicSetup(seats), rules }, randomMap(countries, FIRST_SEED + at)),
  );
  const usual = state.sides.map(() => 1 / state.sides.length);
  return { playout: new Playout(state, random, weights), usual, usualAmongCalm: [...usual] };
});

const gradient = vector();
const traces = Array.from({ length: 4 }, vector);

/** Makes one placement, and notes which way the weights would make it likelier. */
function place(playout: Playout): void {
  const { options, placements, position } = playout;
  if (kind === 'many-sides' && random() < WIDE_CHOICE) placements.listAll();
  else placements.listSome(random, SITES);
  const chosen = options.draw(random, 1);
  const { survey, stage } = placements;
  const trace = traces[position.side];
  let total = 0;
  let entropy = 0;
  for (let at = 0; at < options.length; at++) total += options.appeal[at];
  for (let at = 0; at < options.length; at++) {
    const chance = (options.appeal[at] /= total);
    entropy -= chance * Math.log(chance);
  }
  for (let at = 0, visited = -1; at < options.length; at++) {
    const chance = options.appeal[at];
    if (at !== chosen && chance < 0.002) continue;
    if (visited !== options.countries[at]) survey.visit((visited = options.countries[at]));
    const site = stage + survey.weigh(options.amounts[at]) * SITE_TRAITS;
    const likelier = Number(at === chosen) - chance;
    const wider = -VARIETY * chance * (Math.log(chance) + entropy);
    const note = (from: number, traits: Float64Array, count: number) => {
      for (let trait = 0; trait < count; trait++) {
        trace[from + trait] += likelier * traits[trait];
        gradient[from + trait] += wider * traits[trait];
      }
    };
    note(site, survey.site, SITE_TRAITS);
    note(stage + KINDS * SITE_TRAITS, survey.stake, STAKE_TRAITS);
  }
  playout.playOption(chosen);
}

/** Keeps out of the way, with about `boldness` times an even share. */
function placeCalmly({ position, rules }: Playout, boldness: number): void {
  const { free, freeCount, freeAround, reserves, seat, side, sideCount, state } = position;
  const noises = [...free.subarray(0, freeCount)].map((country) => {
    const enemies = state.neighbours[country].filter((next) => ![side, NONE].includes(position.holder[next]));
    return freeAround[country] + 2 * enemies.length + 2 * random();
  });
  const turns = Math.ceil(freeCount / sideCount / state.sides[side].length);
  const wish = Math.round((reserves[seat] / turns) * (turns > 1 ? boldness : 1));
  rules.play(free[noises.indexOf(Math.min(...noises))], clamp(wish, 1, reserves[seat]));
}

function playGame(): void {
  const table = pick(random, tables);
  const { playout } = table;
  const { position, rules } = playout;
  position.rewind();
  const isCalmTable = kind === 'many-sides' && random() < CALM_TABLES;
  const learner = isCalmTable ? below(random, position.sideCount) : null;
  const boldness = isCalmTable ? between(random, 0.2, 1.3) : 0;
  while (position.phase === 'occupy') {
    if (learner === null || position.side === learner) place(playout);
    else placeCalmly(playout, boldness);
  }
  playout.finish();
  traces.slice(0, position.sideCount).forEach((trace, side) => {
    if (learner !== null && side !== learner) return;
    const usual = isCalmTable ? table.usualAmongCalm : table.usual;
    // The lead says more about a single game than the win does.
    const lead = rules.leads[side];
    const surprise = rewardOf(rules.shares[side], lead) / 2 + 0.25 + lead / 12 - usual[side];
    usual[side] += 0.02 * surprise;
    for (let at = 0; at < trace.length; at++) gradient[at] += surprise * trace[at];
    trace.fill(0);
  });
}

// Adam, with a step that dwindles to nothing.
const [drift, spread] = [vector(), vector()];
for (let round = 1; round <= rounds; round++) {
  gradient.fill(0);
  for (let game = 0; game < GAMES_A_ROUND; game++) playGame();
  gradient.forEach((slope, at) => {
    drift[at] += 0.1 * (slope - drift[at]);
    spread[at] += 0.01 * (slope * slope - spread[at]);
    const scale = Math.sqrt(spread[at] / (1 - 0.99 ** round)) + 1e-3;
    weights[at] += (STEP * (1 - round / rounds) * drift[at]) / scale;
  });
}

const learned = JSON.parse(readFileSync(file, 'utf8'));
learned[kind] = [...weights].map((weight) => Number(weight.toFixed(2)));
writeFileSync(file, JSON.stringify(learned));
console.log(`Learned from ${rounds * GAMES_A_ROUND} games. Run Prettier on ${file}.`);
