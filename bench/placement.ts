/**
 * Whether each piece of advice on the page about placing pays, as a Markdown table. A beginner who follows it and one
 * who does the opposite meet the same rivals on the same maps, going first and second in turn. Everybody fights as `fair`.
 * Usage: npx tsx bench/placement.ts [GAMES] [COUNTRIES]
 */
import { beginnersMove } from '../src/ai/battles/player/beginner';
import { chooseMove, NODES_FOR } from '../src/ai/battles/player/choose';
import type { Move } from '../src/ai/battles/solution';
import { nodeBudget } from '../src/ai/budget';
import { accepted } from '../src/base/outcome';
import { pick, seededRandom, type Random } from '../src/base/random';
import { attackersOf, isEnemy, strengthOf } from '../src/game/battles/attacks';
import { verdictOf } from '../src/game/battles/count';
import { battles } from '../src/game/battles/rules';
import { classicSetup, onMap } from '../src/game/battles/setup';
import { freeCountries, moverOf, type BattlesState } from '../src/game/battles/state';
import type { Level } from '../src/game/match/table';
import { randomMap } from '../src/geometry/generate/random-map';
import { scoreOf } from './opponent-score';

const games = Number(process.argv[2] ?? 1000);
const countries = Number(process.argv[3] ?? 20);
const MAPS = 100;
/** The advice was chosen on lower seeds. */
const FIRST_SEED = 10_000;

type Placement = { country: number; armies: number };
/** Changes the placement that the beginner had in mind. */
type Habit = (state: BattlesState, usual: Placement, random: Random) => Placement;

const times =
  (factor: number): Habit =>
  (_, usual) => ({ ...usual, armies: Math.round(usual.armies * factor) });

const enemiesAround = (state: BattlesState, country: number): number[] =>
  state.neighbours[country].filter((next) => isEnemy(state, next));

/** Sits beside an enemy that none of its own touch, with `extra` armies more, if it can afford to. */
const outbid =
  (extra: number): Habit =>
  (state, usual, random) => {
    const bids = freeCountries(state).flatMap((country) =>
      enemiesAround(state, country)
        .filter((next) => attackersOf(state, next).length === 0)
        .map((enemy) => ({ country, armies: strengthOf(state, [enemy]) }))
        .filter(({ armies }) => armies < usual.armies * 1.5),
    );
    const bid = bids.length > 0 && pick(random, bids);
    return bid ? { ...bid, armies: bid.armies + extra } : usual;
  };

/** Picks a country where it can afford one more than every enemy next door, if there is one. */
const besideWeaker: Habit = (state, usual, random) => {
  const bids = freeCountries(state).flatMap((country) => {
    const sizes = enemiesAround(state, country).map((enemy) => strengthOf(state, [enemy]));
    const armies = Math.max(...sizes) + 1;
    return sizes.length > 0 && armies <= usual.armies * 1.5 ? [{ country, armies }] : [];
  });
  return bids.length > 0 ? pick(random, bids) : usual;
};

/** On its last turn it places only half of what is left. */
const hoard: Habit = (state, usual) =>
  freeCountries(state).length <= 2 ? { ...usual, armies: Math.ceil(usual.armies / 2) } : usual;

/** Takes a country that has only its own for neighbours, with one army or with the usual number. */
const sheltered =
  (isThrifty: boolean): Habit =>
  (state, usual) => {
    const country = freeCountries(state).find((free) =>
      state.neighbours[free].every((next) => state.holdings[next] && !isEnemy(state, next)),
    );
    return country === undefined ? usual : { country, armies: isThrifty ? 1 : usual.armies };
  };

const asUsual: Habit = (_, usual) => usual;

const ADVICE: [advice: string, followed: Habit, opposite: string, ignored: Habit][] = [
  ['Share them out', asUsual, 'three times as many in each', times(3)],
  ['Sit beside a smaller number', besideWeaker, 'anywhere', asUsual],
  ['One more, not the same', outbid(1), 'the same', outbid(0)],
  ['In a safe spot, 1 is enough', sheltered(true), 'the usual number', sheltered(false)],
  ['Keep nothing back at the end', asUsual, 'half kept', hoard],
];

const starts = Array.from({ length: MAPS }, (_, map) =>
  battles.start(onMap(classicSetup(), randomMap(countries, map + FIRST_SEED))),
);

function pointsOf(habit: Habit, rival: Level, game: number): number {
  const random = seededRandom(game + FIRST_SEED);
  const seat = game % 2;
  let state = starts[(game >> 1) % MAPS];
  const moveAt = (level: Level) => chooseMove(state, level, random, nodeBudget(NODES_FOR[level]))!;
  const ownMove = (): Move => {
    const { country, armies } = habit(state, beginnersMove(state, random) as Placement, random);
    return { type: 'occupy', country, armies: Math.min(armies, state.reserves[seat]) };
  };
  while (state.phase !== 'count') {
    const move =
      state.phase === 'fight' ? moveAt('fair') : moverOf(state) === seat ? ownMove() : moveAt(rival);
    state = accepted(battles.play(state, move));
  }
  const { winner } = verdictOf(state);
  return winner === null ? 0.5 : Number(winner === seat);
}

const played = new Map<Habit, number[][]>();

/** Each game's points, against each rival. */
function pointsFor(habit: Habit): number[][] {
  const against = (rival: Level) => Array.from({ length: games }, (_, game) => pointsOf(habit, rival, game));
  if (!played.has(habit)) played.set(habit, [against('easy'), against('fair')]);
  return played.get(habit)!;
}

console.log('| Advice | Instead of | Score against `easy` | Gain | Score against `fair` | Gain |');
console.log('|---|---|--:|--:|--:|--:|');
for (const [advice, followed, opposite, ignored] of ADVICE) {
  const cells = pointsFor(followed).flatMap((points, rival) => [
    scoreOf(points),
    scoreOf(points.map((point, game) => point - pointsFor(ignored)[rival][game])),
  ]);
  console.log(`| ${[advice, opposite, ...cells].join(' | ')} |`);
}
