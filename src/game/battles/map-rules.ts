import { accept, refuse } from '../../base/outcome';
import type { Addition, Merger } from '../../geometry/changes';
import { joined, partsIn, rejoined, removed, type Graph } from '../../geometry/graph';
import { MAX_COUNTRIES, type Pair } from '../../geometry/map';
import { withReserves } from './fair-start';
import { endTurn, handOver } from './phases';
import { exists, type BattlesState, type Next } from './state';

/** No army is on an open map, so every country of the new graph is free. */
function withGraph(state: BattlesState, neighbours: Graph): BattlesState {
  return withReserves({ ...state, neighbours, holdings: neighbours.map(() => null) });
}

/** A ready map may be in several parts from the start, when its lanes do not count. It may not get more. */
const splits = (before: Graph, after: Graph): boolean => partsIn(after) > Math.max(1, partsIn(before));

export function draw(state: BattlesState, { neighbours, lanes = [], cut }: Addition): Next {
  const joins = [...neighbours, ...lanes];
  const restLanes = cut?.lanes ?? [];
  const restJoins = [...(cut?.neighbours ?? []), ...restLanes];
  if (![...joins, ...restJoins].every((country) => exists(state, country))) return refuse('no-such-country');
  if (lanes.length + restLanes.length > 0 && !state.rules.seaLanes) return refuse('no-lanes');
  if (cut && !state.rules.dividing) return refuse('no-dividing');
  if (cut && (!neighbours.includes(cut.from) || restJoins.includes(cut.from)))
    return refuse('not-neighbours');
  const old = cut ? rejoined(state.neighbours, cut.from, restJoins) : state.neighbours;
  const graph = joined(
    [...old, []],
    joins.map((country) => [country, old.length]),
  );
  return splits(state.neighbours, graph) ? refuse('detached') : endTurn(withGraph(state, graph));
}

// Lanes and corrections make no country, so they do not use up the turn.

export function lane(state: BattlesState, [a, b]: Pair): Next {
  if (!state.rules.seaLanes) return refuse('no-lanes');
  if (!exists(state, a) || !exists(state, b)) return refuse('no-such-country');
  if (a === b || state.neighbours[a]!.includes(b)) return refuse('already-neighbours');
  return accept(withGraph(state, joined(state.neighbours, [[a, b]])));
}

export function rubOut(state: BattlesState, country: number): Next {
  if (!exists(state, country)) return refuse('no-such-country');
  const graph = removed(state.neighbours, country);
  if (graph.length === 0 && state.phase !== 'draw') return refuse('empty-sheet');
  return splits(state.neighbours, graph) ? refuse('splits-map') : accept(withGraph(state, graph));
}

export function merge(state: BattlesState, { kept, gone, neighbours }: Merger): Next {
  const { neighbours: graph } = state;
  if (![kept, gone, ...neighbours].every((country) => exists(state, country)))
    return refuse('no-such-country');
  if (!graph[kept]!.includes(gone) || neighbours.includes(kept)) return refuse('not-neighbours');
  const both = rejoined(graph, kept, [...graph[kept]!, ...graph[gone]!, ...neighbours]);
  return accept(withGraph(state, removed(both, gone)));
}

/** The graph is copied because a new one is the sign, to whoever draws the map, that it has changed. */
export function name(state: BattlesState, country: number): Next {
  return exists(state, country) ? accept(withGraph(state, [...state.neighbours])) : refuse('no-such-country');
}

export function stopDrawing(state: BattlesState): Next {
  if (state.holdings.length === 0) return refuse('empty-sheet');
  return accept(handOver({ ...state, agreed: state.holdings.length }, state.turn));
}

/** As many as were rubbed out of a finished map, or else one more country each. */
export function drawMore(state: BattlesState): Next {
  const isShort = state.phase !== 'draw' && state.holdings.length < state.agreed;
  if (!isShort && state.agreed >= MAX_COUNTRIES) return refuse('too-many');
  const agreed = isShort ? state.agreed : Math.min(MAX_COUNTRIES, state.agreed + state.sideOfSeat.length);
  const turn = state.phase === 'draw' ? state.turn : state.drawTurn;
  return accept(handOver(withReserves({ ...state, phase: 'draw', agreed }), turn));
}
