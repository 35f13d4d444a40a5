import * as clipper from 'clipper2-ts';
import type { Line } from './line';
import type { MultiPolygon, Point, Polygon } from './map';
import { SHEET_BOX, type Box } from './plane';
import { CRUMB, FAR_AWAY, ROUNDING, STEPS_PER_UNIT, WALL } from './tolerances';

/**
 * An area in the clipping library's integers: outlines wound one way, holes the other. Regions may be
 * concatenated to mean their union. Lengths and areas that cross this module's surface are in sheet units.
 */
export type Region = clipper.Paths64;
/** A region in one piece: its outline, then its holes. */
export type Piece = Region;

/** Corners of 60° or more survive growing and shrinking; sharper ones are blunted. */
const BLUNT_CORNERS = 2;
/** The same for 30° or more. */
export const WEDGE_CORNERS = 4;
/** The same for 15° or more. */
export const SHARP_CORNERS = 8;

/** How many corners of a hole are tested to find the outline that it lies in. */
const VOTERS = 7;

const { NonZero } = clipper.FillRule;

function pathOf(line: Line): clipper.Path64 {
  return line.map(([x, y]) => ({ x: Math.round(x * STEPS_PER_UNIT), y: Math.round(y * STEPS_PER_UNIT) }));
}

export function regionOf(polygons: MultiPolygon): Region {
  return polygons.flatMap((polygon) =>
    polygon.map((ring, index) => {
      const path = clipper.stripDuplicates(pathOf(ring), true);
      return clipper.isPositive(path) === (index === 0) ? path : path.reverse();
    }),
  );
}

export function polygonOf(piece: Piece): Polygon {
  // Adding zero turns the −0 of rounding into the 0 that comes back from a save.
  return piece.map((path) =>
    [...path, path[0]!].map(({ x, y }): Point => [x / STEPS_PER_UNIT + 0, y / STEPS_PER_UNIT + 0]),
  );
}

export function boxRegion({ left, top, right, bottom }: Box): Region {
  return [
    pathOf([
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ]),
  ];
}

export const SHEET_REGION = boxRegion(SHEET_BOX);

export function boundsOf(region: Region): Box {
  const { left, top, right, bottom } = clipper.getBoundsPaths(region);
  const unit = STEPS_PER_UNIT;
  return { left: left / unit, top: top / unit, right: right / unit, bottom: bottom / unit };
}

export function areaOf(region: Region): number {
  return clipper.areaPaths(region) / STEPS_PER_UNIT ** 2;
}

export const sizeOf = (polygons: MultiPolygon): number => areaOf(regionOf(polygons));

export function minus(region: Region, other: Region): Region {
  return clipper.difference(region, other, NonZero);
}

export function within(region: Region, other: Region): Region {
  return clipper.intersect(region, other, NonZero);
}

/**
 * The library takes the winding of the lowest ring for that of all, so one crumb of rounding wound the
 * wrong way turns a region inside out. This ring lies below any other, and is wound the right way.
 */
const KEEL = boxRegion({ left: 0, top: 3 * FAR_AWAY, right: 1, bottom: 3 * FAR_AWAY + 1 });

/** A negative distance shrinks. Mitred corners add no points, and undo each other exactly. */
export function grown(region: Region, by: number, corners = BLUNT_CORNERS): Region {
  const { JoinType, EndType } = clipper;
  return clipper
    .inflatePaths([...region, ...KEEL], by * STEPS_PER_UNIT, JoinType.Miter, EndType.Polygon, corners)
    .filter((path) => path[0]!.y < 2 * FAR_AWAY * STEPS_PER_UNIT);
}

/** Drops the points that rounding has left along straight edges. */
export function straightened(region: Region): Region {
  return clipper.simplifyPaths(region, ROUNDING * STEPS_PER_UNIT, true).filter((path) => path.length > 2);
}

/** Lines as thin walls, which can cut a region in two. */
export function wallsOf(lines: readonly Line[], halfWidth = WALL): Region {
  const { JoinType, EndType } = clipper;
  return clipper.inflatePaths(lines.map(pathOf), halfWidth * STEPS_PER_UNIT, JoinType.Miter, EndType.Square);
}

/** Everything that the lines fence in, however they wind. */
export function fencedBy(lines: readonly Line[]): Region {
  return wallsOf(lines).filter(clipper.isPositive);
}

/** The same for one line, taking gaps narrower than `width` as closed. */
export function fencedByThickLine(line: Line, width: number): Region {
  return grown(wallsOf([line], width / 2).filter(clipper.isPositive), -width / 2 - WALL);
}

/** What lies between a line and its chord. */
export function underChord(line: Line): Region {
  return clipper.union([pathOf(line)], NonZero);
}

/** The separate pieces of a region that has been clipped or grown, the largest first. */
export function piecesOf(region: Region): Piece[] {
  const bySize = region
    .map((path) => ({ path, area: areaOf([path]) }))
    .filter(({ area }) => Math.abs(area) > CRUMB)
    .sort((a, b) => b.area - a.area);
  const pieces = bySize.filter(({ area }) => area > 0).map(({ path }) => [path]);
  for (const { path, area } of bySize) {
    if (area < 0) pieces.findLast((piece) => surrounds(piece[0]!, path))?.push(path);
  }
  return pieces.sort((a, b) => areaOf(b) - areaOf(a));
}

/** Rounding can put a corner of a hole just outside its outline, so the majority of the corners decides. */
export function surrounds(outline: clipper.Path64, hole: clipper.Path64): boolean {
  if (clipper.area(outline) < -clipper.area(hole)) return false;
  const stride = Math.ceil(hole.length / VOTERS);
  let votes = 0;
  for (let index = 0; index < hole.length; index += stride) {
    const side = clipper.pointInPolygon(hole[index]!, outline);
    if (side === clipper.PointInPolygonResult.IsInside) votes++;
    if (side === clipper.PointInPolygonResult.IsOutside) votes--;
  }
  return votes >= 0;
}
