import { useEffect, useState } from 'react';
import { pause } from '../../../base/pause';
import type { Analysis, Puzzle } from '../../../classroom/puzzles';
import { workerOf } from '../../shell/worker';
import type { Prover } from './prover.worker';

const startProver = (): Worker =>
  new Worker(new URL('./prover.worker.ts', import.meta.url), { type: 'module' });

export const prove = workerOf<Prover>(startProver);
/** A worker of its own, so that a long explanation never holds up the ruling on a move. */
const explain = workerOf<Prover>(startProver);

/** Milliseconds. Typing a number should not start a search for each digit. */
const SETTLE = 200;

/** Never the analysis of an earlier position. */
export function useAnalysis(puzzle: Puzzle): Analysis | 'thinking' | 'failed' {
  const [found, setFound] = useState<{ puzzle: Puzzle; analysis: Analysis | 'failed' } | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    pause(SETTLE, stop.signal)
      .then(() => explain((prover) => prover.analyse(puzzle), stop.signal))
      .catch(() => 'failed' as const)
      .then((analysis) => stop.signal.aborted || setFound({ puzzle, analysis }));
    return () => stop.abort();
  }, [puzzle]);
  return found?.puzzle === puzzle ? found.analysis : 'thinking';
}
