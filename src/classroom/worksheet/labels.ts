import type { Point } from '../../geometry/map';
import { distance } from '../../geometry/plane';
import { overlap, type Frame } from '../../print/sizes';

export interface Label {
  readonly centre: Point;
  /** The radius of the largest circle in its country. */
  readonly room: number;
  readonly width: number;
  readonly height: number;
}

/** Millimetres between the rings on which a free spot is sought, and between spots on a ring. */
const SEARCH_STEP = 1.2;
/** Millimetres of line that show whose label it is. */
const SHORTEST_TIE = 2.5;
/** A label may stick out of its circle by this factor, as few countries are round. */
const OVERHANG = 1.25;

export function frameAt([x, y]: Point, { width, height }: Pick<Label, 'width' | 'height'>): Frame {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function isWithin(inner: Frame, { x, y, width, height }: Frame): boolean {
  return (
    inner.x >= x && inner.y >= y && inner.x + inner.width <= x + width && inner.y + inner.height <= y + height
  );
}

function* spotsAround([x, y]: Point, from: number, to: number): Generator<Point> {
  for (let reach = from; reach < to; reach += SEARCH_STEP) {
    for (let angle = 0; angle < 2 * Math.PI; angle += SEARCH_STEP / reach)
      yield [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  }
}

/** How much further a label will go to lie in the sea, where it hides no border. */
const DETOUR = 7;

/**
 * Where each label goes: in its country if there is room, or else at the nearest spot that hides no other label
 * and no other small country.
 */
export function placeLabels(
  labels: readonly Label[],
  frame: Frame,
  isSea: (patch: Frame) => boolean,
): Point[] {
  const hasRoom = ({ room, width, height }: Label): boolean =>
    Math.hypot(width, height) / 2 <= room * OVERHANG;
  const taken = labels.map((label) =>
    frameAt(label.centre, hasRoom(label) ? label : { width: 1.2, height: 1.2 }),
  );
  return labels.map((label) => {
    if (hasRoom(label)) return label.centre;
    let chosen: Point | null = null;
    for (const spot of spotsAround(
      label.centre,
      label.height + SHORTEST_TIE,
      Math.hypot(frame.width, frame.height),
    )) {
      if (chosen && distance(spot, label.centre) > distance(chosen, label.centre) + DETOUR) break;
      const patch = frameAt(spot, label);
      if (!isWithin(patch, frame) || taken.some((other) => overlap(patch, other))) continue;
      chosen ??= spot;
      if (!isSea(patch)) continue;
      chosen = spot;
      break;
    }
    taken.push(frameAt(chosen ?? label.centre, { width: label.width + 0.6, height: label.height + 0.6 }));
    return chosen ?? label.centre;
  });
}
