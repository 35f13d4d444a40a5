import { areaPaths, getBoundsPaths, isPositive } from 'clipper2-ts';
import type { MultiPolygon, Point, Ring } from '../../map';
import { boxesMeet, boxOf, type Box } from '../../plane';
import type { Region } from '../../region';
import {
  boxOfPath,
  clipped,
  offset,
  polygonsFrom,
  refuseScribbles,
  regionFrom,
  thicknessOf,
  united,
  untwisted,
} from './clip';
import type { Effort } from './effort';
import { keyOfPair, ringOf, type Mesh } from './mesh';
import type { Neighbourhood } from '../borders/neighbours';
import { CRACK, DOT_RADIUS, FINE_STEPS, LEAST_UNCOVERED, MANY_LAYERS } from '../tolerances';

export interface Untangled {
  /** Empty for a country that others hide altogether. */
  readonly shapes: MultiPolygon[];
  /** The pairs that overlap in the file, as keys. */
  readonly overlaps: number[];
  /** The countries that gave way. */
  readonly trimmed: Set<number>;
}

interface Layer {
  readonly index: number;
  readonly area: number;
  readonly region: Region;
  readonly boxes: readonly Box[];
}

const layerOf = (region: Region, index: number): Layer => ({
  index,
  area: areaPaths(region),
  region,
  boxes: region.map(boxOfPath),
});

const bySize = (regions: readonly Region[]): Layer[] => regions.map(layerOf).sort((a, b) => a.area - b.area);

/** The rings of the layers that come near a region. A hole that is left out is too far off to matter. */
function nearTo(region: Region, layers: readonly Layer[]): Layer[] {
  const box = getBoundsPaths(region);
  return layers
    .map((layer) => ({ ...layer, region: layer.region.filter((_, at) => boxesMeet(layer.boxes[at]!, box)) }))
    .filter((layer) => layer.region.length > 0);
}

/** The countries laid so far, the smallest first. */
class Pile {
  readonly layers: Layer[] = [];
  private merged = { region: [] as Region, count: 0 };

  constructor(private readonly effort: Effort) {}

  /** What they leave of a region. Hundreds in one place are merged first, or each would be cut out hundreds of times. */
  rest(region: Region, near = nearTo(region, this.layers)): Region {
    if (near.length === 0) return region;
    const ringsOf = (layers: readonly Layer[]): Region => layers.flatMap((layer) => layer.region);
    if (near.length <= MANY_LAYERS) return clipped('difference', region, ringsOf(near), this.effort);
    const cover = united(
      [...this.merged.region, ...ringsOf(this.layers.slice(this.merged.count))],
      this.effort,
    );
    this.merged = { region: cover, count: this.layers.length };
    return clipped('difference', region, cover, this.effort);
  }
}

/** Stands for a country with no area, until it is enlarged. */
function dotAt([x, y]: Point): Ring {
  return Array.from({ length: 9 }, (_, at) => [
    x + DOT_RADIUS * Math.cos((at * Math.PI) / 4),
    y + DOT_RADIUS * Math.sin((at * Math.PI) / 4),
  ]);
}

/** One country in one piece, as far as its parts touch, overlap or have only a crack between them. */
function solid(rings: readonly Ring[], crack: number, effort: Effort): Region {
  let region = united(regionFrom(rings, FINE_STEPS), effort);
  const isRagged = region.length === 1 && region[0]!.length > CRACK.ragged;
  if (crack > 0 && region.length > 0 && !isRagged) {
    const by = (crack * FINE_STEPS) / 2;
    // Shrinking a little further keeps the outer points exactly as the neighbours have them.
    region = united(
      [...region, ...offset(offset(region, by, effort), -by - CRACK.slack * FINE_STEPS, effort)],
      effort,
    );
  }
  const widest = Math.max(crack, CRACK.hole) * FINE_STEPS;
  const isCrack = (path: Region[number]): boolean => !isPositive(path) && thicknessOf(path) < widest;
  const whole = region.some(isCrack)
    ? united(
        region.filter((path) => !isCrack(path)),
        effort,
      )
    : region;
  if (whole.some((path) => thicknessOf(path) > (DOT_RADIUS * FINE_STEPS) / 4)) return whole;
  const { left, top, right, bottom } = boxOf(rings[0]!);
  const isPoint = Math.max(right - left, bottom - top) < DOT_RADIUS;
  return regionFrom([dotAt(isPoint ? [(left + right) / 2, (top + bottom) / 2] : rings[0]![0]!)], FINE_STEPS);
}

/** Simplifying can push two shores of a strait over each other, but no deeper than its own tolerance. */
function overlapsDeeply(small: Layer, large: Layer, tolerance: number, effort: Effort): boolean {
  const common = clipped('intersect', small.region, large.region, effort);
  return (
    areaPaths(common) > small.area / 2 || common.some((path) => thicknessOf(path) > tolerance * FINE_STEPS)
  );
}

/** Cuts each country out of the larger ones under it, such as an enclave whose host has no hole for it. */
export function untangled(
  mesh: Mesh,
  { borders, cracks }: Neighbourhood,
  tolerance: number,
  effort: Effort,
): Untangled {
  refuseScribbles(mesh, effort);
  const regions = mesh.shapes.map((circuits, owner) =>
    solid(
      circuits.map((circuit) => ringOf(circuit, mesh.points)),
      cracks.get(owner) ?? 0,
      effort,
    ),
  );
  const shapes: MultiPolygon[] = regions.map(() => []);
  const overlaps: number[] = [];
  const trimmed = new Set<number>();
  const pile = new Pile(effort);
  for (const large of bySize(regions)) {
    const above = nearTo(large.region, pile.layers);
    const layer = layerOf(pile.rest(large.region, above), large.index);
    const isDot = large.area < (2 * DOT_RADIUS * FINE_STEPS) ** 2;
    if (layer.area <= LEAST_UNCOVERED * large.area && !isDot) continue;
    const lost = large.area - layer.area;
    for (const small of above) {
      const pair = keyOfPair(small.index, large.index);
      const least = Math.min(small.area / 2, (tolerance * FINE_STEPS) ** 2);
      if (lost < least || borders.has(pair) || !overlapsDeeply(small, large, tolerance, effort)) continue;
      overlaps.push(pair);
      trimmed.add(large.index);
    }
    if (lost > LEAST_UNCOVERED * large.area) trimmed.add(large.index);
    pile.layers.push(layer);
    shapes[large.index] = polygonsFrom(layer.region, FINE_STEPS, effort);
  }
  return { shapes, overlaps, trimmed };
}

/** The shapes in whole steps, with nothing that simplifying has pushed across itself or onto another country. */
export function tidied(mesh: Mesh, steps: number, effort: Effort): MultiPolygon[] {
  refuseScribbles(mesh, effort);
  const regions = mesh.shapes.map((circuits) =>
    regionFrom(
      circuits.map((circuit) => ringOf(circuit, mesh.points)),
      steps,
    ),
  );
  const shapes: MultiPolygon[] = regions.map(() => []);
  const pile = new Pile(effort);
  for (const { region, index } of bySize(regions)) {
    const rest = untwisted(pile.rest(region), effort);
    pile.layers.push(layerOf(rest, index));
    shapes[index] = polygonsFrom(rest, steps, effort);
  }
  return shapes;
}
