import { clamp } from '../../../base/arithmetic';
import { BASE, fromBase, toBase, type Pose, type Vector } from '../../../game/siege/field';
import type { Film } from '../../../game/siege/physics/film';
import type { Piece } from '../../../game/siege/pieces';
import type { Card, SiegeEvent } from '../../../game/siege/state';
import type { SeenCamp, SiegeView } from '../../../game/siege/view';
import type { Journey, SiegeScene, Viewpoint } from '../scene/scene';

/** Milliseconds until each kind of beat ends by itself; null for one that waits for its film or for a tap. */
export const BEAT_TIMES = {
  opening: null,
  aim: 1300,
  flight: null,
  settle: null,
  settled: 900,
  miss: 2000,
  shaken: null,
  'clear-up': null,
  card: null,
  guess: null,
  fireball: 2100,
  burnt: 1700,
  caught: 2200,
  crossed: 2600,
  vikings: 1900,
  raid: 2000,
  carried: null,
  move: 2200,
  freed: 2200,
} as const;

/** An event, or something else worth saying that the rules do not record. */
export type News =
  | SiegeEvent
  | {
      readonly type: 'looted' | 'traded' | 'lodged' | 'unheld' | 'threatened' | 'spared';
      readonly side: number;
    };

/** What the scoreboard says. */
export type Score = Pick<SiegeView, 'round' | 'camps'>;

/** One thing to look at while an action is shown. */
export interface Beat {
  readonly kind: keyof typeof BEAT_TIMES;
  readonly viewpoint: Viewpoint;
  readonly scene: Partial<SiegeScene> & Pick<SiegeScene, 'pieces'>;
  readonly score: Score;
  readonly news: readonly News[];
  readonly card?: Card;
  readonly film?: Film;
}

/** What every round brings. A lost figure, a lost game and the last warning of a raid are more than that. */
export function isRoutine({ kind, news, scene }: Beat): boolean {
  if (kind === 'clear-up') return scene.crossed!.every(({ piece }) => ['brick', 'gate'].includes(piece.kind));
  if (kind === 'crossed') return news.some(({ type }) => type === 'spared');
  if (kind === 'vikings') return !news.some((event) => event.type === 'viking' && event.steps === 1);
  return ['fireball', 'burnt', 'caught', 'settle', 'settled', 'raid'].includes(kind);
}

export const target = (side: number): Viewpoint => ({ at: 'target', side });

export const approach = (side: number, points: readonly Vector[]): Viewpoint =>
  points.length > 0 ? { at: 'approach', side, points } : target(side);

/** Centimetres round a base that its close view shows. */
const VERGE = 1;

/** A piece that flew far is crossed out at the edge that it left by. */
function inSight({ kind, home }: Piece, pose: Pose): Pose {
  if (kind === 'viking') return pose;
  const [ahead, height, right] = toBase(home, pose.at);
  const within = (value: number, size: number): number => clamp(value, -size / 2 - VERGE, size / 2 + VERGE);
  return { ...pose, at: fromBase(home, within(ahead, BASE.depth), height, within(right, BASE.width)) };
}

/** The beats of one action so far, and the table as they have left it, so that none gives away what comes later. */
export class Storyboard {
  readonly beats: Beat[] = [];
  readonly pieces: Piece[];
  score: Score;

  constructor({ pieces, round, camps }: SiegeView) {
    this.pieces = [...pieces];
    this.score = { round, camps };
  }

  add(
    kind: Beat['kind'],
    viewpoint: Viewpoint,
    news: readonly News[] = [],
    { card, film, ...scene }: Partial<SiegeScene> & Pick<Beat, 'card' | 'film'> = {},
  ): void {
    const { score, pieces } = this;
    this.beats.push({ kind, viewpoint, news, score, card, film, scene: { pieces: [...pieces], ...scene } });
  }

  note(side: number, change: Partial<SeenCamp>): void {
    const { camps } = this.score;
    this.score = { ...this.score, camps: camps.with(side, { ...camps[side]!, ...change }) };
  }

  /** Puts a piece in its new place. One that was not on the table makes no journey. */
  move(piece: Piece): Journey[] {
    const from = this.pieces[piece.id]!.pose?.at;
    this.pieces[piece.id] = piece;
    return from ? [{ piece: piece.id, from }] : [];
  }

  /** Takes away the pieces that the news has lost, and gives the crosses for them. */
  cross(news: readonly News[]): NonNullable<SiegeScene['crossed']> {
    return news
      .filter((event) => event.type === 'lost')
      .map(({ piece: id, pose }) => {
        const piece = this.pieces[id]!;
        this.pieces[id] = { ...piece, pose: null };
        return { piece, pose: inSight(piece, pose) };
      });
  }
}
