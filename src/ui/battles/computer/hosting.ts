import { readDrawing } from '../../../geometry/drawing';
import { mergerOf } from '../../../geometry/merge';
import { BATTLES, type Battles } from '../../../host/battles/definition';
import type { GameModule } from '../../shell/game';
import { think } from './brain';

/** What the page needs to host a game of Battles. */
export const HOSTING: Pick<GameModule<Battles>, 'definition' | 'workers'> = {
  definition: BATTLES,
  workers: (signal) => ({
    // A stroke is read within a frame, so it need not wait for a worker.
    readDrawing,
    mergerOf,
    randomMap: (...args) => think(async (brain) => brain.randomMap(...args), signal),
    drawCountry: (...args) => think(async (brain) => brain.drawCountry(...args), signal),
    chooseMove: (...args) => think(async (brain) => brain.chooseMove(...args), signal),
  }),
};
