/** Processor time to solve whole games. Usage: npx tsx bench/whole-games.ts [MAPS] [seven|families|endings] */
import { cpus } from 'node:os';
import { provePlacement } from '../src/ai/battles/whole/exact';
import { timeBudget } from '../src/ai/budget';
import { ENDINGS, FIRST_ATTACKS, TIE_BREAKS } from '../src/game/battles/house-rules';
import type { BattlesState } from '../src/game/battles/state';
import { randomMap } from '../src/geometry/generate/random-map';
import { seededRandom } from '../src/base/random';
import { complete, cycle, filledTo, matching, opening, path } from '../tests/ai/whole/positions';

/** The part of the command's default budget that goes to the exact search. */
const LIMIT_MS = 8_500;
const RULE_SETS = ENDINGS.flatMap((ending) =>
  FIRST_ATTACKS.flatMap((firstAttack) => TIE_BREAKS.map((tieBreak) => ({ ending, firstAttack, tieBreak }))),
);

const maps = Number(process.argv[2] ?? 12);
const seeds = [...Array(maps).keys()];
const random = seededRandom(1);

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function report(name: string, states: readonly BattlesState[], all = false): void {
  const runs = states.map((state) => {
    const started = processorMs();
    const { solution } = provePlacement(state, timeBudget(LIMIT_MS, processorMs), all);
    const ms = processorMs() - started;
    return { ms, solution: ms < LIMIT_MS ? solution : null };
  });
  const times = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const { solution } = runs[0]!;
  const result = runs.length === 1 && solution ? `, lead ${solution.lead}, winner ${solution.winner}` : '';
  const solved = runs.filter((run) => run.solution).length;
  console.log(
    `${name}: ${solved}/${runs.length} exact, median ${times[times.length >> 1]} ms, worst ${times.at(-1)} ms${result}`,
  );
}

const PARTS: Record<string, () => void> = {
  seven() {
    const states = seeds.flatMap((seed) => {
      const borders = complete(7).filter(() => random() < 0.2 + (0.6 * seed) / maps);
      return RULE_SETS.map((rules) => opening(7, borders, { ...rules, armies: 7 }));
    });
    report('7 countries, 7 armies, 12 rule sets', states);
    report('the same, every move', states, true);
  },
  families() {
    const games = [
      [cycle, 5, 100],
      [matching, 6, 9],
      [matching, 8, 10],
      [matching, 10, 10],
      [path, 7, 20],
      [path, 9, 9],
      [cycle, 9, 9],
      [cycle, 10, 10],
    ] as const;
    for (const [shape, size, armies] of games) {
      const state = opening(size, shape(size), { armies, firstAttack: 'first-out', tieBreak: 'armies' });
      report(`${shape.name} of ${size}, ${armies} armies`, [state]);
    }
  },
  endings() {
    const starts = seeds.map((seed) => opening(20, randomMap(20, seed).borders, {}));
    for (const free of [4, 5, 6, 7]) {
      report(
        `20 countries, 100 armies, ${free} free`,
        starts.map((start) => filledTo(start, free, random)),
      );
    }
  },
};

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, part] of Object.entries(PARTS)) if ((process.argv[3] ?? name) === name) part();
