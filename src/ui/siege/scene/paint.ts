import { BALL_RADIUS, BASE, forwardOf, sceneryOf, type Pose, type Vector } from '../../../game/siege/field';
import { isOnTable, type Piece } from '../../../game/siege/pieces';
import { INK } from '../../kit/pencils';
import { baseBox, boxesOf } from './bodies';
import { cameraOf, type Framing } from './camera';
import { backToFront } from './depth-order';
import { paintFigure } from './figures';
import { fireballAt, paintFireball, shieldOf, sparksOf } from './fireballs';
import { baseOf, paintPaper, paintShadows } from './ground';
import { paintWays, piecesDuring } from './happening';
import { machineOf, paintBall } from './machines';
import { paintAim, paintBurst, paintCross, paintHeading, paintPlumbLine, dotsOf, REFUSAL } from './marks';
import { paintBlock, paintLintel } from './masonry';
import { Pen, type Thing } from './pen';
import type { SiegeScene } from './scene';
import { shipAt, volcanoAt } from './scenery';
import { cornersOf, facing, type Box } from './space';

/** What moves in this frame, over and above the scene. */
export interface Moment {
  readonly ball?: Vector | null;
  readonly burst?: { at: Vector; share: number };
  /** How far the scene's happening has got, from 0 to 1. */
  readonly share?: number;
}

/** The shorter side of the screen, in pixels, above which ink grows with it. */
const USUAL_SCREEN = 900;
const LINTEL = 2;

function thingsOf(scene: SiegeScene, piece: Omit<Piece, 'id' | 'pose'>, pose: Pose, paper?: string): Thing[] {
  const { kind, owner, home } = piece;
  const pencil = scene.pencils[owner]!;
  const finish = { colour: pencil.colour, paper, isHatched: true };
  return boxesOf(kind, pose).map((box, block) => ({
    box,
    paint: (pen) => {
      if (kind === 'brick' || kind === 'gate')
        return (block === LINTEL ? paintLintel : paintBlock)(pen, box, finish);
      if (paper) pen.blob(cornersOf(box), paper, 5 * pen.widthAt(box.at), paper);
      const wearer = kind === 'viking' ? null : { side: owner, pencil };
      paintFigure(pen, box, { wearer, looks: wearer ? forwardOf(home) : -forwardOf(home) });
    },
  }));
}

function faded({ box, paint }: Thing, opacity: number, ink: string): Thing {
  const paintFaded = (pen: Pen): void => {
    pen.context.globalAlpha = opacity;
    pen.ink = ink;
    paint(pen);
  };
  return { box, paint: (pen) => pen.apart(() => paintFaded(pen)) };
}

/** A ball's box is the cube inside it, since a larger one would cut into whatever the ball touches. */
function ballBox(at: Vector): Box {
  const half = BALL_RADIUS / Math.sqrt(3);
  return { ...facing(at), half: [half, half, half] };
}

/** Paints a whole picture, and keeps nothing between two. */
export function paintScene(
  context: CanvasRenderingContext2D,
  scene: SiegeScene,
  framing: Framing,
  size: { width: number; height: number },
  { ball = scene.ball, burst, share = 1 }: Moment = {},
): void {
  const { ghost, marked = [], crossed = [], shield, expansions } = scene;
  const screen = { x: 0, y: 0, ...size };
  const pen = new Pen(
    context,
    cameraOf(framing),
    Math.max(1, Math.min(size.width, size.height) / USUAL_SCREEN),
  );
  const standing = piecesDuring(scene, share).filter(isOnTable);
  const pieces = standing.flatMap((piece) =>
    thingsOf(scene, piece, piece.pose, marked.includes(piece.id) ? INK.highlighter : undefined),
  );
  const ghosts = ghost
    ? thingsOf(
        scene,
        { kind: ghost.kind, owner: ghost.side, home: ghost.side },
        ghost.pose,
        ghost.isLegal ? INK.highlighter : undefined,
      )
    : [];
  const machines = (scene.catapults ?? []).map((one) =>
    machineOf(one, scene.pencils[one.side]!, expansions, ball === undefined),
  );
  const fireball = scene.happening?.fireball;
  const fireballs = fireball ? [fireballAt(expansions, fireball, share)] : [];
  const { volcano, ship } = sceneryOf(expansions);
  const casters = {
    boxes: [...pieces, ...ghosts].map(({ box }) => box),
    balls: ball ? [ball, ...fireballs] : fireballs,
  };
  const chassis = machines.map(({ box }): Box => ({
    ...box,
    at: [box.at[0], 1, box.at[2]],
    half: [box.half[0], 1, box.half[2]],
  }));
  // These show through walls: a cross on a hidden piece would seem to be on the wall, and a hidden move is no help.
  const overlaid = [
    ...standing
      .filter(({ id }) => scene.happening && marked.includes(id))
      .flatMap((piece) => thingsOf(scene, piece, piece.pose, INK.highlighter))
      .map((thing) => faded(thing, 0.7, INK.graphite)),
    ...crossed
      .flatMap(({ piece, pose }) => thingsOf(scene, piece, pose))
      .map((thing) => faded(thing, 0.85, INK.faint)),
    ...ghosts.map((thing) => faded(thing, 0.3, INK.graphite)),
  ];
  const things: Thing[] = [
    ...[0, 1].map((side) => baseOf(scene, side, casters)),
    ...pieces,
    ...ghosts.map((thing) =>
      faded(thing, ghost?.isLegal ? 0.85 : 0.5, ghost?.isLegal ? INK.graphite : REFUSAL),
    ),
    ...machines,
    ...dotsOf(scene.trace ?? []),
    ...(fireball ? sparksOf(expansions, fireball, share) : []),
    ...(shield ? [shieldOf(shield, scene.pencils[shield.side]!)] : []),
    ...(volcano ? [volcanoAt(volcano)] : []),
    ...(ship ? [shipAt(ship)] : []),
    ...(ball ? [{ box: ballBox(ball), paint: () => paintBall(pen, ball) }] : []),
    ...fireballs.map((at) => ({ box: ballBox(at), paint: () => paintFireball(pen, at) })),
  ];

  pen.apart(() => {
    pen.nib('square');
    paintPaper(pen, screen);
    paintShadows(pen, { ...casters, boxes: [...casters.boxes, ...chassis, baseBox(0), baseBox(1)] }, 0);
    if (ball && ball[1] > BASE.height + 2 * BALL_RADIUS) paintPlumbLine(pen, ball);
    if (scene.aim) paintHeading(pen, scene.aim);
    for (const layer of [things, overlaid])
      for (const thing of backToFront(layer, pen.camera, screen)) thing.paint(pen);
    if (scene.aim) paintAim(pen, scene.aim);
    paintWays(pen, scene, share);
    for (const { pose } of crossed) paintCross(pen, pose.at);
    if (ghost && !ghost.isLegal) paintCross(pen, ghost.pose.at);
    if (burst) paintBurst(pen, burst.at, burst.share);
  });
}
