import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { ColliderDesc, RigidBody, World } from '@dimforge/rapier3d-deterministic-compat';
import {
  BALL_RADIUS,
  BASE,
  fromBase,
  sceneryOf,
  SHIP,
  VOLCANO,
  type Expansions,
  type Pose,
  type Vector,
} from '../field';
import { GRAVITY, type Launch } from '../launch';
import { rotated, SHAPES, type PieceKind, type PlacedPiece } from '../pieces';
import { FILM_RATE, type Touched } from './film';

export type Engine = typeof Rapier;

/** Centimetres to the engine's unit of length: its tolerances suit things about one unit across. */
const SCALE = 10;
export const STEPS_A_FRAME = 2;
const STIFFNESS = 60;
/** Centimetres off each side of a brick. With none, it would hang by its very edges on the bricks diagonally below. */
const PLAY = 0.04;

interface Material {
  readonly density: number;
  readonly friction: number;
  readonly bounce: number;
}

const TABLE: Material = { density: 1, friction: 0.7, bounce: 0.2 };
const BALL: Material = { density: 3.5, friction: 0.4, bounce: 0.35 };
const WOOD: Material = { density: 1, friction: 0.45, bounce: 0.15 };
/** Figures grip what they stand on, so that a push tips them over and does not slide them along. */
const FIGURE: Material = { density: 0.8, friction: 0.8, bounce: 0.1 };
const MATERIALS: Record<PieceKind, Material> = { brick: WOOD, gate: WOOD, figure: FIGURE, viking: FIGURE };

const scaled = ([x, y, z]: Vector): [number, number, number] => [x / SCALE, y / SCALE, z / SCALE];

function madeOf(shape: ColliderDesc, { density, friction, bounce }: Material): ColliderDesc {
  return shape.setDensity(density).setFriction(friction).setRestitution(bounce);
}

export interface Setting {
  readonly world: World;
  /** What each fixed collider is, by its handle. */
  readonly landmarks: ReadonlyMap<number, Touched>;
}

/** The table with all that never moves. The caller must free its world. */
export function emptyWorld({ World, ColliderDesc }: Engine, expansions: Expansions): Setting {
  const world = new World({ x: 0, y: -GRAVITY / SCALE, z: 0 });
  world.timestep = 1 / (FILM_RATE * STEPS_A_FRAME);
  world.integrationParameters.contact_natural_frequency = STIFFNESS;
  const landmarks = new Map<number, Touched>();
  const fix = (shape: ColliderDesc, [x, , z]: Vector, height: number, name: Touched = 'ground'): void => {
    const { handle } = world.createCollider(madeOf(shape, TABLE).setTranslation(...scaled([x, height, z])));
    landmarks.set(handle, name);
  };
  const box = (half: Vector): ColliderDesc => ColliderDesc.cuboid(...scaled(half));
  fix(box([600, 10, 600]), [0, 0, 0], -10);
  // A base reaches down into the table, so that nothing can be pressed in between the two.
  for (const side of [0, 1])
    fix(box([BASE.depth / 2, BASE.height, BASE.width / 2]), fromBase(side, 0, 0, 0), 0);
  const { volcano, ship } = sceneryOf(expansions);
  const cone = ColliderDesc.cone(VOLCANO.height / 2 / SCALE, VOLCANO.radius / SCALE);
  if (volcano) fix(cone, volcano, VOLCANO.height / 2, 'volcano');
  if (ship) fix(box([SHIP.beam / 2, SHIP.height, SHIP.length / 2]), ship, 0, 'ship');
  return { world, landmarks };
}

export function addPiece(engine: Engine, world: World, { id, kind, pose }: PlacedPiece): RigidBody {
  const [x, y, z, w] = pose.turn;
  // A stored turn is rounded, so it is not quite of length one.
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  const body = world.createRigidBody(
    engine.RigidBodyDesc.dynamic()
      .setTranslation(...scaled(pose.at))
      .setRotation({ x: x / length, y: y / length, z: z / length, w: w / length })
      .setAngularDamping(0.3)
      .setUserData(id),
  );
  // It keeps its height, or every stack would sink.
  const most = MATERIALS[kind] === WOOD ? PLAY : 0;
  const play = rotated([-x, -y, -z, w], [0, 1, 0]).map((up) => most * (1 - up * up));
  for (const { middle, half } of SHAPES[kind]) {
    const size: Vector = [half[0] - play[0]!, half[1] - play[1]!, half[2] - play[2]!];
    const block = engine.ColliderDesc.cuboid(...scaled(size)).setTranslation(...scaled(middle));
    world.createCollider(madeOf(block, MATERIALS[kind]), body);
  }
  return body;
}

export function addBall(engine: Engine, world: World, { from, velocity }: Launch): RigidBody {
  const body = world.createRigidBody(
    engine.RigidBodyDesc.dynamic()
      .setTranslation(...scaled(from))
      .setLinvel(...scaled(velocity))
      .setCcdEnabled(true),
  );
  world.createCollider(madeOf(engine.ColliderDesc.ball(BALL_RADIUS / SCALE), BALL), body);
  return body;
}

/** What has pushed the ball in the last step. */
export function touchedBy(ball: RigidBody, { world, landmarks }: Setting): Touched[] {
  const touched: Touched[] = [];
  world.contactPairsWith(ball.collider(0), (other) =>
    world.contactPair(ball.collider(0), other, (contact) => {
      if (contact.numContacts() > 0 && contact.contactImpulse(0) > 0)
        touched.push(landmarks.get(other.handle) ?? (other.parent()!.userData as number));
    }),
  );
  return touched;
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const rounded = (value: number, parts: number): number => Math.round(value * parts) / parts + 0;

function inCentimetres({ x, y, z }: { x: number; y: number; z: number }): Vector {
  return [rounded(x * SCALE, 1000), rounded(y * SCALE, 1000), rounded(z * SCALE, 1000)];
}

export const placeOf = (body: RigidBody): Vector => inCentimetres(body.translation());
export const velocityOf = (body: RigidBody): Vector => inCentimetres(body.linvel());

export function poseOf(body: RigidBody): Pose {
  const { x, y, z, w } = body.rotation();
  return { at: placeOf(body), turn: [rounded(x, 1e4), rounded(y, 1e4), rounded(z, 1e4), rounded(w, 1e4)] };
}
