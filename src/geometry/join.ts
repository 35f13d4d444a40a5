import { joinedAtHole } from './bank';
import { tidied } from './ink';
import { gapOf, headOf, lengthOf, spanOf, type Line } from './line';
import type { Country, Point } from './map';
import { along, crossingOf, distance, nearestOnSegment } from './plane';
import { leftBeside } from './redrawn';
import { fingerAt, MAX_STROKE_POINTS, OF_SPAN, OVERSHOOT_SHARE, type Finger } from './tolerances';

/** A unit of line trimmed away counts for this much of a unit of gap, when choosing between joints. */
const TRIM_COST = 0.25;

interface Joint {
  readonly line: Point[];
  readonly cost: number;
}

/**
 * Joins a new stroke to the unfinished lines whose ends it meets, in place of what it goes over again.
 * `rest` is the others.
 * A stroke that joins nothing comes back as it was. Give the `countries` if they may be divided.
 */
export function joinStrokes(
  pending: readonly (readonly Point[])[],
  stroke: readonly Point[],
  options: { zoom?: number; countries?: readonly Country[] } = {},
): { line: Point[]; rest: Point[][] } {
  const finger = fingerAt(options.zoom);
  const drawn = stroke.length <= MAX_STROKE_POINTS ? tidied(stroke, finger) : [];
  const rest = pending.flatMap((other) => leftBeside(tidied(other, finger), drawn, finger) ?? [[...other]]);
  let line = [...stroke];
  while (rest.length > 0 && line.length <= MAX_STROKE_POINTS) {
    const corners = tidied(line, finger);
    if (!hasLooseEnds(corners, finger)) break;
    const joints = rest.map((other) => {
      const older = tidied(other, finger);
      const round = joinedAtHole(options.countries ?? [], older, corners, finger);
      return bestJoint(older, corners, finger) ?? (round && { line: round, cost: Infinity });
    });
    const best = cheapest(joints);
    if (!best) break;
    rest.splice(joints.indexOf(best), 1);
    line = best.line;
  }
  return { line, rest };
}

/** A tap or a finished loop has no ends to join, whatever lies beside it. */
function hasLooseEnds(line: Line, finger: Finger): boolean {
  const span = spanOf(line);
  const closingGap = Math.max(Math.min(finger.reach, OF_SPAN.meetingGap * span), OF_SPAN.finishedGap * span);
  return span >= finger.tap && gapOf(line) > closingGap;
}

function cheapest(joints: readonly (Joint | null)[]): Joint | null {
  return joints.reduce((best, joint) => (joint && (!best || joint.cost < best.cost) ? joint : best), null);
}

function bestJoint(older: Line, newer: Line, finger: Finger): Joint | null {
  const bothWays = (line: Line): Line[] => [line, line.toReversed()];
  return cheapest(bothWays(older).flatMap((a) => bothWays(newer).map((b) => jointAtStarts(a, b, finger))));
}

/** Joins two lines where their first stretches come closest, and trims what overshoots that place. */
function jointAtStarts(a: Line, b: Line, finger: Finger): Joint | null {
  const startOf = (line: Line): Line =>
    headOf(line, Math.min(finger.overshoot, OVERSHOOT_SHARE * lengthOf(line)));
  const [startA, startB] = [startOf(a), startOf(b)];
  let best: Joint | null = null;
  for (let i = 1; i < startA.length; i++) {
    for (let j = 1; j < startB.length; j++) {
      const [onA, onB] = closestPoints(startA[i - 1]!, startA[i]!, startB[j - 1]!, startB[j]!);
      const gap = distance(onA, onB);
      const cost = gap + TRIM_COST * (distance(a[0]!, onA) + distance(b[0]!, onB));
      if (gap > finger.reach || (best && cost >= best.cost)) continue;
      best = {
        line: [...a.slice(i).reverse(), ...bridge(a[i]!, onA, onB, b[j]!, finger), ...b.slice(j)],
        cost,
      };
    }
  }
  return best;
}

/** Two sides that stop short of their corner are carried on to it; other gaps are crossed straight. */
function bridge(beforeA: Point, endA: Point, endB: Point, beforeB: Point, finger: Finger): Point[] {
  const carriedOn = (before: Point, end: Point): Point =>
    along(end, before, -finger.reach / (distance(before, end) || 1));
  const corner = crossingOf(beforeA, carriedOn(beforeA, endA), beforeB, carriedOn(beforeB, endB));
  return corner ? [corner] : [endA, endB];
}

function closestPoints(a: Point, b: Point, c: Point, d: Point): readonly [Point, Point] {
  const crossing = crossingOf(a, b, c, d);
  if (crossing) return [crossing, crossing];
  const pairs: [Point, Point][] = [
    [a, nearestOnSegment(a, c, d)],
    [nearestOnSegment(c, a, b), c],
    [b, nearestOnSegment(b, c, d)],
    [nearestOnSegment(d, a, b), d],
  ];
  return pairs.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
}
