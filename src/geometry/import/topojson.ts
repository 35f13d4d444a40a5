import { feature } from 'topojson-client';
import type { GeometryObject, Topology } from 'topojson-specification';
import { MAX_COUNTRIES } from '../map';
import { isObject, itemsOf, type JsonObject } from './json';
import { listOf, Unusable, type ImportNote } from './result';
import { MAX_NESTING, MAX_POINTS } from './tolerances';

function membersOf(object: unknown): readonly unknown[] {
  return isObject(object) && object.type === 'GeometryCollection' ? itemsOf(object.geometries) : [object];
}

/** The arcs round a geometry's polygons. */
function arcsOf(geometry: unknown, depth = 0): unknown[] {
  if (!isObject(geometry) || depth > MAX_NESTING) return [];
  if (geometry.type === 'Polygon' || geometry.type === 'MultiPolygon') return itemsOf(geometry.arcs).flat(2);
  return itemsOf(geometry.geometries).flatMap((member) => arcsOf(member, depth + 1));
}

/** The finest division that fits on a sheet: countries rather than land, states rather than counties. */
function likeliestOf(objects: JsonObject): string | undefined {
  const sizes = Object.entries(objects)
    .map(([name, object]) => ({ name, size: membersOf(object).filter((one) => arcsOf(one).length).length }))
    .sort((a, b) => b.size - a.size);
  // A single outline is no map, so an object with too many countries is preferred, and is then refused as too large.
  return (sizes.find(({ size }) => size > 1 && size <= MAX_COUNTRIES) ?? sizes[0])?.name;
}

function chosenOf(objects: JsonObject, wanted: string | undefined, notes: ImportNote[]): unknown {
  const names = Object.keys(objects);
  if (wanted !== undefined) {
    const name = names.includes(wanted)
      ? wanted
      : names.find((one) => one.toLowerCase() === wanted.toLowerCase());
    if (name === undefined) throw new Unusable('no-such-object', { object: wanted, choices: listOf(names) });
    return objects[name];
  }
  const name = likeliestOf(objects);
  if (name === undefined) throw new Unusable('no-polygons');
  const others = names.filter((other) => other !== name);
  if (others.length > 0)
    notes.push({ code: 'object-chosen', values: { object: name, others: listOf(others) } });
  return objects[name];
}

/** Arcs can be used again and again, so a small file is counted before it is unpacked. */
function checkArcs(object: unknown, arcs: readonly unknown[]): void {
  let points = 0;
  for (const index of arcsOf(object)) {
    const arc = typeof index === 'number' ? arcs[index < 0 ? ~index : index] : undefined;
    if (!Array.isArray(arc)) throw new Unusable('bad-topology');
    points += arc.length;
  }
  if (points > MAX_POINTS) throw new Unusable('too-detailed', { limit: MAX_POINTS / 1e6 });
}

/** One object of a topology, as GeoJSON. */
export function geoJsonIn(topology: JsonObject, wanted: string | undefined, notes: ImportNote[]): unknown {
  if (!isObject(topology.objects)) throw new Unusable('bad-topology');
  const object = chosenOf(topology.objects, wanted, notes);
  checkArcs(object, itemsOf(topology.arcs));
  try {
    return feature(topology as unknown as Topology, object as GeometryObject);
  } catch {
    throw new Unusable('bad-topology');
  }
}
