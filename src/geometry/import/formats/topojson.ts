import { feature } from 'topojson-client';
import type { GeometryObject, Topology } from 'topojson-specification';
import { isObject, type JsonObject } from '../../../base/json';
import type { Allowance, Meter } from './allowance';
import { itemsOf } from '../json';
import { Unusable, type ImportNote } from '../result';
import { ARC_USES, MAX_LAYERS, MAX_NESTING } from '../limits';
import { featuresIn } from './geojson';
import type { Layer } from './layer';

function membersOf(object: unknown): readonly unknown[] {
  return isObject(object) && object.type === 'GeometryCollection' ? itemsOf(object.geometries) : [object];
}

const isArea = ({ type }: JsonObject): boolean => type === 'Polygon' || type === 'MultiPolygon';

/** The arcs round a geometry's polygons. */
function arcsOf(geometry: unknown, depth = 0): unknown[] {
  if (!isObject(geometry) || depth > MAX_NESTING) return [];
  if (isArea(geometry)) return itemsOf(geometry.arcs).flat(2);
  return itemsOf(geometry.geometries).flatMap((member) => arcsOf(member, depth + 1));
}

/** Lines can repeat arcs too, and are of no use, so they are never unpacked. */
function withoutLines(geometry: unknown, depth = 0): unknown {
  if (!isObject(geometry) || depth > MAX_NESTING) return { type: null };
  if (isArea(geometry)) return geometry;
  if (geometry.type !== 'GeometryCollection') return { ...geometry, type: null };
  return { ...geometry, geometries: membersOf(geometry).map((member) => withoutLines(member, depth + 1)) };
}

/** Arcs can be used again and again, so a small file is counted before it is unpacked. */
function countArcs(object: unknown, arcs: readonly unknown[], count: Meter): void {
  const used = new Set<unknown>();
  let [points, stored] = [0, 0];
  for (const index of arcsOf(object)) {
    const arc = typeof index === 'number' ? arcs[index < 0 ? ~index : index] : undefined;
    if (!Array.isArray(arc)) throw new Unusable('bad-topology');
    points += arc.length;
    if (!used.has(arc)) stored += arc.length;
    used.add(arc);
  }
  if (points > Math.max(ARC_USES.freePoints, stored * ARC_USES.most)) throw new Unusable('swells');
  count(points);
}

function unpacked(topology: JsonObject, object: unknown): unknown {
  try {
    return feature(topology as unknown as Topology, withoutLines(object) as GeometryObject);
  } catch {
    throw new Unusable('bad-topology');
  }
}

export function topologyLayers(topology: JsonObject, allowance: Allowance, notes: ImportNote[]): Layer[] {
  if (!isObject(topology.objects)) throw new Unusable('bad-topology');
  if (Object.keys(topology.objects).length > MAX_LAYERS) throw new Unusable('too-complex');
  return Object.entries(topology.objects).map(([name, object]) => ({
    name,
    size: membersOf(object).filter((member) => arcsOf(member).length > 0).length,
    read() {
      allowance.forLayer().elements(membersOf(object).length);
      countArcs(object, itemsOf(topology.arcs), allowance.forLayer().points);
      const features = featuresIn(unpacked(topology, object), allowance.forLayer());
      return { features, notes, crs: topology.crs };
    },
  }));
}
