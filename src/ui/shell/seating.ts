import { useLayoutEffect, useState } from 'react';
import type { Seat } from '../../game/match/table';
import type { Preferences } from '../../storage/preferences';

/** For each seat, the quarter turns clockwise from the bottom edge to where its player sits, or null if they are not here. */
export type Edges = readonly (number | null)[];

type Sitting = Pick<Preferences, 'seating' | 'moved'>;

/** Where people moved to holds for the same seats and sides, sitting in the same way. */
export function companyOf({ seating }: Sitting, seats: readonly Seat[], here: readonly number[]): string {
  return [seating, ...here.map((seat) => `${seat}:${seats[seat]!.side}`)].join(' ');
}

/** Face to face, the sides take the two edges by turns. Round a table, the people `here` are spread clockwise. */
export function edgesOf(sitting: Sitting, seats: readonly Seat[], here: readonly number[]): Edges {
  const { seating, moved } = sitting;
  const sides = [...new Set(here.map((seat) => seats[seat]!.side))];
  const chosen = moved?.company === companyOf(sitting, seats, here) ? moved.edges : [];
  return seats.map(({ side }, seat) => {
    const place = here.indexOf(seat);
    if (place < 0) return null;
    if (seating === 'together' || here.length < 2) return 0;
    if (seating === 'round') return chosen[seat] ?? Math.floor((place * 4) / here.length);
    return chosen[seat] ?? ((sides.length > 1 ? sides.indexOf(side) : place) % 2) * 2;
  });
}

/** A phone has no margin to spare on any edge, so words that went round it would push the map about. */
export const isPhone = (): boolean => matchMedia('(max-width: 559px), (max-height: 559px)').matches;

/**
 * Turns the page to an edge, or leaves it where it was while that is null, as on a computer's turn. Dialogs turn with it.
 * If it `isPinned`, each part turns where it lies instead.
 */
export function useFacing(edge: number | null, isPinned: boolean): number {
  const [faced, setFaced] = useState(edge ?? 0);
  if (edge !== null && edge !== faced) setFaced(edge);
  const quarters = edge ?? faced;
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.facing = String(quarters);
    if (isPinned) dataset.pinned = '';
    return () => {
      delete dataset.facing;
      delete dataset.pinned;
    };
  }, [quarters, isPinned]);
  return quarters;
}
