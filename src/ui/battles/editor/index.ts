import { lazyDialog } from '../../shell/parts';

export const MapEditor = lazyDialog(() => import('./Editor'));
