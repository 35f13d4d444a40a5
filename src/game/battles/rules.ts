import { accept, refuse } from '../../base/outcome';
import { graphOf } from '../../geometry/graph';
import type { Game } from '../match/match';
import { sidesOf } from '../match/table';
import { firstTurn } from '../match/turns';
import { attackersOf, isEnemy, wouldCrush } from './attacks';
import { startingReserves } from './house-rules';
import { draw, drawMore, lane, merge, name, rubOut, stopDrawing } from './map-rules';
import { counted, endTurn, handOver } from './phases';
import {
  exists,
  isMapOpen,
  moverOf,
  type BattlesAction,
  type BattlesRefusal,
  type BattlesSetup,
  type BattlesState,
  type Next,
} from './state';

function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, at) => (at === index ? item : old));
}

function start({ table, rules, countries, map }: BattlesSetup): BattlesState {
  const sides = sidesOf(table.seats);
  const turn = firstTurn(sides, table.firstSide);
  const state: BattlesState = {
    rules,
    sides,
    sideOfSeat: table.seats.map(({ side }) => side),
    firstSide: table.firstSide,
    phase: 'draw',
    agreed: Math.max(countries, map.countries.length),
    neighbours: graphOf(
      map.countries.length,
      rules.seaLanes ? [...map.borders, ...map.seaLanes] : map.borders,
    ),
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
      return phase === 'draw' ? draw(state, action) : wrongPhase;
    case 'lane':
      return isMapOpen(state) ? lane(state, action.between) : wrongPhase;
    case 'rub-out':
      return isMapOpen(state) ? rubOut(state, action.country) : wrongPhase;
    case 'merge':
      return isMapOpen(state) ? merge(state, action) : wrongPhase;
    case 'name':
      return isMapOpen(state) ? name(state, action.country) : wrongPhase;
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
