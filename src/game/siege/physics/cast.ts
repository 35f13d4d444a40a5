import type { RigidBody, World } from '@dimforge/rapier3d-deterministic-compat';
import { BALL_RADIUS, type Pose } from '../field';
import { extentsOf, type Piece, type PlacedPiece } from '../pieces';
import type { Moved } from '../state';
import { FILM_RATE } from './film';
import { groupsOf, nears, shiftBetween, type Group } from './groups';
import { addPiece, placeOf, poseOf, velocityOf, type Engine } from './world';

/** In centimetres: between two looks for a piece at rest, and in the whole shot for one that is not reported. */
const STILL = 0.02;
const UNMOVED = 0.08;

interface Actor {
  readonly piece: PlacedPiece;
  readonly body: RigidBody;
  lastSeen: Pose;
  isInFilm: boolean;
}

/** The pieces of one run: those that are in the world, and those that wait for something to come near. */
export class Cast {
  readonly groups: readonly Group[];
  private readonly waiting: Set<Group>;
  private readonly actors: Actor[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly world: World,
    pieces: readonly Piece[],
  ) {
    this.groups = groupsOf(pieces);
    this.waiting = new Set(this.groups);
  }

  enter(group: Group): void {
    this.waiting.delete(group);
    for (const piece of group.pieces) {
      const body = addPiece(this.engine, this.world, piece);
      this.actors.push({ piece, body, lastSeen: piece.pose, isInFilm: false });
    }
  }

  enterNear(body: RigidBody, frames: number, margin: number): void {
    const [at, velocity] = [placeOf(body), velocityOf(body)];
    for (const group of this.waiting)
      if (nears(group, at, velocity, frames / FILM_RATE, margin)) this.enter(group);
  }

  wake(): void {
    for (const { body } of this.actors) body.wakeUp();
  }

  /** The bodies that have moved since the last look. */
  look(): RigidBody[] {
    return this.actors.flatMap((actor) => {
      const before = actor.lastSeen;
      actor.lastSeen = poseOf(actor.body);
      return shiftBetween(before, actor.lastSeen) > STILL ? [actor.body] : [];
    });
  }

  leansOn(ball: RigidBody): boolean {
    const at = placeOf(ball);
    return this.actors.some(({ piece, lastSeen }) =>
      extentsOf(piece.kind, lastSeen).some((block) => nears(block, at, [0, 0, 0], 0, BALL_RADIUS + UNMOVED)),
    );
  }

  /** For a frame: every piece that has left its place so far. */
  picture(): Moved {
    return this.actors.flatMap((actor) => {
      const pose = poseOf(actor.body);
      actor.isInFilm ||= shiftBetween(actor.piece.pose, pose) > UNMOVED;
      return actor.isInFilm ? [[actor.piece.id, pose] as const] : [];
    });
  }

  /** For the log: the pieces that were elsewhere at the last look. */
  moved(): Moved {
    return this.actors
      .filter(({ piece, lastSeen }) => shiftBetween(piece.pose, lastSeen) > UNMOVED)
      .map(({ piece, lastSeen }) => [piece.id, lastSeen] as const)
      .sort(([a], [b]) => a - b);
  }
}
