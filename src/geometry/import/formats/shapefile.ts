import { parseShp } from 'shpjs';
import type { Ring } from '../../map';
import type { Allowance } from './allowance';
import { Unusable, type ImportNote } from '../result';
import { rowsIn } from './dbf';
import { closed, isCoordinate } from './geojson';
import type { Contents, Layer } from './layer';
import { nested } from './rings';

const HEADER_BYTES = 100;
const TYPE_AT = 32;
/** Plain, with heights, and with measures. All begin as a plain polyline does. */
const POLYGONS = [5, 15, 25];
const POLYLINE = 3;
/** In bytes. The longest systems take about a thousand. */
const LONGEST_PRJ = 8192;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const textOf = (bytes?: Uint8Array): string | undefined =>
  bytes && new TextDecoder().decode(bytes.subarray(0, LONGEST_PRJ)).trim();

/** The library believes every count, and stops without a word where a file is cut short. */
function surveyed(shp: Uint8Array): { records: number; size: number; points: number } {
  const view = viewOf(shp);
  const totals = { records: 0, size: 0, points: 0 };
  const need = (isSo: boolean): void => {
    if (!isSo) throw new Unusable('bad-shapefile');
  };
  for (let at = HEADER_BYTES, next; at + 12 <= shp.length; at = next, totals.records++) {
    next = at + 8 + 2 * view.getUint32(at + 4);
    need(next <= shp.length);
    if (next === at + 8 || view.getInt32(at + 8, true) === 0) continue;
    need(at + 52 <= next);
    const [parts, points] = [view.getUint32(at + 44, true), view.getUint32(at + 48, true)];
    need(at + 52 + 4 * parts + 16 * points <= next);
    const startOf = (part: number): number =>
      part < parts ? view.getUint32(at + 52 + 4 * part, true) : points;
    for (let part = 0; part < parts; part++) need(startOf(part) <= startOf(part + 1));
    totals.size += Math.sign(points);
    totals.points += points;
  }
  return totals;
}

/** An editor leaves old shapes in the file and puts new ones at its end. Only the index says which count. */
function indexed(shp: Uint8Array, shx: Uint8Array | undefined): Uint8Array {
  if (!shx || shx.length <= HEADER_BYTES) return shp;
  const [index, view] = [viewOf(shx), viewOf(shp)];
  const live = new Uint8Array(shp.length);
  live.set(shp.subarray(0, HEADER_BYTES));
  let length = HEADER_BYTES;
  for (let at = HEADER_BYTES; at + 8 <= shx.length; at += 8) {
    const [start, words] = [2 * index.getUint32(at), index.getUint32(at + 4)];
    const size = 8 + 2 * words;
    // An index that belongs to another file is no reason to refuse this one.
    if (Math.max(start, length) + size > shp.length || view.getUint32(start + 4) !== words) return shp;
    live.set(shp.subarray(start, start + size), length);
    length += size;
  }
  viewOf(live).setUint32(24, length / 2);
  return live.subarray(0, length);
}

/** The rings of each record. It is read as lines, since the library loses a ring that is wound the wrong way. */
function ringsIn(shp: Uint8Array, prj?: string): Ring[][] {
  const lines = new Uint8Array(shp);
  viewOf(lines).setInt32(TYPE_AT, POLYLINE, true);
  return parseShp(lines, prj).map((line) => {
    const rings =
      line?.type === 'LineString'
        ? [line.coordinates]
        : line?.type === 'MultiLineString'
          ? line.coordinates
          : [];
    return (rings as unknown as Ring[]).filter((ring) => ring.length > 2).map(closed);
  });
}

/** In degrees, or nothing if the projection is not understood. */
function unprojected(shp: Uint8Array, prj: string): Ring[][] | undefined {
  try {
    const records = ringsIn(shp, prj);
    const isOnEarth = (ring: Ring): boolean =>
      ring.every(([x, y]) => Math.abs(x) <= 180 && Math.abs(y) <= 90);
    return records.every((rings) => rings.every(isOnEarth)) ? records : undefined;
  } catch {
    return undefined;
  }
}

export function shapefileLayer(
  file: Uint8Array,
  beside: (ending: string) => Uint8Array | undefined,
  whole: Allowance,
): Layer {
  const length = file.length < HEADER_BYTES ? Infinity : 2 * viewOf(file).getUint32(24);
  if (length > file.length) throw new Unusable('bad-shapefile');
  const shp = indexed(file.subarray(0, Math.max(HEADER_BYTES, length)), beside('shx'));
  if (!POLYGONS.includes(viewOf(shp).getInt32(TYPE_AT, true)))
    return { name: '', size: 0, read: () => ({ features: [], notes: [] }) };
  const { records, size, points } = surveyed(shp);

  const read = (): Contents => {
    const allowance = whole.forLayer();
    allowance.points(points);
    allowance.elements(records);
    const [dbf, prj] = [beside('dbf'), textOf(beside('prj')) ?? ''];
    const notes: ImportNote[] = dbf ? [] : [{ code: 'no-table', values: {} }];
    const rows = dbf && rowsIn(dbf, textOf(beside('cpg')), allowance, notes);
    if (rows && rows.length !== records) throw new Unusable('bad-shapefile');
    const isProjected = /^PROJ/i.test(prj);
    const inDegrees = isProjected ? unprojected(shp, prj) : undefined;
    const features = (inDegrees ?? ringsIn(shp)).flatMap((rings, at) => {
      if (!rings.every((ring) => ring.every((point) => point.every(isCoordinate))))
        throw new Unusable('bad-coordinates', { position: at + 1 });
      const properties = rows ? rows[at] : {};
      return properties ? [{ properties, polygons: nested(rings, 'evenodd', allowance.steps) }] : [];
    });
    // A shapefile is never in pixels, which is what naming any system says.
    return { features, notes, crs: { properties: { name: 'surveyed' } } };
  };
  return { name: '', size, read };
}
