import { createContext, useContext, type ReactNode } from 'react';
import type { Connection } from '../../host/connection';

/** What a screen may know of where its game is kept. */
export interface SavedGame {
  /** On the shelf. A game in a room gets there when it is over. */
  readonly id?: string;
  /** The same in every copy of the game. */
  readonly uid?: string;
  readonly title: string;
  /** A room's route. Its review is below that, so that the player stays in the room. */
  readonly route?: readonly string[];
  /** The game as a file or a link would carry it, and a name that tells the game and the move. */
  outgoing?(): { name: string; document: object };
  /** Whose names can be changed here, and how. */
  readonly naming?: Pick<Connection, 'seats' | 'rename'>;
  /** Lines for the game's menu, which `onClose` closes. */
  menu?(onClose: () => void): ReactNode;
  /** A strip that the screen keeps in sight: who plays where, in a game that is not all at this device. */
  readonly bar?: ReactNode;
}

export const SavedGameContext = createContext<SavedGame | null>(null);

/** Null in a game that is not kept, such as a puzzle. */
export const useSavedGame = (): SavedGame | null => useContext(SavedGameContext);
