import type { Ring } from '../map';
import type { Feature } from './formats/layer';

/** Unlike a signed area, this does not take a bow tie for a line. */
function enclosesAnything(ring: Ring): boolean {
  const [x, y] = ring[0]!;
  return ring.some(([toX, toY], index) => {
    const [fromX, fromY] = ring[index - 1] ?? ring[0]!;
    return (fromX - x) * (toY - y) !== (toX - x) * (fromY - y);
  });
}

/**
 * Which features have an area. Quantising can squeeze a real place, such as the Vatican, to a line. What tells it
 * from a stray scrap is that others have its corners too.
 */
export function worthKeeping(features: readonly Feature[]): boolean[] {
  const hasArea = features.map(({ polygons }) => polygons.some((polygon) => polygon.some(enclosesAnything)));
  const ringsOf = (wanted: boolean): Ring[] =>
    features.flatMap(({ polygons }, index) => (hasArea[index] === wanted ? polygons.flat() : []));
  const columns = new Set(ringsOf(false).flatMap((ring) => ring.map(([x]) => x)));
  if (columns.size === 0) return hasArea;
  const held = new Set(ringsOf(true).flatMap((ring) => ring.filter(([x]) => columns.has(x)).map(String)));
  const isHeld = (corners: Ring): boolean =>
    corners.length > 0 && corners.every((corner) => held.has(String(corner)));
  return features.map(({ polygons }, index) => hasArea[index] || isHeld(polygons.flat(2)));
}
