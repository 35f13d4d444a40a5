import type { Outcome } from '../../base/outcome';
import type { HouseRules } from './house-rules';

export type PlayerName = string | number;
export type LabelPair = readonly [string, string];

export interface PositionCountry {
  readonly side: number;
  readonly armies: number;
  readonly crushed?: boolean | null;
  readonly player?: PlayerName | null;
}

/** A two-sided position as somebody wrote it down: of the right types, but not yet known to make sense. */
export interface Position {
  /** Null for a free country. */
  readonly countries: ReadonlyMap<string, PositionCountry | null>;
  readonly borders: readonly LabelPair[];
  readonly seaLanes?: readonly LabelPair[] | null;
  readonly phase: 'occupy' | 'fight';
  readonly toMove: number;
  /** For each side, one number or one for each member. */
  readonly reserves?: readonly (number | readonly number[])[] | null;
  readonly rules?: Partial<HouseRules> | null;
  readonly firstOut?: number | null;
  /** For each side, the member who is up next. */
  readonly nextPlayers?: readonly (PlayerName | null)[] | null;
}

export type PositionRefusal =
  | 'no-countries'
  | 'too-many-countries'
  | 'unknown-country'
  | 'self-border'
  | 'crushed-too-early'
  | 'missing-reserves'
  | 'missing-player'
  | 'too-many-players'
  | 'too-few-reserves';

/** `subject` is the label, player, side or count that is at fault. */
export type PositionOutcome<Value> = Outcome<Value, PositionRefusal> & { readonly subject?: PlayerName };
