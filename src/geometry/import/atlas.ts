import clipping from 'polygon-clipping';
import type { MultiPolygon, Point, Polygon, SheetMap } from '../map';
import { boxOf } from '../plane';
import { ATLASES, type Atlas, type AtlasName, type Window } from './atlas-regions';
import { flatPolygon } from './layout/globe';
import { topologyPlaces } from './fields/places';
import type { Place } from './result';
import { sheetMapOf } from './sheet';
import { ATLAS_DETAIL, SMALLEST } from './tolerances';

export { ATLASES, type AtlasName };

export function isAtlasName(name: string): name is AtlasName {
  return Object.hasOwn(ATLASES, name);
}

function liesIn([outline]: Polygon, [west, south, east, north]: Window): boolean {
  const { left, top, right, bottom } = boxOf(outline!);
  return left >= west && right <= east && top >= south && bottom <= north;
}

function cropped(polygon: Polygon, window: Window): MultiPolygon {
  if (liesIn(polygon, window)) return [polygon];
  const [west, south, east, north] = window;
  const frame: clipping.Ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
  // Russia is laid flat from wherever its ring starts, which may be a whole turn to the west.
  const flat = flatPolygon(polygon);
  const turn = boxOf(flat[0]!).left < -180 ? 360 : 0;
  return clipping.intersection(moved(flat, [turn, 0]) as clipping.Polygon, [frame]);
}

function moved(polygon: Polygon, [right, down]: Point): Polygon {
  return polygon.map((ring) => ring.map(([x, y]): Point => [x + right, y + down]));
}

function countriesOf(atlas: Atlas, places: readonly Place[]): Place[] {
  const parts = new Map<string, Polygon[]>();
  for (const { title, polygons } of places) {
    for (const polygon of polygons) {
      const claim = atlas.claims?.find(({ from, window }) => from === title && liesIn(polygon, window));
      const name = claim?.to ?? atlas.renamed?.[title] ?? title;
      if (atlas.only?.includes(name) === false || atlas.without?.includes(name)) continue;
      const kept = atlas.window ? cropped(polygon, atlas.window) : [polygon];
      const placed = kept.map((part) => moved(part, atlas.moves?.[name] ?? [0, 0]));
      parts.set(name, [...(parts.get(name) ?? []), ...placed]);
    }
  }
  return [...parts]
    .map(([name, polygons]) => ({ name, title: name, polygons }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** A named map, from the parsed content of the file that its definition names. */
export function atlasMap(name: AtlasName, topology: unknown): SheetMap {
  const atlas: Atlas = ATLASES[name];
  const places = topologyPlaces(topology, atlas.object);
  return sheetMapOf(countriesOf(atlas, places), atlas.coordinates, ATLAS_DETAIL, [], SMALLEST.radius);
}
