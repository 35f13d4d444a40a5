import type { MultiPolygon, Point, Polygon, Ring } from '../../map';
import { boxOf, ringArea } from '../../plane';
import { DEGREES } from '../tolerances';

/**
 * Lays longitudes and latitudes out flat, with no part torn at the antimeridian. Nothing here depends on
 * which way a ring is wound, which files do not agree on.
 */

const TURN = 360;

function shifted(ring: Ring, turns: number): Ring {
  return turns === 0 ? ring : ring.map(([x, y]): Point => [x + turns * TURN, y]);
}

function middleOf(ring: Ring): number {
  const { left, right } = boxOf(ring);
  return (left + right) / 2;
}

/** Carries on past ±180° instead of jumping. A ring round a pole then ends a turn from its start. */
function unwound(ring: Ring): Ring {
  let turns = 0;
  return ring.map((point, index): Point => {
    const step = point[0] - (ring[index - 1] ?? point)[0];
    if (Math.abs(step) > DEGREES.jump) turns -= Math.sign(step);
    return turns === 0 ? point : [point[0] + turns * TURN, point[1]];
  });
}

function circlesPole(ring: Ring): boolean {
  return Math.abs(ring[0]![0] - ring.at(-1)![0]) > TURN / 2;
}

/** Opens a ring round a pole at its westernmost point, and closes it by way of the pole. */
function capOf(ring: Ring): Ring {
  const { left, top, bottom } = boxOf(ring);
  const start = ring.findIndex(([x]) => x === left);
  const coast = unwound([...ring.slice(start, -1), ...ring.slice(0, start + 1)]);
  const pole = top + bottom > 0 ? 90 : -90;
  return [...coast, [coast.at(-1)![0], pole], [coast[0]![0], pole], coast[0]!];
}

function flatRing(ring: Ring): Ring {
  const flat = unwound(ring);
  if (circlesPole(flat)) return capOf(ring);
  // A band right round the world has edges from −180° to 180° that do go the long way.
  const { left, right } = boxOf(flat);
  return right > left ? flat : ring;
}

export function flatPolygon(polygon: Polygon): Polygon {
  const isPole = (ring: Ring): boolean => ring.every(([, y]) => 90 - Math.abs(y) < DEGREES.pole);
  // Antarctica can come as a ring at the pole, with its coast for a hole.
  const rings = polygon.length > 1 && isPole(polygon[0]!) ? polygon.slice(1) : polygon;
  const flat = rings.map(flatRing);
  const middle = middleOf(flat.reduce((a, b) => (ringArea(b) > ringArea(a) ? b : a)));
  return flat.map((ring) => shifted(ring, Math.round((middle - middleOf(ring)) / TURN)));
}

/** The meridian to open the globe at: the middle of the widest band that holds no land. */
function seamOf(parts: readonly Polygon[]): number {
  const spans = parts
    .map(([outline]) => boxOf(outline!))
    .map(({ left, right }) => ({ west: ((left % TURN) + TURN) % TURN, width: right - left }))
    .sort((a, b) => a.west - b.west);
  let reached = spans.reduce((most, { west, width }) => Math.max(most, west + width - TURN), -Infinity);
  let [seam, widest]: [number, number] = [DEGREES.worldSeam, DEGREES.emptyBand];
  for (const { west, width } of spans) {
    if (west - reached > widest) [seam, widest] = [(west + reached) / 2, west - reached];
    reached = Math.max(reached, west + width);
  }
  return seam > 0 ? seam - TURN : seam;
}

export function flattened(shapes: readonly MultiPolygon[]): MultiPolygon[] {
  const flat = shapes.map((polygons) => polygons.map(flatPolygon));
  const seam = seamOf(flat.flat());
  return flat.map((polygons) =>
    polygons.map((polygon) => {
      const turns = -Math.floor((middleOf(polygon[0]!) - seam) / TURN);
      return polygon.map((ring) => shifted(ring, turns));
    }),
  );
}
