import fc from 'fast-check';
import { below, seededRandom } from '../../src/base/random';
import { attackersOf, targetsOf, wouldCrush } from '../../src/game/battles/attacks';
import { ENDINGS, FIRST_ATTACKS, TEAM_ARMIES, TIE_BREAKS } from '../../src/game/battles/house-rules';
import { battles } from '../../src/game/battles/rules';
import { classicSetup } from '../../src/game/battles/setup';
import {
  freeCountries,
  moverOf,
  type BattlesAction,
  type BattlesMatch,
  type BattlesSetup,
  type BattlesState,
} from '../../src/game/battles/state';
import { startMatch, stateOf } from '../../src/game/match/match';
import { EMPTY_MAP, type Pair, type SheetMap } from '../../src/geometry/map';
import { play, square } from './games';

/** Far more than any of these games needs: one that gets here is going round in circles. */
const MOVE_LIMIT = 500;

/** Each player's side: 2 to 8 players, in at least two sides. */
export const seatings = fc
  .integer({ min: 2, max: 8 })
  .chain((players) => fc.array(fc.nat(players - 1), { minLength: players, maxLength: players }))
  .filter((sides) => new Set(sides).size > 1);

const armies = fc.oneof(
  fc.constant(100),
  fc.integer({ min: 1, max: 12 }),
  fc.integer({ min: 1, max: 10_000 }),
);

export const houseRules = (players: number) =>
  fc.record(
    {
      armies: fc.oneof(armies, fc.array(armies, { minLength: players, maxLength: players })),
      ending: fc.constantFrom(...ENDINGS),
      firstAttack: fc.constantFrom(...FIRST_ATTACKS),
      tieBreak: fc.constantFrom(...TIE_BREAKS),
      alliesCombine: fc.boolean(),
      teamArmies: fc.constantFrom(...TEAM_ARMIES),
      seaLanes: fc.boolean(),
    },
    { noNullPrototype: true },
  );

/** Ready-made maps, which unlike drawn ones may have islands. */
export const maps: fc.Arbitrary<SheetMap> = fc.integer({ min: 2, max: 12 }).chain((size) => {
  const countries = Array.from({ length: size }, (_, at) => square(at * 50));
  const pairs = countries.flatMap((_, b) => Array.from({ length: b }, (_, a): Pair => [a, b]));
  return fc.tuple(fc.subarray(pairs), fc.subarray(pairs)).map(([borders, lanes]) => ({
    countries,
    borders,
    seaLanes: lanes.filter((pair) => !borders.includes(pair)),
  }));
});

export const setups: fc.Arbitrary<BattlesSetup> = seatings.chain((sides) =>
  fc
    .tuple(
      fc.nat(new Set(sides).size - 1),
      houseRules(sides.length),
      fc.integer({ min: 1, max: 24 }),
      fc.oneof(fc.constant(EMPTY_MAP), maps),
    )
    .map(([firstSide, rules, countries, map]) => ({
      table: { ...classicSetup(sides).table, firstSide },
      rules,
      countries,
      map,
    })),
);

/** Gives a whole number from 0 up to, but not including, `sides`. */
export type Dice = (sides: number) => number;

export function diceFrom(seed: number): Dice {
  const random = seededRandom(seed);
  return (sides) => below(random, sides);
}

const pick = <Item>(items: readonly Item[], roll: Dice) => items[roll(items.length)];

function drawingMove(state: BattlesState, roll: Dice): BattlesAction {
  const count = state.holdings.length;
  if (count === 0) return { type: 'draw', country: square(), neighbours: [] };
  if (roll(40) === 0) return { type: 'stop-drawing' };
  const [a, b] = [roll(count), roll(count)];
  if (state.rules.seaLanes && roll(4) === 0 && a !== b && !state.neighbours[a].includes(b)) {
    return { type: 'lane', between: [a, b] };
  }
  return { type: 'draw', country: square(roll(1500)), neighbours: [...new Set([a, b, roll(count)])] };
}

/** A legal move, now and then one that breaks off the game or the drawing. */
export function randomMove(state: BattlesState, roll: Dice): BattlesAction {
  if (roll(300) === 0) return { type: 'count-now' };
  if (roll(60) === 0) {
    const playing = [...state.sideOfSeat.keys()].filter((seat) => !state.resigned.includes(seat));
    return { type: 'resign', seat: pick(playing, roll) };
  }
  if (roll(30) === 0 && state.agreed < 30 && !state.holdings.some(Boolean)) return { type: 'draw-more' };
  if (state.phase === 'draw') return drawingMove(state, roll);
  if (state.phase === 'occupy') {
    const reserve = state.reserves[moverOf(state)];
    const armies = roll(5) === 0 ? reserve : 1 + roll(Math.ceil(reserve / 2));
    return { type: 'occupy', country: pick(freeCountries(state), roll), armies };
  }
  const target = pick(targetsOf(state), roll);
  const all = attackersOf(state, target);
  const some = all.filter(() => roll(2));
  return { type: 'attack', target, attackers: wouldCrush(state, some, target) ? some : all };
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

/** Plays to the count. Everything the rules are handed is frozen, so changing any of it throws. */
export function randomGame(setup: BattlesSetup, seed: number): BattlesMatch {
  const roll = diceFrom(seed);
  let match = frozen(startMatch(battles, frozen(setup)));
  while (stateOf(match).phase !== 'count') {
    if (match.log.length >= MOVE_LIMIT) throw new Error(`No count after ${MOVE_LIMIT} moves`);
    match = frozen(play(match, frozen(randomMove(stateOf(match), roll))));
  }
  return match;
}

/** A set-up and a seed for `randomGame`, kept apart so that a failure prints something short. */
export const gamePlans = fc.tuple(setups, fc.noBias(fc.nat()));
