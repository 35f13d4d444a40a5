import type { BattlesState } from '../../../game/battles/state';
import type { Edges } from '../../shell/seating';

/**
 * The edge that each country's writing faces. As on paper, a number faces whoever wrote it, so everybody can read their
 * own at any time. The rest faces the mover, and so does the country that they have chosen, with its neighbours.
 */
export function readersOf(state: BattlesState, chosen: number | null, edges: Edges, mover: number): number[] {
  const studied = chosen === null ? [] : [chosen, ...(state.neighbours[chosen] ?? [])];
  return state.holdings.map((holding, country) =>
    holding && !studied.includes(country) ? (edges[holding.seat] ?? mover) : mover,
  );
}
