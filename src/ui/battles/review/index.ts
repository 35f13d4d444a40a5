import { lazyPage } from '../../shell/parts';

/** For a game that is reviewed where it was played: in a room or a live lesson. */
export const Review = lazyPage(async () => ({ default: (await import('./ReviewScreen')).Review }));
