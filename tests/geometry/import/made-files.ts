import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { area, box, collection } from './support';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A row of squares, one for each set of properties. */
export const row = (...all: object[]) =>
  collection(...all.map((properties, at) => ({ ...area('', box(at, 0, 1)), properties })));

export const zipped = (files: Record<string, Uint8Array | string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])));

export const svg = (body: string, root = 'viewBox="0 0 400 200"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${root}>${body}</svg>`;

export const kmlRing = (ring: number[][]) =>
  `<LinearRing><coordinates>${ring.join(' ')}</coordinates></LinearRing>`;
export const kmlPolygon = (ring: number[][], holes = '') =>
  `<Polygon><outerBoundaryIs>${kmlRing(ring)}</outerBoundaryIs>${holes}</Polygon>`;
export const placemark = (name: string, body: string) => `<Placemark><name>${name}</name>${body}</Placemark>`;
export const kml = (...parts: string[]) =>
  `<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${parts.join('')}</Document></kml>`;

/** A .shp of polygons, each a list of rings. */
export function shp(records: number[][][][]): Buffer {
  const bodies = records.map((rings, at) => {
    const points = rings.flat();
    const body = Buffer.alloc(52 + 4 * rings.length + 16 * points.length);
    body.writeInt32BE(at + 1, 0);
    body.writeInt32BE((body.length - 8) / 2, 4);
    body.writeInt32LE(5, 8);
    body.writeInt32LE(rings.length, 44);
    body.writeInt32LE(points.length, 48);
    let start = 0;
    for (const [part, ring] of rings.entries()) {
      body.writeInt32LE(start, 52 + 4 * part);
      start += ring.length;
    }
    points.flat().forEach((number, index) => body.writeDoubleLE(number, 52 + 4 * rings.length + 8 * index));
    return body;
  });
  const file = Buffer.concat([Buffer.alloc(100), ...bodies]);
  file.writeInt32BE(9994, 0);
  file.writeInt32BE(file.length / 2, 24);
  file.writeInt32LE(1000, 28);
  file.writeInt32LE(5, 32);
  return file;
}

/** A .dbf with the same name in each of its fields. A name that starts with * is of a deleted row. */
export function dbf(
  names: (string | Uint8Array)[],
  { driver = 0, padding = 0, fields = 1, width = 24 } = {},
): Buffer {
  const header = Buffer.alloc(33 + 32 * fields + padding);
  header[0] = 3;
  header.writeUInt32LE(names.length, 4);
  header.writeUInt16LE(header.length, 8);
  header.writeUInt16LE(1 + width * fields, 10);
  header[29] = driver;
  for (let field = 0; field < fields; field++) {
    header.write(`NAME${field || ''}`, 32 + 32 * field);
    header.write('C', 43 + 32 * field);
    header[48 + 32 * field] = width;
  }
  header[32 + 32 * fields] = 0x0d;
  const rows = names.map((name) => {
    const line = Buffer.alloc(1 + width * fields, ' ');
    for (let field = 0; field < fields; field++) line.set(Buffer.from(name), 1 + width * field);
    if (name[0] === '*') line.write('*');
    return line;
  });
  return Buffer.concat([header, ...rows]);
}
