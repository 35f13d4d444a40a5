import { clamp } from '../../../base/arithmetic';
import { mayAnimate } from '../../kit/motion';
import { blended, cameraOf, type Area, type Framing, type Spot } from './camera';
import { secondsOf } from './happening';
import { paintScene } from './paint';
import { pickAt } from './picking';
import type { Pick, StageProps } from './scene';
import { FilmRun } from './film-run';
import { eased } from './space';
import type { Size } from './use-size';
import { framingOf, freeArea, NO_SWING } from './viewpoints';

/** Seconds to glide to another viewpoint, and to make room within one. */
const GLIDE = 0.7;
const NUDGE = 0.25;
/** Seconds into a glide before which nothing happens, since it would be out of sight. */
const NEARLY_THERE = 0.5;
/** Seconds. After a longer stall the picture carries on from where it was. */
const LONGEST_STEP = 0.25;
/** Radians for each pixel of a drag. */
const SWING_RATE = 0.007;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Keeps the camera and the clocks outside React, and asks for frames only while something changes. */
export class CameraRig {
  private props: StageProps | null = null;
  private size: Size = { width: 1, height: 1 };
  private framing: Framing | null = null;
  private goal: Framing | null = null;
  private glide: { from: Framing; seconds: number; length: number } | null = null;
  private swing = NO_SWING;
  private run: FilmRun | null = null;
  /** How far the scene's happening has got. */
  private share = 1;
  private request: number | null = null;
  private lastTime = 0;

  constructor(private readonly redraw: () => void) {}

  update(props: StageProps, size: Size): void {
    const [before, isResized] = [this.props, !isSame(size, this.size)];
    [this.props, this.size] = [props, size];
    const film = props.playback?.film;
    const isNewView = !isSame(before?.viewpoint, props.viewpoint);
    const isNewFilm = film !== before?.playback?.film;
    if (isNewView || !props.orbit) this.swing = NO_SWING;
    const { happening } = props.scene;
    if (happening !== before?.scene.happening)
      this.share = happening && !happening.isOver && mayAnimate() ? 0 : 1;

    const goal = this.framingWanted();
    const travels = isNewView || isNewFilm || before?.turn !== props.turn;
    if (!this.framing || isResized) [this.framing, this.glide] = [goal, null];
    else if (travels || (!this.glide && !isSame(goal, this.goal)))
      this.glide = { from: this.framing, seconds: 0, length: travels ? GLIDE : NUDGE };
    this.goal = goal;
    if (isNewFilm) this.run = film ? new FilmRun(film, props.scene, this.framing) : null;
    const isUnchanged = before?.scene === props.scene && !isResized && !isNewFilm && !this.glide;
    if (!isUnchanged || this.isMoving()) this.wake();
  }

  /** A drag of so many pixels turns the view, and a pinch zooms it. */
  swingBy(across: number, down: number, zoom: number): void {
    if (!this.props?.orbit) return;
    this.swing = {
      yaw: this.swing.yaw + across * SWING_RATE,
      pitch: clamp(this.swing.pitch + down * SWING_RATE, -0.6, 0.9),
      zoom: clamp(this.swing.zoom * zoom, 0.6, 3),
    };
    this.goal = this.framingWanted();
    this.wake();
  }

  pick(spot: Spot): Pick {
    if (!this.framing || !this.props) return { piece: null, cell: null };
    const { scene, among } = this.props;
    const pieces = scene.pieces.filter(({ id }) => among?.includes(id) ?? true);
    return pickAt(cameraOf(this.framing), pieces, spot);
  }

  paint(context: CanvasRenderingContext2D): void {
    if (!this.framing || !this.props) return;
    const [scene, moment] = this.run?.still(this.props.scene) ?? [this.props.scene, {}];
    paintScene(context, scene, this.framing, this.size, { ...moment, share: this.share });
  }

  stop(): void {
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.request = null;
  }

  private area(): Area {
    return freeArea(this.size.width, this.size.height, this.props!.inset);
  }

  private framingWanted(): Framing {
    const { scene, viewpoint, turn = 0 } = this.props!;
    return framingOf(scene, viewpoint, this.area(), {
      ...this.swing,
      yaw: this.swing.yaw + (turn * Math.PI) / 2,
    });
  }

  private isMoving(): boolean {
    return this.glide !== null || this.share < 1 || this.run?.hasEnded === false;
  }

  private wake(): void {
    if (this.request !== null) return;
    this.lastTime = performance.now();
    this.request = requestAnimationFrame(this.tick);
  }

  private readonly tick = (now: number): void => {
    const step = clamp((now - this.lastTime) / 1000, 0, LONGEST_STEP);
    const { glide, run } = this;
    this.lastTime = now;
    if (glide && ((glide.seconds += step) >= glide.length || !mayAnimate())) this.glide = null;
    const isEarly = this.glide?.length === GLIDE && this.glide.seconds < NEARLY_THERE;
    const played = isEarly && !run?.hasBall ? 0 : step;
    if (this.share < 1)
      this.share = Math.min(1, this.share + played / secondsOf(this.props!.scene.happening!));
    const endsNow = run?.advance(played * this.props!.playback!.speed);
    this.framing =
      run?.framing(this.area(), mayAnimate()) ??
      (this.glide
        ? blended(this.glide.from, this.goal!, eased(this.glide.seconds / this.glide.length))
        : this.goal);
    this.redraw();
    this.request = this.isMoving() ? requestAnimationFrame(this.tick) : null;
    if (endsNow) this.props!.playback?.onEnd();
  };
}
