import type { RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { BALL_RADIUS, type Expansions, type Pose } from '../field';
import { GRAVITY, type Launch } from '../launch';
import { extentsOf, type Piece, type PlacedPiece } from '../pieces';
import type { Moved } from '../state';
import { FILM_RATE, filmOf, type Film, type Frame, type Touched } from './film';
import { groupsOf, nears, shiftBetween, type Group } from './groups';
import {
  addBall,
  addPiece,
  emptyWorld,
  placeOf,
  poseOf,
  STEPS_A_FRAME,
  touchedBy,
  velocityOf,
  type Engine,
  type Setting,
} from './world';

export interface Options {
  readonly film?: boolean;
}

export interface Result {
  readonly moved: Moved;
  /** How long it takes to play. */
  readonly seconds: number;
  readonly film: Film | null;
}

/** From here on everything is braked, so that nothing can rock or roll for long. */
const BRAKING_SECONDS = 5;
export const MOST_SECONDS = 10;
const FRAMES_A_LOOK = 6;
/** A tipping piece is still for a moment at the top, so it must be found at rest several times running. */
const QUIET_LOOKS = 3;
/** In centimetres: between two looks for a piece at rest, and in the whole shot for one that is not reported. */
const STILL = 0.02;
const UNMOVED = 0.08;
/** Centimetres a second, below which the ball can tip nothing over. */
const HARMLESS = 2;
/** No ball rolls for longer than this at its present speed. */
const ROLLING_SECONDS = 2;
/** From the middle of the largest piece to its corner, with room for a bounce. */
const PIECE_REACH = 8;

interface Actor {
  readonly piece: PlacedPiece;
  readonly body: RigidBody;
  lastSeen: Pose;
  isInFilm: boolean;
}

/** One shot, or one settling, in a world of its own. */
class Run {
  private readonly groups: readonly Group[];
  private readonly waiting: Set<Group>;
  private readonly actors: Actor[] = [];
  private readonly ball: RigidBody | null;
  private touched: Set<Touched> | null = null;
  private frame = 0;
  private firstTouch = 0;

  constructor(
    private readonly engine: Engine,
    private readonly setting: Setting,
    pieces: readonly Piece[],
    private readonly launch: Launch | null,
  ) {
    this.groups = groupsOf(pieces);
    this.waiting = new Set(this.groups);
    this.ball = launch && addBall(engine, setting.world, launch);
    if (!launch) this.groups.forEach((group) => this.enter(group));
  }

  toEnd(isFilmed: boolean): Result {
    const frames = isFilmed ? [this.picture()] : null;
    if (isFilmed) this.touched = new Set();
    this.playOut(frames);
    if (this.ball && this.leansOn(this.ball)) {
      // The ball is taken back, so nothing may be left resting on it.
      this.ball.setLinvel({ x: 0, y: 0, z: 0 }, false);
      this.ball.setEnabled(false);
      for (const { body } of this.actors) body.wakeUp();
      this.playOut(frames);
    }
    const moved = this.actors
      .filter(({ piece, lastSeen }) => shiftBetween(piece.pose, lastSeen) > UNMOVED)
      .map(({ piece, lastSeen }) => [piece.id, lastSeen] as const)
      .sort(([a], [b]) => a - b);
    return {
      moved,
      seconds: this.frame / FILM_RATE,
      film: frames && filmOf(frames, this.firstTouch, [...this.touched!]),
    };
  }

  private playOut(frames: Frame[] | null): void {
    for (let quiet = 0; quiet < QUIET_LOOKS && this.frame < MOST_SECONDS * FILM_RATE;) {
      for (let count = 0; count < FRAMES_A_LOOK; count++) {
        this.advance();
        frames?.push(this.picture());
      }
      quiet = this.piecesMove() || this.ballMatters() ? 0 : quiet + 1;
    }
  }

  private leansOn(ball: RigidBody): boolean {
    const at = placeOf(ball);
    return this.actors.some(({ piece, lastSeen }) =>
      extentsOf(piece.kind, lastSeen).some((block) => nears(block, at, [0, 0, 0], 0, BALL_RADIUS + UNMOVED)),
    );
  }

  private enter(group: Group): void {
    this.waiting.delete(group);
    for (const piece of group.pieces) {
      const body = addPiece(this.engine, this.setting.world, piece);
      this.actors.push({ piece, body, lastSeen: piece.pose, isInFilm: false });
    }
  }

  private enterNear(body: RigidBody, frames: number, margin: number): void {
    const [at, velocity] = [placeOf(body), velocityOf(body)];
    for (const group of this.waiting)
      if (nears(group, at, velocity, frames / FILM_RATE, margin)) this.enter(group);
  }

  private advance(): void {
    const { ball, launch, setting, touched } = this;
    if (ball) this.enterNear(ball, 3, 2 * BALL_RADIUS);
    for (let step = 0; step < STEPS_A_FRAME; step++) {
      setting.world.step();
      if (ball && touched) for (const thing of touchedBy(ball, setting)) touched.add(thing);
    }
    if (++this.frame >= BRAKING_SECONDS * FILM_RATE)
      setting.world.forEachRigidBody((body) => body.setAngularDamping(8));
    if (!ball || !launch || this.firstTouch) return;
    const fall = [0, (GRAVITY * this.frame) / FILM_RATE, 0];
    if (velocityOf(ball).every((speed, axis) => Math.abs(speed + fall[axis]! - launch.velocity[axis]!) < 0.5))
      return;
    // It flies without drag, so that its arc is a parabola; on paper it soon stops rolling.
    this.firstTouch = this.frame;
    ball.setLinearDamping(0.4);
    ball.setAngularDamping(2.5);
  }

  private piecesMove(): boolean {
    const moving = this.actors.filter((actor) => {
      const before = actor.lastSeen;
      actor.lastSeen = poseOf(actor.body);
      return shiftBetween(before, actor.lastSeen) > STILL;
    });
    for (const { body } of moving) this.enterNear(body, 2 * FRAMES_A_LOOK, PIECE_REACH);
    return moving.length > 0;
  }

  /** The run need not wait for a ball that is rolling or bouncing away from everything. */
  private ballMatters(): boolean {
    if (!this.ball) return false;
    if (!this.firstTouch) return true;
    const [[x, , z], velocity] = [placeOf(this.ball), velocityOf(this.ball)];
    if (velocity.every((speed) => Math.abs(speed) < HARMLESS)) return false;
    const overGround = [velocity[0], 0, velocity[2]] as const;
    return this.groups.some((group) => nears(group, [x, 0, z], overGround, ROLLING_SECONDS, 2 * BALL_RADIUS));
  }

  private picture(): Frame {
    const moved = this.actors.flatMap((actor) => {
      const pose = poseOf(actor.body);
      actor.isInFilm ||= shiftBetween(actor.piece.pose, pose) > UNMOVED;
      return actor.isInFilm ? [[actor.piece.id, pose] as const] : [];
    });
    return { ball: this.ball && placeOf(this.ball), moved };
  }
}

/** Every run builds its own world: a reused one gives other results than one built from the saved poses. */
export function run(
  engine: Engine,
  pieces: readonly Piece[],
  launch: Launch | null,
  expansions: Expansions,
  options: Options = {},
): Result {
  const setting = emptyWorld(engine, expansions);
  try {
    return new Run(engine, setting, pieces, launch).toEnd(options.film ?? false);
  } finally {
    setting.world.free();
  }
}
