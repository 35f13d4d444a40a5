import type { RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { BALL_RADIUS, type Expansions } from '../field';
import { GRAVITY, type Launch } from '../launch';
import type { Piece } from '../pieces';
import type { Moved } from '../state';
import { Cast } from './cast';
import { FILM_RATE, filmOf, type Film, type Frame, type Touched } from './film';
import { nears } from './groups';
import {
  addBall,
  emptyWorld,
  placeOf,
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
/** Centimetres a second, below which the ball can tip nothing over. */
const HARMLESS = 2;
/** No ball rolls for longer than this at its present speed. */
const ROLLING_SECONDS = 2;
/** From the middle of the largest piece to its corner, with room for a bounce. */
const PIECE_REACH = 8;

/** One shot, or one settling, in a world of its own. */
class Run {
  private readonly cast: Cast;
  private readonly ball: RigidBody | null;
  private touched: Set<Touched> | null = null;
  private frame = 0;
  private firstTouch = 0;

  constructor(
    engine: Engine,
    private readonly setting: Setting,
    pieces: readonly Piece[],
    private readonly launch: Launch | null,
  ) {
    this.cast = new Cast(engine, setting.world, pieces);
    this.ball = launch && addBall(engine, setting.world, launch);
    if (!launch) for (const group of this.cast.groups) this.cast.enter(group);
  }

  toEnd(isFilmed: boolean): Result {
    const frames = isFilmed ? [this.picture()] : null;
    if (isFilmed) this.touched = new Set();
    this.playOut(frames);
    if (this.ball && this.cast.leansOn(this.ball)) {
      // The ball is taken back, so nothing may be left resting on it.
      this.ball.setLinvel({ x: 0, y: 0, z: 0 }, false);
      this.ball.setEnabled(false);
      this.cast.wake();
      this.playOut(frames);
    }
    return {
      moved: this.cast.moved(),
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

  private advance(): void {
    const { ball, launch, setting, touched } = this;
    if (ball) this.cast.enterNear(ball, 3, 2 * BALL_RADIUS);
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
    const moving = this.cast.look();
    for (const body of moving) this.cast.enterNear(body, 2 * FRAMES_A_LOOK, PIECE_REACH);
    return moving.length > 0;
  }

  /** The run need not wait for a ball that is rolling or bouncing away from everything. */
  private ballMatters(): boolean {
    if (!this.ball) return false;
    if (!this.firstTouch) return true;
    const [[x, , z], velocity] = [placeOf(this.ball), velocityOf(this.ball)];
    if (velocity.every((speed) => Math.abs(speed) < HARMLESS)) return false;
    const overGround = [velocity[0], 0, velocity[2]] as const;
    return this.cast.groups.some((group) =>
      nears(group, [x, 0, z], overGround, ROLLING_SECONDS, 2 * BALL_RADIUS),
    );
  }

  private picture(): Frame {
    return { ball: this.ball && placeOf(this.ball), moved: this.cast.picture() };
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
