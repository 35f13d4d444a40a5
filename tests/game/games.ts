import { accepted } from '../../src/base/outcome';
import { CLASSIC_RULES, type HouseRules } from '../../src/game/battles/house-rules';
import { battles } from '../../src/game/battles/rules';
import { classicSetup } from '../../src/game/battles/setup';
import { moverOf, type BattlesAction, type BattlesMatch } from '../../src/game/battles/state';
import { playMove, rewound, startMatch, stateOf } from '../../src/game/match/match';
import type { Country, Pair } from '../../src/geometry/map';

const indexOf = (letter: string) => letter.charCodeAt(0) - 65;
const words = (text: string) => text.split(' ').filter(Boolean);
export const indexes = (letters: string) => [...letters].map(indexOf);
const pair = (letters: string): Pair => [indexOf(letters[0]), indexOf(letters[1])];

/** The rules never look at shapes, so a square anywhere on the sheet will do. */
export function square(x = 0): Country {
  const corner = (dx: number, y: number) => [x + dx, y] as const;
  const ring = [corner(0, 0), corner(50, 0), corner(50, 50), corner(0, 50), corner(0, 0)];
  return { polygons: [[ring]], centre: [x + 25, 25], radius: 25 };
}

export const draw = (neighbours = '', country = square()) =>
  ({ type: 'draw', country, neighbours: indexes(neighbours) }) as const;
/** `neighbours` are the new country's besides `from`, and `left` are those that `from` still has. */
export const cut = (from: string, neighbours = '', left = '') => ({
  ...draw(from + neighbours),
  cut: { from: indexOf(from), rest: square(), neighbours: indexes(left) },
});
export const rubOut = (country: string) => ({ type: 'rub-out', country: indexOf(country) }) as const;
export const merge = (kept: string, gone: string) =>
  ({ type: 'merge', kept: indexOf(kept), gone: indexOf(gone), country: square(), neighbours: [] }) as const;
export const naming = (country: string, name: string) =>
  ({ type: 'name', country: indexOf(country), name }) as const;
export const lane = (between: string) => ({ type: 'lane', between: pair(between) }) as const;
export const occupy = (country: string, armies: number) =>
  ({ type: 'occupy', country: indexOf(country), armies }) as const;
export const attack = (target: string, attackers: string) =>
  ({ type: 'attack', target: indexOf(target), attackers: indexes(attackers) }) as const;
export const resign = (seat: number) => ({ type: 'resign', seat }) as const;
export const STOP = { type: 'stop-drawing' } as const;
export const MORE = { type: 'draw-more' } as const;
export const COUNT_NOW = { type: 'count-now' } as const;

/** A first country, then others that each border it. */
export const drawings = (count: number) => Array.from({ length: count }, (_, at) => draw(at ? 'A' : ''));

interface Options extends Partial<HouseRules> {
  /** Each player's side. */
  sides?: number[];
  firstSide?: number;
  countries?: number;
  /** How many countries are on the sheet at the start. */
  drawn?: number;
  /** Pairs of letters, as in 'AB BC'. */
  borders?: string;
  lanes?: string;
}

export function game(options: Options = {}): BattlesMatch {
  const { sides, firstSide = 0, countries, drawn = 0, borders = '', lanes = '', ...rules } = options;
  const classic = classicSetup(sides);
  return startMatch(battles, {
    table: { ...classic.table, firstSide },
    rules: { ...CLASSIC_RULES, ...rules },
    countries: countries ?? (drawn || classic.countries),
    map: {
      countries: Array.from({ length: drawn }, () => square()),
      borders: words(borders).map(pair),
      seaLanes: words(lanes).map(pair),
    },
  });
}

export const play = (match: BattlesMatch, ...actions: BattlesAction[]) =>
  actions.reduce((before, action) => accepted(playMove(battles, before, action)), match);

/** The code that an action is refused with, or null if it is legal. */
export function refusal(match: BattlesMatch, action: BattlesAction) {
  const outcome = playMove(battles, match, action);
  return outcome.ok ? null : outcome.code;
}

export const mover = (match: BattlesMatch) => moverOf(stateOf(match));
export const phase = (match: BattlesMatch) => stateOf(match).phase;

/** Who made each move of the log. */
export const movers = (match: BattlesMatch) => match.states.slice(0, -1).map(moverOf);

/** Plays the armies onto the map. `held` has each player's countries, as in 'A15 C25'. */
export function position(held: string[], borders: string, options: Options = {}) {
  const plans = held.map((text) => words(text).map((word) => occupy(word[0], Number(word.slice(1)))));
  let match = game({
    sides: [...held.keys()],
    drawn: plans.flat().length,
    armies: plans.map((plan) => plan.reduce((total, { armies }) => total + armies, 0)),
    teamArmies: 'each-player',
    borders,
    ...options,
  });
  while (phase(match) === 'occupy') match = play(match, plans[mover(match)].shift()!);
  return match;
}

export const workedExample = (options: Options = {}) =>
  position(['A15 C25 F60', 'B35 D40 E25'], 'AB AD BC BD BE CE CF DE EF', { armies: 100, ...options });

export const RED_WINS = [attack('B', 'AC'), attack('A', 'D'), attack('E', 'CF')];
export const BLUE_WINS = [attack('E', 'CF'), attack('C', 'B'), attack('A', 'BD')];

export const undo = (match) => rewound(match, Math.max(0, match.log.length - 1));
