import type { Expansions, Pose, Vector } from '../../../game/siege/field';
import type { Launch, Shot, Weapon } from '../../../game/siege/launch';
import type { Film } from '../../../game/siege/physics/film';
import type { Piece, PieceKind } from '../../../game/siege/pieces';
import type { Pencil } from '../../kit/pencils';

/**
 * `base` is the builder's view of a base, from behind it; `target` is the close view of it from the front; `approach`
 * draws back from that until some `points` show too.
 */
export type Viewpoint =
  | { at: 'base'; side: number }
  | { at: 'catapult'; side: number; weapon: Weapon; flank: -1 | 1 }
  | { at: 'target'; side: number }
  | { at: 'vikings'; side: number }
  | { at: 'approach'; side: number; points: readonly Vector[]; isFromBehind?: boolean }
  | { at: 'table' };

export interface Catapult {
  side: number;
  weapon: Weapon;
  shot: Shot;
  /** How far the arm is bent back, from 0 to 1. */
  pull: number;
}

export interface Fireball {
  side: number;
  lane: number;
  /** Where it stops, in centimetres ahead of the base's middle. */
  end: number;
}

/** A piece comes to where the scene has it. */
export interface Journey {
  piece: number;
  from: Vector;
}

/** Plays once, when it is set, and leaves its tracks in the picture. */
export interface Happening {
  fireball?: Fireball;
  journeys?: readonly Journey[];
  /** Shows only the end. */
  isOver?: boolean;
}

export interface SiegeScene {
  pieces: readonly Piece[];
  pencils: readonly [Pencil, Pencil];
  expansions: Expansions;
  /** The side whose building grid shows. */
  grid?: number;
  ghost?: { kind: PieceKind; pose: Pose; side: number; isLegal: boolean };
  /** A point of the base that the builder's view comes close to. */
  closeUp?: Vector;
  /** Pieces picked out with the highlighter. */
  marked?: readonly number[];
  /** Lost pieces, drawn crossed out where they lay. */
  crossed?: readonly { piece: Piece; pose: Pose }[];
  /** A lost piece that is still drawn, in a viking's arms. */
  carried?: Piece;
  lanes?: { side: number; open: readonly number[]; chosen?: number };
  catapults?: readonly Catapult[];
  /** Only a short stub of the flight is drawn. */
  aim?: Launch;
  trace?: readonly Vector[];
  /** A ball, where it came down. */
  ball?: Vector;
  happening?: Happening;
  /** A lava shield, in front of a lane. */
  shield?: { side: number; lane: number };
}

export interface Pick {
  piece: number | null;
  /** The cell under the point, on top of whatever is built there. */
  cell: { side: number; column: number; row: number } | null;
}

export interface StagePointer {
  type: 'down' | 'move' | 'up' | 'cancel';
  /** Pixels from the stage's top left corner. */
  x: number;
  y: number;
  pick: Pick;
}

/** Pixels that the HUD covers. */
export interface Inset {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface StageProps {
  scene: SiegeScene;
  viewpoint: Viewpoint;
  /** Plays once for each film, over the scene's pieces, and then holds its last frame. */
  playback?: { film: Film; speed: number; onEnd(): void };
  /** A drag turns the view and a pinch zooms it. With `onPointer`, that takes two fingers or the right button. */
  orbit?: boolean;
  /** Quarter turns of the view. */
  turn?: number;
  inset?: Inset;
  /** A pointer that is down. A tap is a `down` and an `up`, and then `onTap`. */
  onPointer?(event: StagePointer): void;
  /** The only pieces that can be picked, so that a finger need not get past the others. */
  among?: readonly number[];
  onTap?(pick: Pick): void;
}
