import type { Threat } from '../../../ai/battles/coach/danger';
import type { Point } from '../../../geometry/map';

/** A move in the making. It is not part of the match, and is thrown away whenever the match changes. */
export interface Draft {
  readonly chosen: number | null;
  /** The number on the keypad. */
  readonly armies: number;
  /** A hint or the “all” key put the number there, so the next digit starts a new one. */
  readonly isPreset: boolean;
  /** The placement is decided, and waits only for a pupil's sum. */
  readonly isSettled: boolean;
  /** Neighbours of the target that are to stay at home. */
  readonly leftOut: readonly number[];
  /** Unfinished lines, waiting to be continued. */
  readonly lines: readonly (readonly Point[])[];
  /** A stroke that the host has yet to answer. */
  readonly sent: readonly Point[];
  /** The next line, or the next two taps, will be a sea lane. */
  readonly isLane: boolean;
  /** The next tap is on the neighbour to merge the chosen country with. */
  readonly isMerging: boolean;
  /** The coach's words on this move, and the attack or the countries that they are about. */
  readonly advice: {
    readonly words: string;
    readonly threat?: Threat;
    readonly marks?: readonly number[];
    readonly isHint?: boolean;
  } | null;
  /** Why the last touch did nothing. */
  readonly problem: string | null;
}

export const NO_DRAFT: Draft = {
  chosen: null,
  armies: 0,
  isPreset: false,
  isSettled: false,
  leftOut: [],
  lines: [],
  sent: [],
  isLane: false,
  isMerging: false,
  advice: null,
  problem: null,
};
