import type { Vector } from '../../../game/siege/field';
import { isOnTable, type Piece } from '../../../game/siege/pieces';
import { INK } from '../../kit/pencils';
import { project } from './camera';
import type { Pen } from './pen';
import type { Happening, SiegeScene } from './scene';
import { between, eased, lengthOf, minus, plus, shares } from './space';

/** Centimetres: how high a piece is lifted over the walls, and a viking's bounce. */
const LIFT = 5;
const STRIDE = 0.7;
/** Centimetres before the piece at which its arrow ends. */
const CLEAR = 2;
const ARROW_HEAD = 'M-.9-.6L0 0L-.9 .6';

export const secondsOf = ({ fireball }: Happening): number => (fireball ? 1.3 : 0.9);

interface Way {
  readonly id: number;
  readonly isWalked: boolean;
  at(share: number): Vector;
}

const drawnIn = ({ pieces, carried }: SiegeScene): Piece[] =>
  pieces.map((piece) => (piece.id === carried?.id ? carried : piece));

function waysIn(scene: SiegeScene): Way[] {
  return (scene.happening?.journeys ?? []).flatMap(({ piece: id, from }) => {
    const piece = drawnIn(scene).find((each) => each.id === id);
    if (!piece || !isOnTable(piece)) return [];
    const isWalked = piece.kind === 'viking';
    const rise = (share: number): number =>
      isWalked ? STRIDE * Math.abs(Math.sin(3 * Math.PI * share)) : 4 * LIFT * share * (1 - share);
    return [{ id, isWalked, at: (share) => plus(between(from, piece.pose.at, share), [0, rise(share), 0]) }];
  });
}

/** The pieces, `share` of the way through what is happening. */
export function piecesDuring(scene: SiegeScene, share: number): Piece[] {
  const ways = waysIn(scene);
  return drawnIn(scene).map((piece) => {
    const way = ways.find(({ id }) => id === piece.id);
    return way ? { ...piece, pose: { ...piece.pose!, at: way.at(eased(share)) } } : piece;
  });
}

/** An arrow behind each piece that travels, which tells the story without any motion too. */
export function paintWays(pen: Pen, scene: SiegeScene, share: number): void {
  for (const { at, isWalked } of waysIn(scene)) {
    const now = at(eased(share));
    const points = shares(40)
      .map((part) => at(part * eased(share)))
      .filter((point) => lengthOf(minus(point, now)) > CLEAR)
      .map(([x, y, z]): Vector => [x, isWalked ? 0 : y, z]);
    const [before, tip] = points.slice(-2);
    if (!before || !tip) continue;
    const [[x, y], [toX, toY]] = [project(pen.camera, before), project(pen.camera, tip)];
    for (const [thickness, ink] of [[3, INK.paper] as const, [1.3, INK.graphite] as const]) {
      pen.line(points, thickness * pen.widthAt(tip), ink);
      pen.sprite(tip, Math.atan2(toY - y, toX - x), (width) =>
        pen.doodle(ARROW_HEAD, null, thickness * width, ink),
      );
    }
  }
}
