import { createContext, useContext } from 'react';

/** What a screen may know of where its game is kept. */
export interface SavedGame {
  readonly id: string;
  readonly title: string;
  /** The game as a file or a link would carry it. */
  document(): object;
}

export const SavedGameContext = createContext<SavedGame | null>(null);

/** Null in a game that is not kept, such as a puzzle. */
export const useSavedGame = (): SavedGame | null => useContext(SavedGameContext);
