export { analyse, type Analysis, type Explained } from './explain';
export { MAX_DIFFICULTY, puzzleFromSeed } from './generate';
export { numberedPuzzle, PUZZLE_COUNT } from './numbered';
export type { Layout, Puzzle } from './puzzle';
export { taskOf, valuesIn, type Sentence } from './sentences';
