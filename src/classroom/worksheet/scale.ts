import type { Point, SheetMap } from '../../geometry/map';
import { boxOf } from '../../geometry/plane';
import type { Frame } from '../../print/sizes';

export interface Scaled {
  /** In millimetres on the page. */
  readonly map: SheetMap;
  /** Millimetres to a sheet unit. */
  readonly scale: number;
  readonly height: number;
}

/** The map as large as it will go, in the middle of the frame. */
export function scaledInto(map: SheetMap, frame: Frame): Scaled {
  const { left, top, right, bottom } = boxOf(map.countries.flatMap(({ polygons }) => polygons.flat(2)));
  const scale = Math.min(frame.width / (right - left || 1), frame.height / (bottom - top || 1));
  const toPage = ([x, y]: Point): Point => [
    frame.x + frame.width / 2 + (x - (left + right) / 2) * scale,
    frame.y + frame.height / 2 + (y - (top + bottom) / 2) * scale,
  ];
  const countries = map.countries.map(({ polygons, centre, radius, name }) => ({
    polygons: polygons.map((polygon) => polygon.map((ring) => ring.map(toPage))),
    centre: toPage(centre),
    radius: radius * scale,
    name,
  }));
  return { map: { ...map, countries }, scale, height: (bottom - top) * scale };
}
