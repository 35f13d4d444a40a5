import type { ReactNode } from 'react';
import type { BattlesState } from '../../../game/battles/state';
import type { Table } from '../../../game/match/table';
import type { SheetMap } from '../../../geometry/map';
import type { Battles } from '../../../host/battles/definition';
import type { BattlesIntent } from '../../../host/battles/intents';
import type { BattlesView } from '../../../host/battles/view';
import type { Connection, Snapshot } from '../../../host/connection';
import type { Refusal, Ruling } from '../../../host/definition';
import type { Request } from '../../../host/requests';
import type { Scene } from '../board/Board';
import type { Ending } from '../ending/use-ending';
import type { Draft } from './draft';

/** Everything that the parts of the game screen read, and the two ways in which they change it. */
export interface Play {
  readonly connection: Connection<Battles>;
  readonly snapshot: Snapshot<Battles>;
  readonly slots: Slots;
  readonly view: BattlesView;
  readonly state: BattlesState;
  readonly table: Table;
  readonly map: SheetMap;
  readonly mover: number;
  /** The move is not for anybody at this device to make. */
  readonly isWaiting: boolean;
  readonly draft: Draft;
  readonly ending: Ending;
  /** A finished map is being corrected, so a tap on a country does not begin a placement. */
  readonly isCorrecting: boolean;
  setCorrecting(isCorrecting: boolean): void;
  /** Changes the draft, and clears its problem and advice unless given new ones. */
  sketch(change: Partial<Draft>): void;
  /** Shows a refusal, unless the caller goes on to do better. */
  act(intent: BattlesIntent | Request, seat?: number): Promise<Ruling<void>>;
  may(type: (BattlesIntent | Request)['type']): boolean;
}

/** The places where a lesson, a puzzle or the guide changes the screen. What may be played is the host's policy. */
export interface Slots {
  /** Nothing may tell the players which attacks are strong enough. */
  readonly hidesSums?: boolean;
  /** Stands in for the keypad, while placing and while fighting. */
  panel?(play: Play): ReactNode;
  /** Pixels that a tall panel and the bars take of an upright phone, which may leave the map more width than height. */
  readonly heightTaken?: number;
  /** Stands in for the prompt, unless it gives null. */
  prompt?(play: Play): ReactNode;
  /** Words that stay above the map. */
  note?(play: Play): ReactNode;
  /** Stands in for the line above the prompt. */
  readonly news?: ReactNode;
  /** Stands in for Undo and Hint. */
  readonly tools?: ReactNode;
  /** More for the menu to offer. */
  readonly menu?: ReactNode;
  decorate?(scene: Scene, play: Play): Scene;
  /** Stands in for the table of results and its rematch, once the countries are counted. */
  ending?(play: Play): ReactNode;
  /** Why a country is not the one to choose, or null if it may be. */
  objectTo?(country: number, play: Play): string | null;
  /** What becomes of the move in the making when the host refuses it, unless this gives null. */
  onRefusal?(refusal: Refusal): Partial<Draft> | null;
}
