import type { HouseRules } from '../../game/battles/house-rules';
import { addPage, type Orientation, type Pdf } from '../../print/document';
import { hatch } from '../../print/hatching';
import { line, PEN, ringOf, shape } from '../../print/lines';
import { cutLeft, cutTop, type Frame, type PaperName } from '../../print/sizes';
import { paragraph, write } from '../../print/text';
import { SIDE_HATCHINGS } from './position';
import type { Say } from './words';

/** What every page of a worksheet is made with. */
export interface Press {
  readonly pdf: Pdf;
  readonly paper: PaperName;
  readonly say: Say;
  readonly rules: HouseRules;
  /** Red's and Blue's, with a fair start's extra. */
  readonly armies: readonly number[];
}

const HEADING = { height: 12, gap: 3 };
const NAME_LINE = 68;
export const BODY = { size: 10.5 } as const;

export function belowHeading(area: Frame): Frame {
  return cutTop(area, HEADING.height, HEADING.gap)[1];
}

/** A few words, and then a line to write on as far as the edge of the frame. */
export function drawBlank(pdf: Pdf, words: string, { x, y, width, height }: Frame): void {
  const middle = y + height / 2;
  const start = x + write(pdf, words, x, middle, BODY) + (words ? 2 : 0);
  // prettier-ignore
  line(pdf, [[start, middle + 2], [x + width, middle + 2]], PEN.fine);
}

interface PageOptions {
  readonly orientation?: Orientation;
  /** For a page that one pupil hands in. */
  readonly asksName?: boolean;
}

/** Starts a page under a handwritten heading, and returns the room that is left. */
export function startPage({ pdf, paper, say }: Press, title: string, options: PageOptions = {}): Frame {
  const area = addPage(pdf, paper, options.orientation);
  const [heading] = cutTop(area, HEADING.height);
  const [left, right] = cutLeft(heading, heading.width - (options.asksName ? NAME_LINE : 38), 4);
  paragraph(pdf, title, left, { size: 26, face: 'hand' }, 'middle');
  if (options.asksName) drawBlank(pdf, say('paper:name'), right);
  else paragraph(pdf, 'Paper Battles', right, { size: 15, face: 'hand', align: 'right' }, 'middle');
  const y = heading.y + heading.height;
  // prettier-ignore
  line(pdf, [[area.x, y], [area.x + area.width, y]], PEN.bold);
  return belowHeading(area);
}

const SWATCH = { width: 10, height: 6 };

/** A patch of a side's hatching, with its middle at `y`. Returns where the words after it start. */
export function drawSwatch(pdf: Pdf, side: number, x: number, y: number): number {
  const rings = [ringOf({ x, y: y - SWATCH.height / 2, ...SWATCH })];
  shape(pdf, rings);
  hatch(pdf, rings, SIDE_HATCHINGS[side]!);
  return x + SWATCH.width + 2;
}

/** Says which hatching is Red and which Blue, since the copy has neither colour. Returns the room below it. */
export function drawKey({ pdf, say }: Press, frame: Frame): Frame {
  const [strip, rest] = cutTop(frame, SWATCH.height, 3);
  const y = strip.y + strip.height / 2;
  let { x } = strip;
  SIDE_HATCHINGS.forEach((hatching, side) => {
    x = drawSwatch(pdf, side, x, y);
    x += write(pdf, say(`paper:key.${hatching}`), x, y, BODY) + 7;
  });
  const note = cutLeft(strip, x - strip.x)[1];
  paragraph(pdf, say('paper:key.numbers'), note, { ...BODY, align: 'right' }, 'middle');
  return rest;
}
