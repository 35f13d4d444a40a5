import { clamp, sum } from '../../base/arithmetic';
import { BASE } from './field';
import { extentsOf, gapOn, isSquare, rotated, SHAPES, type Extent, type PlacedPiece } from './pieces';

/** Faces this close are touching, and an overlap this slight is none: pieces drift a little under physics. */
export const TOUCHING = 0.15;
/** How far inside its support a load must fall. On the very edge the physics would topple it. */
const MARGIN = 0.2;

export const overlapsFromAbove = (a: Extent, b: Extent): boolean =>
  gapOn(0, a, b) < -TOUCHING && gapOn(2, a, b) < -TOUCHING;

interface Contact {
  /** Null for the base. */
  readonly on: PlacedPiece | null;
  readonly x: readonly [number, number];
  readonly z: readonly [number, number];
}

/** The patches on which a piece rests. */
export function contactsOf(piece: PlacedPiece, others: readonly PlacedPiece[]): Contact[] {
  const patch = (on: PlacedPiece | null, a: Extent, b: Extent): Contact => {
    const shared = (axis: 0 | 2): [number, number] => [
      Math.max(a.low[axis], b.low[axis]),
      Math.min(a.high[axis], b.high[axis]),
    ];
    return { on, x: shared(0), z: shared(2) };
  };
  return extentsOf(piece.kind, piece.pose).flatMap((block) => {
    if (block.low[1] < BASE.height + TOUCHING) return [patch(null, block, block)];
    return others.flatMap((other) =>
      other.id === piece.id
        ? []
        : extentsOf(other.kind, other.pose)
            .filter(
              (under) => overlapsFromAbove(block, under) && Math.abs(block.low[1] - under.high[1]) < TOUCHING,
            )
            .map((under) => patch(other, block, under)),
    );
  });
}

/** The extent of a piece that was knocked askew has empty corners, so what stands on it must be over its real face. */
export function hasFooting(piece: PlacedPiece, supports: readonly PlacedPiece[]): boolean {
  const sole = Math.min(...extentsOf(piece.kind, piece.pose).map(({ low }) => low[1]));
  const isUnder = ({ kind, pose: { at, turn } }: PlacedPiece): boolean => {
    const point = rotated(
      [-turn[0], -turn[1], -turn[2], turn[3]],
      [piece.pose.at[0] - at[0], sole - 2 * MARGIN - at[1], piece.pose.at[2] - at[2]],
    );
    return SHAPES[kind].some(({ middle, half }) =>
      point.every((value, axis) => Math.abs(value - middle[axis]!) < half[axis]! - MARGIN),
    );
  };
  return supports.every(({ pose }) => isSquare(pose)) || supports.some(isUnder);
}

/** Does anything rest or lean on it? */
export function bearsWeight(piece: PlacedPiece, others: readonly PlacedPiece[]): boolean {
  const blocks = extentsOf(piece.kind, piece.pose);
  const presses = (upper: Extent, lower: Extent): boolean =>
    overlapsFromAbove(upper, lower) &&
    gapOn(1, upper, lower) < TOUCHING &&
    upper.high[1] > lower.high[1] + TOUCHING;
  return others.some(
    (other) =>
      other.id !== piece.id &&
      extentsOf(other.kind, other.pose).some((upper) => blocks.some((lower) => presses(upper, lower))),
  );
}

const weightOf = ({ kind }: PlacedPiece): number =>
  SHAPES[kind].reduce((total, { half }) => total + half[0] * half[1] * half[2], 0);

interface Load {
  readonly weight: number;
  readonly x: number;
  readonly z: number;
}

/**
 * Shares a load among patches by the law of the lever. Each is pressed as near its middle as balance allows:
 * pressing at the nearest edge would topple every bonded wall.
 */
function spread(load: Load, contacts: readonly Contact[]): (Load & Pick<Contact, 'on'>)[] {
  const offset = (contact: Contact, axis: 'x' | 'z'): number =>
    (contact[axis][0] + contact[axis][1]) / 2 - load[axis];
  const nearness = contacts.map(
    (contact) => 1 / (TOUCHING + Math.abs(offset(contact, 'x')) + Math.abs(offset(contact, 'z'))),
  );
  const whole = sum(nearness);
  const pressed = (contact: Contact, axis: 'x' | 'z'): number => {
    const lean = contacts.reduce((total, each, index) => total + offset(each, axis) * nearness[index]!, 0);
    return clamp(load[axis] + offset(contact, axis) - lean / whole, ...contact[axis]);
  };
  return contacts.map((contact, index) => ({
    on: contact.on,
    weight: (load.weight * nearness[index]!) / whole,
    x: pressed(contact, 'x'),
    z: pressed(contact, 'z'),
  }));
}

/** The ids of the pieces whose load, with all that they carry, does not fall within what holds them up. */
export function toppling(pieces: readonly PlacedPiece[]): number[] {
  const loads = new Map(
    pieces.map((piece) => [
      piece.id,
      [{ weight: weightOf(piece), x: piece.pose.at[0], z: piece.pose.at[2] }],
    ]),
  );
  const bottomOf = ({ kind, pose }: PlacedPiece): number =>
    Math.max(...extentsOf(kind, pose).map(({ low }) => low[1]));
  const topples = (piece: PlacedPiece): boolean => {
    const load = loads.get(piece.id)!;
    const weight = load.reduce((total, part) => total + part.weight, 0);
    const [x, z] = (['x', 'z'] as const).map(
      (axis) => load.reduce((total, part) => total + part.weight * part[axis], 0) / weight,
    ) as [number, number];
    const contacts = contactsOf(piece, pieces);
    for (const { on, ...part } of spread({ weight, x, z }, contacts)) if (on) loads.get(on.id)!.push(part);
    const isHeld = (axis: 'x' | 'z', value: number): boolean =>
      contacts.some((contact) => contact[axis][0] + MARGIN < value) &&
      contacts.some((contact) => contact[axis][1] - MARGIN > value);
    return !isHeld('x', x) || !isHeld('z', z);
  };
  return pieces
    .toSorted((a, b) => bottomOf(b) - bottomOf(a))
    .filter(topples)
    .map(({ id }) => id);
}
