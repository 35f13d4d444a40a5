import { LIVE_KEY, makeLive, parseLive } from '../../../storage/live';
import { remembered } from '../../shell/remembered';

export const useLiveTickets = remembered(LIVE_KEY, parseLive, makeLive);

/** A live game's id on a pupil's shelf. */
export const shelfId = (code: string, game: string): string => `${code}-${game}`;
