import { sum } from '../../../base/arithmetic';
import { boxOfBoxes, diagonalOf, indexOfBoxes } from '../../boxes';
import type { Point } from '../../map';
import { boxOf, type Box } from '../../plane';
import { placeOfMost, ringOf, signedArea, type Mesh } from '../outlines/mesh';
import { scaleOf } from './projection';
import { FAR } from '../tolerances';

/** Land that lies together. Its weight is its share of the countries and of the area, blended. */
export interface Land {
  readonly box: Box;
  readonly weight: number;
}

export interface Lands {
  /** The main land first. */
  readonly groups: readonly Land[];
  readonly groupAt: (point: Point) => number;
}

const landOf = (parts: readonly Land[]): Land => ({
  box: boxOfBoxes(parts.map(({ box }) => box)),
  weight: sum(parts.map(({ weight }) => weight)),
});

/** How much shorter a unit of x is than one of y, at a box's height. */
type Squeeze = (box: Box) => number;

function partsOf({ points, shapes }: Mesh, squeeze: Squeeze): Land[] {
  const countries = shapes.map((circuits) =>
    circuits.map((circuit) => {
      const box = boxOf(ringOf(circuit, points));
      return { box, area: Math.max(Number.MIN_VALUE, signedArea(circuit, points) * squeeze(box)) };
    }),
  );
  const areas = countries.map((parts) => sum(parts.map(({ area }) => area)));
  const total = sum(areas);
  return countries.flatMap((parts, owner) =>
    parts.map(({ box, area }) => ({
      box,
      weight: (FAR.byArea * area) / total + ((1 - FAR.byArea) * (area / areas[owner]!)) / shapes.length,
    })),
  );
}

/** The weightiest parts, and the others lumped by the squares of a grid, so that all pairs can be compared. */
function fewer(parts: readonly Land[]): Land[] {
  const sorted = parts.toSorted((a, b) => b.weight - a.weight);
  let small = sorted.slice(FAR.parts);
  for (let side = diagonalOf(landOf(parts).box) / FAR.parts; small.length > FAR.parts; side *= 2) {
    const cells = new Map<string, Land>();
    for (const part of small) {
      const key = `${Math.floor(part.box.left / side)} ${Math.floor(part.box.top / side)}`;
      const known = cells.get(key);
      cells.set(key, known ? landOf([known, part]) : part);
    }
    small = [...cells.values()];
  }
  return [...sorted.slice(0, FAR.parts), ...small];
}

/** Never more than the gap between the outlines, so countries that touch are never parted. */
function gapBetween(a: Box, b: Box, squeeze: number): number {
  const x = squeeze * Math.max(0, a.left - b.right, b.left - a.right);
  const y = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  return Math.sqrt(x * x + y * y);
}

/** The parts in the order that a flood from the most central would reach them, each with the gap that it crosses. */
function flooded(parts: readonly Land[], squeeze: Squeeze): { part: Land; gap: number; from: number }[] {
  const squeezes = parts.map(({ box }) => squeeze(box));
  const gapOf = (a: number, b: number): number =>
    gapBetween(parts[a]!.box, parts[b]!.box, (squeezes[a]! + squeezes[b]!) / 2);
  const centrality = parts.map(
    (_, a) => -parts.reduce((all, { weight }, b) => all + weight * Math.sqrt(gapOf(a, b)), 0),
  );
  const waiting = parts.map((part, index) => ({ part, index, gap: Infinity, from: 0 }));
  const reached = waiting.splice(placeOfMost(centrality), 1);
  while (waiting.length > 0) {
    let nearest = 0;
    for (const [at, one] of waiting.entries()) {
      const gap = gapOf(one.index, reached.at(-1)!.index);
      if (gap < one.gap) Object.assign(one, { gap, from: reached.length - 1 });
      if (one.gap < waiting[nearest]!.gap) nearest = at;
    }
    reached.push(...waiting.splice(nearest, 1));
  }
  return reached;
}

/** Tells the main land from what lies far from it. There is one group if moving the rest would gain little. */
export function landsOf(mesh: Mesh, isDegrees: boolean): Lands {
  const squeeze: Squeeze = ({ top, bottom }) =>
    isDegrees ? Math.cos(((top + bottom) / 2) * (Math.PI / 180)) : 1;
  const trueBox = (box: Box): Box => ({ ...box, left: 0, right: (box.right - box.left) * squeeze(box) });
  const order = flooded(fewer(partsOf(mesh, squeeze)), squeeze);
  const whole = landOf(order.map(({ part }) => part));
  const lossFrom = (core: Box, larger: Box): number =>
    Math.max(
      scaleOf(trueBox(core)) / scaleOf(trueBox(larger)),
      diagonalOf(trueBox(larger)) / diagonalOf(trueBox(core)),
    );

  let [core, next] = [order[0]!.part, 1];
  const spanOf = ({ box }: Land): number => diagonalOf(trueBox(box));
  /** Where nearly all is taken, and only a chain of islands leads on. */
  let chain: { core: Land; next: number } | undefined;
  while (next < order.length) {
    const [span, { gap }] = [spanOf(core), order[next]!];
    if (core.weight >= FAR.chain.weight && gap > FAR.chain.gap * span) chain ??= { core, next };
    // The flood takes all that lies within a short hop of the next part before it crosses another wide gap.
    let end = next + 1;
    const isClose = core.weight < FAR.core || gap <= FAR.near * span;
    while (!isClose && end < order.length && order[end]!.gap <= FAR.near * span) end++;
    const added = landOf(order.slice(next, end).map(({ part }) => part));
    const larger = landOf([core, added]);
    const isWorthIt = added.weight >= FAR.weighty || lossFrom(core.box, larger.box) <= FAR.cheap;
    if (!isClose && !(isWorthIt && gap <= FAR.offshore * span)) break;
    [core, next] = [larger, end];
  }
  if (chain && lossFrom(chain.core.box, core.box) >= FAR.chain.gain) ({ core, next } = chain);
  if (next < order.length && lossFrom(core.box, whole.box) >= FAR.gain)
    return grouped(order, next, core, FAR.near * spanOf(core));
  return { groups: [whole], groupAt: () => 0 };
}

/** What lies among the main land stays with it, and the rest is split at every wide gap. */
function grouped(order: ReturnType<typeof flooded>, taken: number, core: Land, near: number): Lands {
  const numbers: number[] = [];
  const members: Land[][] = [[core]];
  for (const [index, { part, gap, from }] of order.entries()) {
    const number = index < taken ? 0 : gap <= near && from >= taken ? numbers[from]! : members.push([]) - 1;
    numbers.push(number);
    if (index >= taken) members[number]!.push(part);
  }
  const lands = members.map(landOf);
  const isAmong = ({ box }: Land): boolean =>
    diagonalOf(boxOfBoxes([core.box, box])) <= FAR.among * diagonalOf(core.box);
  const far = lands.filter((land) => !isAmong(land));
  const index = indexOfBoxes(order.map(({ part }) => part.box));
  const places = lands.map((land) => far.indexOf(land) + 1);
  return {
    groups: [landOf(lands.filter(isAmong)), ...far],
    groupAt: ([x, y]) => places[numbers[index.neighbors(x, y, 1)[0]!]!]!,
  };
}
