// Times the fight solver against a plain memoised minimax: npx tsx bench/solver.ts
import { cpus } from 'node:os';
import { minimax } from '../tests/ai/fight/minimax';
import { solveFight } from '../src/ai/battles/fight/solve';
import type { Value } from '../src/ai/battles/solution';
import { nodeBudget } from '../src/ai/budget';
import type { HouseRules } from '../src/game/battles/house-rules';
import type { BattlesState } from '../src/game/battles/state';
import { randomMap } from '../src/geometry/generate/random-map';
import { planarFight } from '../tests/ai/fight/fights';

const TARGET_SPEED_UP = 1000;
/**
 * The two take turns, so that a busy spell on the machine slows both: minimax solves a block of the fights, and the
 * solver, which is too quick for the clock, goes through all of them many times.
 */
const BLOCK = 10;
const ROUNDS = 40;
/** Other fights, which each contestant solves first so that both are timed as compiled code. */
const WARM_UP = { fights: 20, firstSeed: 1001 } as const;

function fights(
  countries: number,
  count: number,
  firstSeed = 1,
  rules: Partial<HouseRules> = {},
): BattlesState[] {
  const seeds = Array.from({ length: count }, (_, at) => firstSeed + at);
  return seeds.map((seed) => planarFight(randomMap(countries, seed), seed, rules));
}

/** Processor time, which other programs on the machine disturb less than the clock. */
function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Far more than the whole run needs. */
const budget = nodeBudget(1e12);

function solved(state: BattlesState): Value {
  const solution = solveFight(state, budget);
  if (!solution.exact) throw new Error('A fight was not solved.');
  return solution;
}

function solveAll(states: readonly BattlesState[], rounds: number): void {
  for (let round = 0; round < rounds; round++) for (const state of states) solved(state);
}

const mean = (times: number[]) => times.reduce((a, b) => a + b) / times.length;
const summary = (times: number[]) =>
  `mean ${mean(times).toFixed(3)} ms, worst ${Math.max(...times).toFixed(3)} ms`;
const verdict = (isMet: boolean) => (isMet ? 'met' : 'MISSED');

const [twenty, forty] = [fights(20, 150), fights(40, 30)];
const others = fights(20, WARM_UP.fights, WARM_UP.firstSeed);
others.forEach(minimax);
solveAll(others, 50 * ROUNDS);
solveAll(fights(40, WARM_UP.fights, WARM_UP.firstSeed), 1);

const baseline: number[] = [];
const rounds: number[] = [];
twenty.forEach((state, at) => {
  let lead = NaN;
  baseline.push(milliseconds(() => ({ lead } = minimax(state))));
  if (solved(state).lead !== lead) throw new Error(`The solver and minimax differ on fight ${at + 1}.`);
  if (at % BLOCK === 0) rounds.push(milliseconds(() => solveAll(twenty, ROUNDS)) / ROUNDS);
});
const solver = mean(rounds) / twenty.length;
const large = forty.map((state) => milliseconds(() => solved(state)));
const speedUp = mean(baseline) / solver;
const worstRatio = Math.max(...large) / Math.max(...baseline);

console.log(`${cpus()[0].model}, Node ${process.version}`);
console.log(`minimax, 150 fights of 20 countries: ${summary(baseline)}`);
console.log(`solver,  150 fights of 20 countries: mean ${(solver * 1000).toFixed(2)} µs`);
console.log(`solver,   30 fights of 40 countries: ${summary(large)}`);
console.log(
  `speed-up at 20: ${Math.round(speedUp)} (target ${TARGET_SPEED_UP}: ${verdict(speedUp >= TARGET_SPEED_UP)})`,
);
console.log(
  `worst at 40 over minimax's worst at 20: ${worstRatio.toFixed(2)} (target 1: ${verdict(worstRatio <= 1)})`,
);

/** About a second. */
const HARDER_NODES = 5e6;
const HARDER: [number, Partial<HouseRules>][] = [
  [60, {}],
  [80, {}],
  [40, { tieBreak: 'armies' }],
  [40, { ending: 'first-stuck' }],
  [40, { ending: 'first-stuck', tieBreak: 'armies' }],
];
for (const [countries, rules] of HARDER) {
  let exact = 0;
  const times = fights(countries, 10, 1, rules).map((state) =>
    milliseconds(() => (exact += Number(solveFight(state, nodeBudget(HARDER_NODES)).exact))),
  );
  console.log(
    `solver, ${countries} countries, ${JSON.stringify(rules)}: ${exact} of 10 exact, ${summary(times)}`,
  );
}
