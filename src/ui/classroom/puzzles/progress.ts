import { makeProgress, parseProgress, PROGRESS_KEY, type PuzzleProgress } from '../../../storage/puzzle';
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

/** A lesson passes its wording on to this device's puzzles, where it can be switched back. */
export function wordPuzzles(gentle: boolean): void {
  if (gentle !== useProgress.getState().gentle) useProgress.setState({ gentle });
}
