import { create } from 'zustand';
import { randomMap } from '../../../geometry/generate/random-map';
import type { SheetMap } from '../../../geometry/map';
import {
  EDITOR_KEY,
  makeProgress,
  makePuzzle,
  parseProgress,
  parsePuzzle,
  PROGRESS_KEY,
  type PuzzleProgress,
  type SetPuzzle,
} from '../../../storage/puzzle';
import { remembered } from '../../shell/remembered';

export const useProgress = remembered<PuzzleProgress>(
  PROGRESS_KEY,
  (data) => {
    const kept = parseProgress(data);
    return kept.ok ? kept.value : { solved: [], gentle: false };
  },
  makeProgress,
);

export function markSolved(number: number): void {
  useProgress.setState(({ solved }) => ({ solved: [...new Set([...solved, number])] }));
}

export function emptyOn(map: SheetMap): Pick<SetPuzzle, 'map' | 'holdings'> {
  return { map, holdings: map.countries.map(() => null) };
}

/** The position in the editor. */
export const useEdited = remembered<SetPuzzle>(
  EDITOR_KEY,
  (data) => {
    const kept = parsePuzzle(data);
    return kept.ok
      ? kept.value
      : { title: '', gentle: false, ...emptyOn(randomMap(6, 1)), reserves: [0, 0], mover: 0 };
  },
  makePuzzle,
);

/** The puzzle last opened, for one that is too large to travel in the address. */
export const useOpened = create<{ set: SetPuzzle | null }>(() => ({ set: null }));
