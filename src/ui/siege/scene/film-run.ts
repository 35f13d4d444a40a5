import type { Vector } from '../../../game/siege/field';
import { FILM_RATE, type Film } from '../../../game/siege/physics/film';
import { playSound } from '../../kit/sounds';
import type { Area, Framing } from './camera';
import { follower } from './follow';
import type { Moment } from './paint';
import type { SiegeScene } from './scene';

/** Frames for which the strokes of the first knock show. */
const BURST_FRAMES = 16;

export class FilmRun {
  hasEnded = false;
  private seconds = 0;
  private frame = 0;
  private heard = 0;
  private readonly flight: Vector[];
  private readonly follow: ReturnType<typeof follower>;

  constructor(
    private readonly film: Film,
    scene: SiegeScene,
    start: Framing,
  ) {
    this.flight = film.frames.flatMap(({ ball }) => (ball ? [ball] : []));
    this.follow = follower(scene, this.flight, start);
  }

  /** The camera follows a ball, so its film need not wait for the camera. */
  get hasBall(): boolean {
    return this.flight.length > 0;
  }

  /** Runs on and sounds the knocks that it passes. True once only, when it reaches the end. */
  advance(seconds: number): boolean {
    if (this.hasEnded) return false;
    const { frames, hits } = this.film;
    this.seconds += seconds;
    this.frame = Math.min(frames.length - 1, Math.round(this.seconds * FILM_RATE));
    const due = hits.filter(({ frame }) => frame <= this.frame).length;
    if (due > this.heard) playSound('knock');
    this.heard = due;
    return (this.hasEnded = this.frame >= frames.length - 1);
  }

  framing(area: Area, glides: boolean): Framing | null {
    return this.follow(this.frame, area, glides);
  }

  /** The scene as it is in the present frame. */
  still(scene: SiegeScene): [SiegeScene, Moment] {
    const { frames, hits } = this.film;
    const poses = new Map(frames[this.frame]?.moved);
    const pieces = scene.pieces.map((piece) => ({ ...piece, pose: poses.get(piece.id) ?? piece.pose }));
    const knock = hits[0]?.frame ?? Infinity;
    const [at, share] = [frames[knock]?.ball, (this.frame - knock) / BURST_FRAMES];
    const trace = this.flight.slice(0, Math.min(knock, this.frame));
    return [
      { ...scene, pieces, trace, aim: undefined },
      {
        ball: frames[this.frame]?.ball ?? null,
        burst: at && share >= 0 && share < 1 ? { at, share } : undefined,
      },
    ];
  }
}
