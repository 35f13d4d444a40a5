import { below, seededRandom } from '../../../src/base/random';
import { CLASSIC_RULES, ENDINGS, TIE_BREAKS, type HouseRules } from '../../../src/game/battles/house-rules';
import { handOver } from '../../../src/game/battles/phases';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup, onMap } from '../../../src/game/battles/setup';
import type { BattlesAction, BattlesState, Holding } from '../../../src/game/battles/state';
import { randomMap } from '../../../src/geometry/generate/random-map';
import type { Pair, SheetMap } from '../../../src/geometry/map';

const ARMIES_A_COUNTRY = 5;

function diceOf(seed: number) {
  const random = seededRandom(seed);
  return (sides: number) => below(random, sides);
}

export function after(state: BattlesState, action: BattlesAction): BattlesState {
  const next = battles.play(state, action);
  if (!next.ok) throw new Error(`Refused: ${JSON.stringify(action)}`);
  return next.value;
}

/** Two players take turns at random countries, each cutting 5 armies a country of the map at random points. */
export function planarFight(map: SheetMap, seed: number, rules: Partial<HouseRules> = {}): BattlesState {
  const roll = diceOf(seed);
  const size = map.countries.length;
  const armies = ARMIES_A_COUNTRY * size;
  const shares = [Math.ceil(size / 2), Math.floor(size / 2)].map((parts) => {
    const cuts = new Set([0, armies]);
    while (cuts.size <= parts) cuts.add(roll(armies));
    const sorted = [...cuts].sort((a, b) => a - b);
    return sorted.slice(1).map((cut, at) => cut - sorted[at]);
  });
  let state = battles.start(onMap({ ...classicSetup(), rules: { ...CLASSIC_RULES, armies, ...rules } }, map));
  const free = [...map.countries.keys()];
  while (state.phase === 'occupy') {
    const [country] = free.splice(roll(free.length), 1);
    state = after(state, { type: 'occupy', country, armies: shares[state.turn.side].pop()! });
  }
  return state;
}

const [ANY_SHAPE] = randomMap(1, 1).countries;

/** Any graph, seating and house rules, with free and crushed countries and resigned players. It may be over. */
export function oddFight(seed: number, maxCountries: number, rules: Partial<HouseRules> = {}): BattlesState {
  const roll = diceOf(seed);
  const size = maxCountries - roll(maxCountries >> 1);
  const seats = [0, 1, ...Array.from({ length: roll(2) * roll(7) }, () => roll(2))];
  const borders = Array.from({ length: size * (1 + roll(4)) }, (): Pair => [roll(size), roll(size)]);
  const map = { countries: Array.from({ length: size }, () => ANY_SHAPE), borders, seaLanes: [] };
  const odd = { ending: ENDINGS[roll(2)], tieBreak: TIE_BREAKS[roll(3)], alliesCombine: roll(2) === 0 };
  const start = battles.start(
    onMap({ ...classicSetup(seats), rules: { ...CLASSIC_RULES, ...odd, ...rules } }, map),
  );
  const most = [2, 4, 20, 10_000][roll(4)];
  const holdings = map.countries.map((_, country): Holding | null => {
    const team = start.sides[country % 2];
    const crushedBy = roll(16) === 0 ? 1 - (country % 2) : null;
    return roll(16) === 0 ? null : { seat: team[roll(team.length)], armies: 1 + roll(most), crushedBy };
  });
  const resigned = [...seats.keys()].filter((seat) => seat > 1 && roll(6) === 0);
  const turn = { side: roll(2), members: start.sides.map((team) => roll(team.length)) };
  return handOver({ ...start, phase: 'fight', firstSide: roll(2), holdings, resigned }, turn);
}
