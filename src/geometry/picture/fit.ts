import { SHEET, type Point } from '../map';
import { boxOf, type Box } from '../plane';
import { arcsOf, type Arc } from './arcs';
import { withoutChannels } from './channels';
import { renumber } from './flood';
import { scaleOf, WATER } from './land';
import { outlinesOf, type Outlines } from './outlines';
import type { Labels } from './raster';
import { SIZE, WHITE_LINES, type Medium } from './tolerances';

export interface Fitted extends Outlines {
  /** Where the whole picture lies on the sheet. */
  readonly place: Box;
  /** Countries that proved too small once they were drawn. */
  readonly merged: number;
}

/** The neighbour with the longest border, of those that `isHost` allows, or else the water. */
function hostOf(number: number, arcs: readonly Arc[], isHost: (other: number) => boolean): number {
  const own = arcs.filter(({ left, right }) => left === number || right === number);
  const others = own
    .sort((a, b) => b.points.length - a.points.length)
    .map(({ left, right }) => left + right - number);
  return others.find((other) => other !== WATER && isHost(other)) ?? WATER;
}

function drawn(labels: Labels, medium: Medium, merged = 0): Fitted {
  const arcs = arcsOf(labels);
  const box = boxOf(arcs.flatMap(({ points }) => points));
  const scale = scaleOf(box);
  const place = ([x, y]: Point): Point => [
    SHEET.width / 2 + (x - (box.left + box.right) / 2) * scale,
    SHEET.height / 2 + (y - (box.top + box.bottom) / 2) * scale,
  ];
  const outlines = outlinesOf(arcs, place, medium.border);
  const small = outlines.numbers.filter((_, index) => outlines.countries[index]!.radius < SIZE.country);
  if (small.length === 0 || small.length === outlines.numbers.length) {
    return { ...outlines, merged, place: boxOf([place([0, 0]), place([labels.width, labels.height])]) };
  }
  const numbers = Array.from({ length: Math.max(...outlines.numbers) + 1 }, (_, number) =>
    small.includes(number) ? hostOf(number, arcs, (other) => !small.includes(other)) : number,
  );
  renumber(labels, numbers);
  return drawn(labels, medium, merged + small.length);
}

/** The countries on the sheet, at about `scale` units to a pixel. */
export function fitted(labels: Labels, medium: Medium, scale: number): Fitted {
  const plain = drawn(withoutChannels(labels, medium.channel / scale), medium);
  const [countries, borders] = [plain.countries.length, plain.borders.length];
  if (borders >= (medium.isPhotograph ? countries - 1 : WHITE_LINES.usual * countries)) return plain;
  const joined = drawn(withoutChannels(labels, WHITE_LINES.widest / scale), medium);
  return joined.borders.length >= Math.max(countries - 1, WHITE_LINES.gain * borders) ? joined : plain;
}
