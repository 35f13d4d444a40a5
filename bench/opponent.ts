/**
 * A match between two players, each a level or a rival of opponent-rivals.ts. The first plays each side of every map in turn,
 * and the second all the other sides.
 * Usage: npx tsx bench/opponent.ts PLAYER RIVAL [--games N] [--ms N | --nodes N] [--seed N] [--countries N]
 *   [--sides 0,1,0,1] [--rules JSON] [--own-fights]
 * Without a budget a level gets its NODES_FOR. With two sides the solver fights for both, unless --own-fights is given.
 * With more, the rivals attack greedily.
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
import { accepted } from '../src/base/outcome';
import { LEVELS } from '../src/game/match/table';
import { randomMap } from '../src/geometry/generate/random-map';
import { seededRandom } from '../src/base/random';
import { greedyAttack, RIVALS, type Player } from './opponent-rivals';
import { recordOf, scoreOf } from './opponent-score';

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    countries: { type: 'string', default: '20' },
    sides: { type: 'string', default: '0,1' },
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
const seating = values.sides.split(',').map(Number);
const sides = new Set(seating).size;
const setup = { ...classicSetup(seating), rules: { ...CLASSIC_RULES, ...JSON.parse(values.rules) } };
const fighter: Player = sides === 2 ? (state) => solveFight(state, nodeBudget(Infinity)).move! : greedyAttack;
const times: number[] = [];

/** The points of the first-named player, who plays `side`. A shared win is split. */
function playGame(seed: number, side: number): number {
  const random = seededRandom(sides * seed + side);
  let state = battles.start(onMap(setup, randomMap(Number(values.countries), seed)));
  while (state.phase !== 'count') {
    const player = Number(state.turn.side !== side);
    const started = cpuClock();
    const isHelped =
      state.phase === 'fight' && (names[player] in RIVALS || (sides === 2 && !values['own-fights']));
    const move = (isHelped ? fighter : players[player])(state, random);
    if (player === 0 && state.phase === 'occupy') times.push(cpuClock() - started);
    state = accepted(battles.play(state, move));
  }
  const { leaders } = verdictOf(state);
  return leaders.includes(side) ? 1 / leaders.length : 0;
}

const points = Array.from({ length: Number(values.games) }, (_, game) =>
  playGame(Number(values.seed) + Math.floor(game / sides), game % sides),
);
const bySide = Array.from({ length: sides }, (_, side) =>
  scoreOf(points.filter((_, game) => game % sides === side)),
);
times.sort((a, b) => a - b);
console.log(`${names.join(' against ')}: ${scoreOf(points)} (won-drew-lost ${recordOf(points).join('-')})`);
console.log(`  in the order of play: ${bySide.join(', ')}`);
console.log(
  `  a placement: median ${times[times.length >> 1].toFixed(1)} ms, longest ${times.at(-1)!.toFixed(1)} ms`,
  `(${cpus()[0].model}, Node ${process.versions.node})`,
);
