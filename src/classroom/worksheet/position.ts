import { clamp } from '../../base/arithmetic';
import type { Holding } from '../../game/battles/state';
import { letterIn, type Country, type Pair, type Point, type SheetMap } from '../../geometry/map';
import { along, distance } from '../../geometry/plane';
import type { Pdf } from '../../print/document';
import { hatch, type Hatching } from '../../print/hatching';
import { arrow, line, PEN } from '../../print/lines';
import { MM_PER_POINT, type Frame } from '../../print/sizes';
import { SMALLEST_TYPE, widthOf, write, type Type } from '../../print/text';
import { frameAt } from './labels';
import { drawOutlines } from './outlines';
import { scaledInto } from './scale';

/** The same as Red's and Blue's pencils on the screen. */
export const SIDE_HATCHINGS: readonly Hatching[] = ['stripes', 'dots'];

export interface Position {
  readonly map: SheetMap;
  /** By country. Seat 0 is Red, and seat 1 is Blue. */
  readonly holdings: readonly (Holding | null)[];
  /** From attacker to target. */
  readonly arrows?: readonly Pair[];
}

const NUMBER_SIZE = { least: 9, most: 15 };

/** A shorter arrow would be all head. */
const SHORTEST_ARROW = 3;

interface Writing {
  readonly letter: Type;
  readonly number: Type;
  /** What is cleared of hatching. */
  readonly patch: Frame;
}

const heightOf = ({ size }: Type): number => size * MM_PER_POINT * 0.95;

function writingFor(pdf: Pdf, { centre, radius }: Country, armies: string): Writing {
  const size = clamp(radius * 2.3, NUMBER_SIZE.least, NUMBER_SIZE.most);
  const letter = { size: Math.max(SMALLEST_TYPE + 1.5, size * 0.72), align: 'center' } as const;
  const number = { size, align: 'center', isBold: true } as const;
  const width = Math.max(widthOf(pdf, armies, number), heightOf(letter)) + 1.8;
  return {
    letter,
    number,
    patch: frameAt(centre, { width, height: heightOf(letter) + heightOf(number) + 0.8 }),
  };
}

function drawWriting(
  pdf: Pdf,
  text: string,
  holding: Holding | null,
  { letter, number, patch }: Writing,
): void {
  const [x, y] = [patch.x + patch.width / 2, patch.y + patch.height / 2];
  write(pdf, text, x, y - (holding ? heightOf(number) / 2 : 0), letter);
  if (!holding) return;
  const isCrushed = holding.crushedBy !== null;
  const middle = y + heightOf(letter) / 2;
  write(pdf, String(holding.armies), x, middle, { ...number, isBold: !isCrushed });
  if (!isCrushed) return;
  const arm = heightOf(number) * 0.55;
  for (const reach of [-patch.width / 2, patch.width / 2]) {
    // prettier-ignore
    line(pdf, [[x - reach, middle - arm], [x + reach, middle + arm]], PEN.plain);
  }
}

/** From the edge of one country's writing to the edge of the other's. */
function spanOf(from: Point, to: Point, patches: readonly Frame[]): [Point, Point] | null {
  const [start, end] = patches.map(({ width, height }) =>
    Math.min((width + 1.5) / 2 / Math.abs(to[0] - from[0]), (height + 1.5) / 2 / Math.abs(to[1] - from[1])),
  ) as [number, number];
  const hasRoom = (1 - start - end) * distance(from, to) >= SHORTEST_ARROW;
  return hasRoom ? [along(from, to, start), along(from, to, 1 - end)] : null;
}

/** A game in progress: each side has its hatching, and a crushed country loses it and is crossed out. */
export function drawPosition(pdf: Pdf, { map, holdings, arrows = [] }: Position, frame: Frame): void {
  const scaled = scaledInto(map, frame).map;
  const { countries } = scaled;
  const writings = countries.map((country, index) =>
    writingFor(pdf, country, String(holdings[index]?.armies ?? '')),
  );
  drawOutlines(pdf, scaled, PEN.bold);
  holdings.forEach((holding, country) => {
    if (holding?.crushedBy !== null) return;
    const rings = countries[country]!.polygons.flat();
    hatch(pdf, rings, SIDE_HATCHINGS[holding.seat]!, writings[country]!.patch);
  });
  const spans = arrows.map(([attacker, target]) => {
    const patches = [attacker, target].map((country) => writings[country]!.patch);
    return spanOf(countries[attacker]!.centre, countries[target]!.centre, patches);
  });
  // The arrows are drawn all or none, since with one missing the others would show the wrong sum.
  if (spans.every((span) => span !== null)) spans.forEach((span) => arrow(pdf, ...span));
  writings.forEach((writing, country) =>
    drawWriting(pdf, letterIn(map, country), holdings[country] ?? null, writing),
  );
}
