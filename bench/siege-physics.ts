/** For docs/internals/figures.md. Usage: npx tsx bench/siege-physics.ts [speed|castles|weapons|levels] [COUNT] [SEED] */
import { chooseShot } from '../src/ai/siege/aim';
import { STEADINESS } from '../src/ai/siege/levels';
import { shotsIn, simulateSiege } from '../src/ai/siege/simulate';
import { stateOf } from '../src/game/match/match';
import { plainSeats, tableOf } from '../src/game/match/table';
import { lossOf } from '../src/game/siege/clear-up';
import { launchOf, type Weapon } from '../src/game/siege/launch';
import { loadPhysics } from '../src/game/siege/physics';
import { tryShot } from '../src/game/siege/physics/try-shot';
import { siege } from '../src/game/siege/rules';
import { PLAIN_RULES } from '../src/game/siege/state';
import { seededRandom } from '../src/base/random';
import { piecesOf, randomCastle, readyPieces } from '../tests/game/siege/physics/castles';

const [part = 'speed', count = '100', seed = '1'] = process.argv.slice(2);
const rounds = [...Array(Number(count)).keys()];
const random = seededRandom(Number(seed));
const physics = await loadPhysics();
const TARGET_SPEED = 30;

const total = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers: number[]): string => (total(numbers) / numbers.length).toFixed(2);
const spread = (numbers: number[]): string => {
  const sorted = numbers.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.round(share * (sorted.length - 1))]!.toFixed(1);
  return `least ${at(0)}, tenth ${at(0.1)}, median ${at(0.5)}, ninetieth ${at(0.9)}, most ${at(1)}`;
};

function timed<Value>(work: () => Value): [Value, number] {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return [value, (user + system) / 1000];
}

/** The first shot of a game, by a computer player, at each ready castle in turn. */
function openingShot(round: number, weapon: Weapon, level: keyof typeof STEADINESS) {
  const start = siege.start({ table: tableOf(plainSeats([0, 1])), rules: PLAIN_RULES, seed: 1 });
  const state = { ...start, pieces: readyPieces(round), orders: { ...start.orders, weapon } };
  const view = siege.viewFor(state, 0);
  const [shot, thinking] = timed(() => chooseShot(view, STEADINESS[level], random, physics));
  const [result, ms] = timed(() => tryShot(state, shot, physics));
  const lost = result.moved.map(([id, pose]) => ({ ...state.pieces[id]!, pose })).filter(lossOf);
  const figures = lost.filter(({ kind }) => kind === 'figure').length;
  const [, filming] = timed(() =>
    physics.shoot(state.pieces, launchOf(shot, 0, weapon, PLAIN_RULES), PLAIN_RULES, { film: true }),
  );
  return { ...result, ms, thinking, filming, figures, bricks: lost.length - figures };
}

function speed(): void {
  // The first shots also pay for compiling the engine.
  for (let round = 0; round < 5; round++) openingShot(round, 'catapult', 'strong');
  const shots = rounds.map((round) => openingShot(round, 'catapult', 'strong'));
  const ratio = (1000 * total(shots.map(({ seconds }) => seconds))) / total(shots.map(({ ms }) => ms));
  console.log(`Seconds of play: ${spread(shots.map(({ seconds }) => seconds))}`);
  console.log(`Processor ms a shot: ${spread(shots.map(({ ms }) => ms))}`);
  console.log(`The same with a film: ${spread(shots.map(({ filming }) => filming))}`);
  console.log(`Processor ms for strong to aim: ${spread(shots.map(({ thinking }) => thinking))}`);
  console.log(`Times as fast as it plays: ${spread(shots.map(({ seconds, ms }) => (1000 * seconds) / ms))}`);
  console.log(`Over all shots: ${ratio.toFixed(0)} (target ${TARGET_SPEED})`);
  if (ratio < TARGET_SPEED) process.exitCode = 1;
}

function castles(): void {
  const unsteady = rounds.flatMap((round) => {
    const castle = randomCastle(random);
    const pieces = piecesOf([castle]);
    const { moved } = physics.settle(pieces, PLAIN_RULES);
    const shifts = moved.map(([id, { at }]) =>
      Math.hypot(...at.map((value, axis) => value - pieces[id]!.pose!.at[axis]!)),
    );
    if (moved.length > 0)
      console.log(
        `Castle ${round}: ${moved.length} pieces moved, up to ${Math.max(...shifts).toFixed(2)} cm`,
      );
    return moved.length > 0 ? [Math.max(...shifts)] : [];
  });
  console.log(
    `Of ${count} castles, ${unsteady.length} moved and ${unsteady.filter((shift) => shift > 1).length} fell.`,
  );
}

function weapons(): void {
  for (const weapon of ['catapult', 'traitor', 'cannon'] as const) {
    const shots = rounds.map((round) => openingShot(round, weapon, 'fair'));
    const [figures, bricks] = (['figures', 'bricks'] as const).map((key) =>
      mean(shots.map((shot) => shot[key])),
    );
    console.log(
      `${weapon}: ${figures} figures felled, ${mean(shots.map(({ moved }) => moved.length))} pieces moved, ${bricks} bricks off`,
    );
  }
}

function levels(): void {
  // prettier-ignore
  const pairs = [['fair', 'easy'], ['strong', 'fair'], ['easy', 'easy'], ['fair', 'fair'], ['strong', 'strong']] as const;
  for (const [a, b] of pairs) {
    // Each starts half of the games.
    const games = rounds.map((round) =>
      simulateSiege(round % 2 ? [b, a] : [a, b], PLAIN_RULES, Number(seed) * 1e6 + round, physics),
    );
    const wins = games.filter((game, round) => stateOf(game).verdict?.winner === round % 2).length;
    console.log(`${a} beat ${b} in ${wins} of ${count}; shots: ${spread(games.map(shotsIn))}`);
  }
}

const parts: Record<string, () => void> = { speed, castles, weapons, levels };
(parts[part] ?? (() => console.error(`Give one of: ${Object.keys(parts).join(', ')}.`)))();
