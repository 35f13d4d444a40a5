import { expose } from 'comlink';
import { dailyPuzzle } from '../../../classroom/puzzles/daily';
import { analyse, ruleOn } from '../../../classroom/puzzles/explain';
import { puzzleFromSeed } from '../../../classroom/puzzles/generate';

const prover = { analyse, ruleOn, puzzleFromSeed, dailyPuzzle };

export type Prover = typeof prover;

expose(prover);
