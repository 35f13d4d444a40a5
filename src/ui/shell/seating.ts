import { useLayoutEffect, useState } from 'react';
import type { Seating } from '../../storage/preferences';

/** Quarter turns clockwise that bring the bottom of the screen to where a side sits. */
export function quartersFor(seating: Seating, side: number, sides: number): number {
  if (seating === 'together') return 0;
  if (seating === 'facing') return (side % 2) * 2;
  return Math.floor((side * 4) / sides);
}

/** Turns the page to `side`, or leaves it where it was while that is null, as on a computer's turn. Dialogs turn with it. */
export function useFacing(seating: Seating, side: number | null, sides: number): number {
  const [faced, setFaced] = useState(side ?? 0);
  if (side !== null && side !== faced) setFaced(side);
  const quarters = quartersFor(seating, side ?? faced, sides);
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.facing = String(quarters);
    return () => void delete dataset.facing;
  }, [quarters]);
  return quarters;
}
