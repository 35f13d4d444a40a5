import { between, type Random } from '../../base/random';
import type { Point } from '../map';
import { along } from '../plane';
import { cellsOf, cornerOf, meanOf, ownerOf, SEA, type Honeycomb, type Owners } from './honeycomb';

/** How far a corner strays from the honeycomb, in sides. */
const STRAY = { junction: 0.12, border: 0.22, coast: 0.26 } as const;
/** How far a corner moves towards the middle of its two neighbours. A half irons a zigzag flat. */
const IRONING = 0.5;
/** A border of one side is lengthened at each end by this share of itself. */
const STRETCH = 0.12;

/** A corner of the honeycomb that lies on a border or a coast. */
export interface Knot {
  readonly id: number;
  point: Point;
  /** Two knots along a line, or three at a junction. */
  readonly links: Knot[];
  readonly coastLinks: Knot[];
}

/** One side of a cell, on the clockwise way round its country. */
export interface Side {
  readonly from: Knot;
  readonly to: Knot;
  readonly beyond: number;
}

export function isJunction(knot: Knot): boolean {
  return knot.links.length > 2;
}

/** The rings round each country. Neighbours share their knots, so moving one opens no gap. */
export function networkOf(random: Random, comb: Honeycomb, owners: Owners): Side[][][] {
  const knots = new Map<number, Knot>();
  const knotAt = (cell: number, corner: number): Knot => {
    const { id, point } = cornerOf(comb, cell, corner);
    if (!knots.has(id)) knots.set(id, { id, point, links: [], coastLinks: [] });
    return knots.get(id)!;
  };
  const outlines = cellsOf(owners).map((cells, owner) => {
    const sides = new Map<Knot, Side>();
    for (const cell of cells) {
      comb.around[cell]!.forEach((next, side) => {
        const beyond = ownerOf(owners, next);
        if (beyond === owner) return;
        const from = knotAt(cell, side);
        const to = knotAt(cell, side + 1);
        sides.set(from, { from, to, beyond });
        from.links.push(to);
        if (beyond !== SEA) return;
        // A border gets its reverse link from the country on the other side. A coast has none, so it is added here.
        to.links.push(from);
        from.coastLinks.push(to);
        to.coastLinks.push(from);
      });
    }
    return sides;
  });
  loosen(random, [...knots.values()]);
  // Only now is it known which knots are junctions.
  return outlines.map(ringsOf);
}

/** Each ring starts at a junction if it has one, and otherwise at a knot that both its countries agree on. */
function ringsOf(sides: Map<Knot, Side>): Side[][] {
  const rank = ({ from }: Side): number => (isJunction(from) ? -1 : from.id);
  const rings: Side[][] = [];
  for (const first of [...sides.values()].sort((a, b) => rank(a) - rank(b))) {
    const ring: Side[] = [];
    for (let side = sides.get(first.from); side; side = sides.get(side.to)) {
      ring.push(side);
      sides.delete(side.from);
    }
    if (ring.length > 0) rings.push(ring);
  }
  return rings;
}

/** Moves the knots, so that the hexagons no longer show. */
function loosen(random: Random, knots: readonly Knot[]): void {
  const moveAll = (to: (knot: Knot) => Point): void => {
    knots.map(to).forEach((point, index) => (knots[index]!.point = point));
  };
  moveAll(({ point, links, coastLinks }) => {
    const line = coastLinks.length > 0 ? coastLinks : links;
    return along(point, meanOf(line.map((knot) => knot.point)), IRONING);
  });
  moveAll((knot) => {
    const ends = isJunction(knot) ? knot.links.filter(isJunction) : [];
    const [x, y] = ends.reduce((point, end) => along(point, end.point, -STRETCH), knot.point);
    const stray = STRAY[isJunction(knot) ? 'junction' : knot.coastLinks.length > 0 ? 'coast' : 'border'];
    return [x + stray * between(random, -1, 1), y + stray * between(random, -1, 1)];
  });
}
