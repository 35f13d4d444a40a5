import { accept, refuse, type Outcome } from '../../base/outcome';
import { MAX_COUNTRIES, type Pair } from '../../geometry/map';
import type { Game } from '../match/match';
import { sidesOf } from '../match/table';
import { firstTurn, turnAfter } from '../match/turns';
import { attackersOf, isEnemy, wouldCrush } from './attacks';
import { startingReserves } from './house-rules';
import { counted, handOver } from './phases';
import {
  isMapOpen,
  moverOf,
  type BattlesAction,
  type BattlesRefusal,
  type BattlesSetup,
  type BattlesState,
} from './state';

type Next = Outcome<BattlesState, BattlesRefusal>;
type Graph = BattlesState['neighbours'];

function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, at) => (at === index ? item : old));
}

/** The graph with more pairs of neighbours. A pair that is already there changes nothing. */
export function joined(graph: Graph, pairs: readonly Pair[]): Graph {
  const result = [...graph];
  for (const [a, b] of pairs) {
    if (a === b || result[a]!.includes(b)) continue;
    result[a] = [...result[a]!, b].sort((x, y) => x - y);
    result[b] = [...result[b]!, a].sort((x, y) => x - y);
  }
  return result;
}

function start({ table, rules, countries, map }: BattlesSetup): BattlesState {
  const sides = sidesOf(table.seats);
  const turn = firstTurn(sides, table.firstSide);
  const unjoined = map.countries.map(() => []);
  const state: BattlesState = {
    rules,
    sides,
    sideOfSeat: table.seats.map(({ side }) => side),
    firstSide: table.firstSide,
    phase: 'draw',
    agreed: Math.max(countries, map.countries.length),
    neighbours: joined(unjoined, rules.seaLanes ? [...map.borders, ...map.seaLanes] : map.borders),
    holdings: map.countries.map(() => null),
    reserves: startingReserves(sides, rules),
    turn,
    drawTurn: turn,
    skipped: [],
    firstOut: null,
    resigned: [],
  };
  return handOver(state, turn);
}

const exists = (state: BattlesState, country: number): boolean => state.holdings[country] !== undefined;
const endTurn = (state: BattlesState): Next => accept(handOver(state, turnAfter(state.sides, state.turn)));

function draw(state: BattlesState, neighbours: readonly number[]): Next {
  const added = state.holdings.length;
  if (!neighbours.every((country) => exists(state, country))) return refuse('no-such-country');
  if (added > 0 && neighbours.length === 0) return refuse('detached');
  const borders = neighbours.map((country): Pair => [country, added]);
  const graph = joined([...state.neighbours, []], borders);
  return endTurn({ ...state, neighbours: graph, holdings: [...state.holdings, null] });
}

/** A lane is not a country, so it does not use up the turn. */
function lane(state: BattlesState, [a, b]: Pair): Next {
  if (!state.rules.seaLanes) return refuse('no-lanes');
  if (!exists(state, a) || !exists(state, b)) return refuse('no-such-country');
  if (a === b || state.neighbours[a]!.includes(b)) return refuse('already-neighbours');
  return accept({ ...state, neighbours: joined(state.neighbours, [[a, b]]) });
}

function stopDrawing(state: BattlesState): Next {
  if (state.holdings.length === 0) return refuse('empty-sheet');
  return accept(handOver({ ...state, agreed: state.holdings.length }, state.turn));
}

/** One more country each. */
function drawMore(state: BattlesState): Next {
  if (state.agreed >= MAX_COUNTRIES) return refuse('too-many');
  const agreed = Math.min(MAX_COUNTRIES, state.agreed + state.sideOfSeat.length);
  const turn = state.phase === 'draw' ? state.turn : state.drawTurn;
  return accept(handOver({ ...state, phase: 'draw', agreed }, turn));
}

function occupy(state: BattlesState, country: number, armies: number): Next {
  const seat = moverOf(state);
  if (!exists(state, country)) return refuse('no-such-country');
  if (state.holdings[country]) return refuse('occupied');
  if (!Number.isInteger(armies) || armies < 1 || armies > state.reserves[seat]!) return refuse('bad-armies');
  const reserves = replaced(state.reserves, seat, state.reserves[seat]! - armies);
  const isOut = state.sides[state.turn.side]!.every((member) => reserves[member] === 0);
  const holdings = replaced(state.holdings, country, { seat, armies, crushedBy: null });
  const firstOut = state.firstOut ?? (isOut ? state.turn.side : null);
  return endTurn({ ...state, reserves, holdings, firstOut });
}

function attack(state: BattlesState, target: number, attackers: readonly number[]): Next {
  if (!exists(state, target)) return refuse('no-such-country');
  if (!isEnemy(state, target)) return refuse('not-an-enemy');
  const named = attackersOf(state, target).filter((country) => attackers.includes(country));
  if (named.length === 0 || named.length !== attackers.length) return refuse('bad-attacker');
  if (!wouldCrush(state, attackers, target)) return refuse('too-weak');
  const crushed = { ...state.holdings[target]!, crushedBy: moverOf(state) };
  return endTurn({ ...state, holdings: replaced(state.holdings, target, crushed) });
}

function resign(state: BattlesState, seat: number): Next {
  if (state.sideOfSeat[seat] === undefined || state.resigned.includes(seat)) return refuse('no-such-player');
  const reserves = replaced(state.reserves, seat, 0);
  return accept(handOver({ ...state, reserves, resigned: [...state.resigned, seat] }, state.turn));
}

function play(state: BattlesState, action: BattlesAction): Next {
  const { phase } = state;
  const wrongPhase = refuse('wrong-phase');
  if (phase === 'count') return wrongPhase;
  switch (action.type) {
    case 'draw':
      return phase === 'draw' ? draw(state, action.neighbours) : wrongPhase;
    case 'lane':
      return isMapOpen(state) ? lane(state, action.between) : wrongPhase;
    case 'stop-drawing':
      return phase === 'draw' ? stopDrawing(state) : wrongPhase;
    case 'draw-more':
      return isMapOpen(state) ? drawMore(state) : wrongPhase;
    case 'occupy':
      return phase === 'occupy' ? occupy(state, action.country, action.armies) : wrongPhase;
    case 'attack':
      return phase === 'fight' ? attack(state, action.target, action.attackers) : wrongPhase;
    case 'resign':
      return resign(state, action.seat);
    case 'count-now':
      return accept(counted(state));
  }
}

/** Nothing in Battles is hidden, so every seat sees the whole state. */
export const battles: Game<BattlesSetup, BattlesState, BattlesAction, BattlesRefusal> = {
  start,
  play,
  viewFor: (state) => state,
};
