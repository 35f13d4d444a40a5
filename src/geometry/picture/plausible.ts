import { areaOf, type Cell } from './cells';
import type { Distances } from './distance';
import { WATER } from './land';
import type { Labels } from './raster';
import { MAP, type Medium } from './tolerances';

/**
 * Any picture falls into cells. In a map, the borders are lines and the lines are borders; in a face or a page of
 * text, the borders are pieced together from marks, and most marks part nothing.
 */
export function isMap(
  { width, data }: Labels,
  distances: Distances,
  countries: readonly Cell[],
  medium: Medium,
): boolean {
  const across = Math.round(MAP.lineWidth / medium.shrink);
  const down = across * width;
  let [land, ink, stray] = [0, 1, 0];
  for (let at = down; at < data.length - down; at++) {
    const own = data[at]!;
    if (own === WATER) continue;
    land++;
    if (distances.data[at] !== 0) continue;
    ink++;
    if (
      own === data[at - across] &&
      own === data[at + across] &&
      own === data[at - down] &&
      own === data[at + down]
    )
      stray++;
  }
  const boundaries = countries.flatMap((country) => [...country.boundaries.values()]);
  const length = boundaries.reduce((sum, boundary) => sum + boundary.length, 0);
  const open = 1 - boundaries.reduce((sum, { inked }) => sum + inked, 0) / length;
  const circles = countries.reduce((sum, { radius }) => sum + Math.PI * radius ** 2, 0);
  return (
    land >= MAP.land * data.length &&
    areaOf(countries) >= MAP.kept * land &&
    circles >= MAP.round * land &&
    (open <= MAP.open || (open <= MAP.openIfTidy && stray <= MAP.stray * ink))
  );
}
