import { expose } from 'comlink';
import { analyse, ruleOn } from '../../../classroom/puzzles/explain';
import { puzzleFromSeed } from '../../../classroom/puzzles/generate';

const prover = { analyse, ruleOn, puzzleFromSeed };

export type Prover = typeof prover;

expose(prover);
