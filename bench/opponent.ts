/**
 * A match between two players, each a level or a rival of opponent-rivals.ts. Every map is played from both seats.
 * Usage: npx tsx bench/opponent.ts PLAYER RIVAL [--games N] [--ms N | --nodes N] [--seed N] [--countries N]
 *   [--rules JSON] [--own-fights]
 * Without a budget a level gets its NODES_FOR. Without --own-fights the solver fights for both.
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { solveFight } from '../src/ai/battles/fight/solve';
import { chooseMove, NODES_FOR } from '../src/ai/battles/player/choose';
import { nodeBudget, timeBudget } from '../src/ai/budget';
import { verdictOf } from '../src/game/battles/count';
import { CLASSIC_RULES } from '../src/game/battles/house-rules';
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import { moverOf } from '../src/game/battles/state';
import { accepted } from '../src/base/outcome';
import { LEVELS } from '../src/game/match/table';
import { randomMap } from '../src/geometry/generate/random-map';
import { seededRandom } from '../src/base/random';
import { RIVALS, type Player } from './opponent-rivals';
import { recordOf, scoreOf } from './opponent-score';

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    countries: { type: 'string', default: '20' },
    rules: { type: 'string', default: '{}' },
    ms: { type: 'string' },
    nodes: { type: 'string' },
    'own-fights': { type: 'boolean' },
  },
});

/** Processor time, so that a busy machine does not weaken the player. */
function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function playerNamed(name: string): Player {
  const level = LEVELS.find((known) => known === name);
  if (!level) {
    if (name in RIVALS) return RIVALS[name];
    throw new Error(`Name two of: ${[...LEVELS, ...Object.keys(RIVALS)].join(', ')}.`);
  }
  const budget = () =>
    values.ms
      ? timeBudget(Number(values.ms), cpuClock)
      : nodeBudget(Number(values.nodes ?? NODES_FOR[level]));
  return (state, random) => chooseMove(state, level, random, budget())!;
}

const players = [playerNamed(names[0]), playerNamed(names[1])];
const setup = { ...classicSetup(), rules: { ...CLASSIC_RULES, ...JSON.parse(values.rules) } };
const times: number[] = [];

/** The points of the first-named player, who sits in `seat`. */
function playGame(seed: number, seat: number): number {
  const random = seededRandom(2 * seed + seat);
  let state = battles.start(onMap(setup, randomMap(Number(values.countries), seed)));
  while (state.phase !== 'count') {
    const player = moverOf(state) ^ seat;
    const started = cpuClock();
    const isSolved = state.phase === 'fight' && !(values['own-fights'] && !(names[player] in RIVALS));
    const move = isSolved ? solveFight(state, nodeBudget(Infinity)).move! : players[player](state, random);
    if (player === 0 && state.phase === 'occupy') times.push(cpuClock() - started);
    state = accepted(battles.play(state, move));
  }
  const { winner } = verdictOf(state);
  return winner === null ? 0.5 : Number(winner === seat);
}

const points = Array.from({ length: Number(values.games) }, (_, game) =>
  playGame(Number(values.seed) + (game >> 1), game % 2),
);
const fromSeat = (seat: number) => scoreOf(points.filter((_, game) => game % 2 === seat));
times.sort((a, b) => a - b);
console.log(`${names.join(' against ')}: ${scoreOf(points)} (won-drew-lost ${recordOf(points).join('-')})`);
console.log(`  going first ${fromSeat(0)}, second ${fromSeat(1)}`);
console.log(
  `  a placement: median ${times[times.length >> 1].toFixed(1)} ms, longest ${times.at(-1)!.toFixed(1)} ms`,
  `(${cpus()[0].model}, Node ${process.versions.node})`,
);
