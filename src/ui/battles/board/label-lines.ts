import type { Point } from '../../../geometry/map';
import { along, distance } from '../../../geometry/plane';
import { turned, type Label, type Reader } from './labels';

/** Pixels between an arrow and the writing, and the least that is left of an arrow between close labels. */
const CLEARANCE = 4;
const SHORTEST_ARROW = 12;

/** How far it is to the edge of the label, and `margin` pixels beyond, as a share of the way to a point. */
function shareToEdge({ at, width, height }: Label, [x, y]: Point, reader: Reader, margin: number): number {
  const [across, down] = turned([x - at[0], y - at[1]], -reader.rotation);
  return (
    reader.pixel * Math.min((width / 2 + margin) / Math.abs(across), (height / 2 + margin) / Math.abs(down))
  );
}

/** The country whose label is at a point, or within `reach` pixels of it. */
export function labelAt(labels: readonly Label[], point: Point, reader: Reader, reach = 0): number | null {
  const shares = labels.map((label) => shareToEdge(label, point, reader, reach));
  const best = Math.max(1, ...shares);
  return shares.includes(best) ? shares.indexOf(best) : null;
}

/** From the middle of a country to the frame of its moved label. */
export function leaderOf(label: Label, centre: Point, reader: Reader): [Point, Point] {
  return [centre, along(label.at, centre, Math.min(1, shareToEdge(label, centre, reader, 0)))];
}

/** A bowed line between two countries' writing, as its start, middle and end. */
export function arrowBetween(from: Label, to: Label, reader: Reader): [Point, Point, Point] {
  const [x, y] = from.at;
  const [dx, dy] = [to.at[0] - x, to.at[1] - y];
  const tail = shareToEdge(from, to.at, reader, CLEARANCE);
  const head = shareToEdge(to, from.at, reader, CLEARANCE);
  const spare = Math.max(0.3, 1 - (SHORTEST_ARROW * reader.pixel) / distance(from.at, to.at));
  const squeeze = Math.min(1, spare / (tail + head));
  const at = (along: number, aside: number): Point => [
    x + dx * along - dy * aside,
    y + dy * along + dx * aside,
  ];
  const [start, end] = [tail * squeeze, 1 - head * squeeze];
  return [at(start, 0), at((start + end) / 2, (end - start) * 0.1), at(end, 0)];
}
