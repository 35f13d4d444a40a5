import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { FeatureCollection, MultiPolygon, Polygon, Position } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import * as v from 'valibot';
import { importMap, type ImportOptions, type ImportResult } from '../../../src/geometry/import';
import { allowanceFor } from '../../../src/geometry/import/formats/allowance';
import { jsonLayers } from '../../../src/geometry/import/formats/json-layers';
import { mapFileOf } from '../../../src/geometry/import/map-file';
import type { Pair } from '../../../src/geometry/map';
import { mapSchema } from '../../../src/geometry/map-schema';

export type Layer = Topology<{ layer: GeometryCollection<{ name: string }> }>;
export type Areas = FeatureCollection<Polygon | MultiPolygon>;
type Member = Layer['objects']['layer']['geometries'][number];

export function packaged(file: string): Buffer {
  return readFileSync(createRequire(new URL('../../../package.json', import.meta.url)).resolve(file));
}

const topologies = new Map<string, Topology>();

/** Some of the geometries of one object of an atlas. */
export function layerOf(
  file: string,
  object: string,
  keep: (member: Member, index: number) => boolean,
): Layer {
  const topology = topologies.get(file) ?? JSON.parse(packaged(file).toString());
  topologies.set(file, topology);
  const geometries = topology.objects[object].geometries.filter(keep);
  return { ...topology, objects: { layer: { type: 'GeometryCollection', geometries } } };
}

export const areasOf = (layer: Layer) => feature(layer, layer.objects.layer) as Areas;

/** The pairs that share an arc of some length, by the topology alone. */
export function truePairs({ arcs, objects }: Layer): string[] {
  const users = new Map<number, Set<string>>();
  for (const member of objects.layer.geometries) {
    for (const signed of ('arcs' in member ? member.arcs : []).flat(2)) {
      const arc = signed < 0 ? ~signed : signed;
      if (arcs[arc]!.slice(1).every(([dx, dy]) => dx === 0 && dy === 0)) continue;
      users.set(
        arc,
        (users.get(arc) ?? new Set<string>()).add(
          String(member.id ?? (member.properties as { name: string }).name),
        ),
      );
    }
  }
  const pairs = [...users.values()].flatMap((ids) =>
    [...ids].flatMap((a) => [...ids].filter((b) => a < b).map((b) => `${a}–${b}`)),
  );
  return [...new Set(pairs)].sort();
}

export const bytesOf = (json: unknown) => Buffer.from(JSON.stringify(json));

/** Imports GeoJSON or TopoJSON, which needs no waiting. */
export function imported(json: unknown, options?: ImportOptions) {
  const text = json instanceof Uint8Array ? new TextDecoder().decode(json) : JSON.stringify(json);
  return summaryOf(mapFileOf(jsonLayers(text, allowanceFor(text.length), []))(options));
}

/** Imports a file of any format. */
export async function opened(file: unknown, options?: ImportOptions) {
  const bytes =
    file instanceof Uint8Array ? file : typeof file === 'string' ? Buffer.from(file) : bytesOf(file);
  return summaryOf(await importMap(bytes, options));
}

/** What must be a map that a save would take. */
function summaryOf(result: ImportResult) {
  if (!result.ok) throw new Error(`Refused: ${result.code}`);
  const { map, notes, choices } = result;
  v.assert(mapSchema, map);
  const names = map.countries.map(({ name }) => name);
  const named = (pairs: readonly Pair[]) =>
    pairs
      .map((pair) =>
        pair
          .map((index) => names[index])
          .sort()
          .join('–'),
      )
      .sort();
  return {
    map,
    notes,
    choices,
    names,
    codes: notes.map(({ code }) => code),
    borders: named(map.borders),
    lanes: named(map.seaLanes),
  };
}

/** Names each geometry by its id, since names repeat among counties. */
export function byId(layer: Layer): Layer {
  const geometries = layer.objects.layer.geometries.map((member) =>
    member.id === undefined ? member : { ...member, properties: { name: String(member.id) } },
  );
  return { ...layer, objects: { layer: { type: 'GeometryCollection', geometries } } };
}

export function withRings(areas: Areas, change: (ring: Position[]) => Position[]): Areas {
  const features = areas.features.map(({ geometry, ...rest }) => {
    const parts = geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates;
    return {
      ...rest,
      geometry: { type: 'MultiPolygon' as const, coordinates: parts.map((rings) => rings.map(change)) },
    };
  });
  return { ...areas, features };
}

export function box(left: number, bottom: number, width = 10, height = width): Position[] {
  return [0, 1, 3, 2, 0].map((corner) => [left + (corner % 2) * width, bottom + (corner >> 1) * height]);
}

export function area(name: string, ...rings: unknown[]) {
  return { type: 'Feature', properties: { name }, geometry: { type: 'Polygon', coordinates: rings } };
}

export const collection = (...features: unknown[]) => ({ type: 'FeatureCollection', features });
