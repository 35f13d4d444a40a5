import type { ComponentProps, ReactNode } from 'react';
import type { SiegeScene, Viewpoint } from '../scene/scene';
import type { Stage3D } from '../scene/Stage3D';
import type { Placement } from '../../../game/siege/building';
import type { Score } from './storyboard';

/** What the screen holds for one kind of moment. They all share one picture, so that its camera can travel. */
export interface Mode {
  readonly viewpoint: Viewpoint;
  readonly scene?: Partial<SiegeScene>;
  /** For the scoreboard, while it must not show the view's. */
  readonly score?: Score;
  readonly stage?: Partial<ComponentProps<typeof Stage3D>>;
  /** Lies on the picture, under the words and buttons. */
  readonly overlay?: ReactNode;
  readonly aside?: ReactNode;
  readonly panel?: ReactNode;
  readonly news?: ReactNode;
  /** What to do, after the name of the player who is to act, unless `isNameless`. */
  readonly prompt: string;
  readonly isNameless?: boolean;
  readonly buttons?: ReactNode;
  /** Small buttons in the corner. */
  readonly tools?: ReactNode;
  /** Where the figure that is being moved may stand. */
  readonly spots?: { readonly side: number; readonly spots: readonly Placement[] };
}
