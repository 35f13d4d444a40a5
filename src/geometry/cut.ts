import { gapOf, headOf, lengthOf, type Line } from './line';
import type { Point, Polygon } from './map';
import { along, boxOf, distance, polygonContains } from './plane';
import { crossingsOn, nearestOn, stretchesIn, type Stretches } from './stretches';
import { CUT, OF_SPAN, OVERSHOOT_SHARE, WALL, type Finger } from './tolerances';

/** Places along the end of a line from which a link is tried, in case it ends in a hook. */
const HOOK_STATIONS = 6;

/** The lengths of a line that lie inside a polygon, in order. */
export function runsIn(polygon: Polygon, outline: Stretches, line: Line): Line[] {
  const near = stretchesIn(outline, boxOf(line));
  const runs: Point[][] = [[line[0]!]];
  for (let index = 1; index < line.length; index++) {
    for (const crossing of crossingsOn(near, line[index - 1]!, line[index]!)) {
      runs.at(-1)!.push(crossing);
      runs.push([crossing]);
    }
    runs.at(-1)!.push(line[index]!);
  }
  return runs.filter((run) => {
    const length = lengthOf(run);
    return length > WALL && polygonContains(polygon, headOf(run, length / 2).at(-1)!);
  });
}

/** Whether a run only goes over the outline again: nowhere along it is there land to spare on both sides. */
export function retraces(run: Line, outline: Stretches, { room }: Finger): boolean {
  for (let index = 1; index < run.length; index++) {
    const [from, to] = [run[index - 1]!, run[index]!];
    const length = distance(from, to);
    const scale = (CUT.clearance * room) / length;
    const [across, down] = [(from[1] - to[1]) * scale, (to[0] - from[0]) * scale];
    const steps = Math.ceil(length / room);
    for (let step = 0; step < steps; step++) {
      const [x, y] = along(from, to, (step + 0.5) / steps);
      if (crossingsOn(outline, [x - across, y - down], [x + across, y + down]).length === 0) return false;
    }
  }
  return true;
}

/** The runs of a line in a country, with the ends that stop short carried on to its outline. */
export function cutsAlong(runs: readonly Line[], outline: Stretches, finger: Finger): Line[] {
  return runs.flatMap((run) => {
    const start = finished(run, outline, finger);
    const end = finished(start.line.toReversed(), outline, finger);
    const length = lengthOf(run);
    // A straight line that keeps its distance from the outline is one side of something.
    const standsOff = start.isSideways && end.isSideways && length < (1 + OF_SPAN.straightSide) * gapOf(run);
    return standsOff || length < CUT.drawn * lengthOf(end.line) ? [] : [end.line];
  });
}

interface Finish {
  readonly line: Line;
  /** The end was linked to an outline that it was not heading for. */
  readonly isSideways: boolean;
}

/** A run that starts on the outline, if its first point is near enough: straight on for choice, or else the shortest way. */
function finished(run: Line, outline: Stretches, finger: Finger): Finish {
  const tip = run[0]!;
  if (nearestOn(outline, tip, WALL)) return { line: run, isSideways: false };
  const tail = Math.min(finger.overshoot, OVERSHOOT_SHARE * lengthOf(run));
  const at = (length: number): Point => headOf(run, length).at(-1)!;
  const ahead = (from: Point, behind: Point, by: number): Point =>
    along(from, behind, -by / (distance(from, behind) || 1));

  const links: (Finish & { cost: number })[] = [];
  for (let station = 0; station <= HOOK_STATIONS; station++) {
    const trimmed = (tail * station) / HOOK_STATIONS;
    const [from, behind] = [at(trimmed), at(trimmed + finger.reach)];
    const rest = run.slice(headOf(run, trimmed).length - 1);
    const [straightOn] = crossingsOn(outline, from, ahead(from, behind, finger.reach + finger.followThrough));
    const nearest = nearestOn(outline, from, finger.reach);
    const followed = nearestOn(outline, ahead(from, behind, finger.followThrough), finger.reach);
    for (const shore of [straightOn, nearest, followed]) {
      if (!shore) continue;
      const away = distance(from, shore);
      const onward = cosineAt(from, ahead(from, behind, 1), shore);
      const isSideways = away > finger.gap && onward < CUT.sideways;
      // Only a hook is trimmed: a line that passed the outline by was going somewhere else.
      if (away > finger.gap && onward < (station === 0 ? CUT.backwards : CUT.sideways)) continue;
      if (station > 0 && distance(tip, from) > finger.reach) continue;
      const cost = away * (shore === straightOn ? CUT.straightOnCost : 1) + CUT.trimCost * trimmed;
      links.push({ line: [shore, from, ...rest], isSideways, cost });
    }
  }
  return links.sort((a, b) => a.cost - b.cost)[0] ?? { line: run, isSideways: false };
}

function cosineAt(corner: Point, a: Point, b: Point): number {
  const product = (a[0] - corner[0]) * (b[0] - corner[0]) + (a[1] - corner[1]) * (b[1] - corner[1]);
  return product / (distance(corner, a) * distance(corner, b) || 1);
}
