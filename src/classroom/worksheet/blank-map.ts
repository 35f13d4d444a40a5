import { clamp } from '../../base/arithmetic';
import { letterIn, type Country, type SheetMap } from '../../geometry/map';
import { boxOf, polygonContains } from '../../geometry/plane';
import type { Pdf } from '../../print/document';
import { blank, box, dot, line, PEN, ringOf } from '../../print/lines';
import { MM_PER_POINT, type Frame } from '../../print/sizes';
import { lineHeight, SMALLEST_TYPE, widthOf, write } from '../../print/text';
import { frameAt, placeLabels, type Label } from './labels';
import { drawOutlines } from './outlines';

/** The radius, in millimetres, in which a child can write a number under the letter. */
const ROOM_TO_WRITE = 4.5;
const LARGEST_LETTER = 17;
const NAME_TYPE = { size: 7.5, align: 'center', isBold: true } as const;
/** A name, with its letter on a line below, takes the upper half of the circle. */
const ROOM_FOR_NAME = 7;

const hasRoomToWrite = ({ radius }: Country): boolean => radius >= ROOM_TO_WRITE;

function hasRoomForName(pdf: Pdf, { name, radius }: Country): boolean {
  return !name || (radius >= ROOM_FOR_NAME && widthOf(pdf, name, NAME_TYPE) <= radius * 1.6);
}

/** Whether every country of a scaled map can hold its letter, its name and a pupil's number. */
export function isRoomy(pdf: Pdf, { countries }: SheetMap): boolean {
  return countries.every((country) => hasRoomToWrite(country) && hasRoomForName(pdf, country));
}

function seaTest({ countries }: SheetMap): (patch: Frame) => boolean {
  const lands = countries.flatMap(({ polygons }) =>
    polygons.map((polygon) => ({ polygon, ...boxOf(polygon[0]!) })),
  );
  return (patch) =>
    !ringOf(patch).some(([x, y]) =>
      lands.some(
        ({ polygon, left, top, right, bottom }) =>
          x >= left && x <= right && y >= top && y <= bottom && polygonContains(polygon, [x, y]),
      ),
    );
}

/** A map to play on, already scaled to the page. A letter that its country cannot hold is tied to it by a line. */
export function drawBlankMap(pdf: Pdf, map: SheetMap, frame: Frame): void {
  drawOutlines(pdf, map, map.countries.every(hasRoomToWrite) ? PEN.bold : PEN.plain);
  const labels = map.countries.map((country, index): Label & { size: number } => {
    const { centre, radius } = country;
    const size = clamp(4 + radius * 1.15, SMALLEST_TYPE + 0.5, LARGEST_LETTER);
    const width = widthOf(pdf, letterIn(map, index), { size }) + 0.9;
    const height = size * MM_PER_POINT + 0.3;
    // High in the country, which leaves its middle for the pupil.
    const headroom = Math.sqrt(Math.max(0, radius ** 2 - (width / 2) ** 2)) - height / 2;
    const lift = hasRoomToWrite(country) ? Math.min(radius * 0.52, 11, headroom) : 0;
    return { centre: [centre[0], centre[1] - lift], room: radius, width, height, size };
  });
  const spots = placeLabels(labels, frame, seaTest(map));
  labels.forEach(({ centre }, index) => {
    if (spots[index] === centre) return;
    line(pdf, [centre, spots[index]!], PEN.fine);
    dot(pdf, centre, 0.4);
  });
  labels.forEach((label, index) => {
    const [spot, country] = [spots[index]!, map.countries[index]!];
    if (spot !== label.centre) {
      blank(pdf, frameAt(spot, label), 0.8);
      box(pdf, frameAt(spot, label), PEN.fine, 0.8);
    }
    const [letter, [x, y]] = [letterIn(map, index), spot];
    if (country.name && hasRoomForName(pdf, country)) {
      write(pdf, letter, x, y + lineHeight(NAME_TYPE.size), { ...NAME_TYPE, isBold: false });
      write(pdf, country.name, x, y, NAME_TYPE);
    } else write(pdf, letter, x, y, { size: label.size, align: 'center', isBold: label.size > 9 });
  });
}
