import { TEACHING_MAPS } from './generate/teaching-maps';
import type { SheetMap } from './map';

const ATLASES = {
  'south-america': () => import('virtual:atlas/south-america'),
  africa: () => import('virtual:atlas/africa'),
  europe: () => import('virtual:atlas/europe'),
  asia: () => import('virtual:atlas/asia'),
  'us-states': () => import('virtual:atlas/us-states'),
  germany: () => import('virtual:atlas/germany'),
  poland: () => import('virtual:atlas/poland'),
  austria: () => import('virtual:atlas/austria'),
  france: () => import('virtual:atlas/france'),
  italy: () => import('virtual:atlas/italy'),
  brazil: () => import('virtual:atlas/brazil'),
};

export const ATLAS_NAMES = Object.keys(ATLASES);
export const TEACHING_NAMES = TEACHING_MAPS.map(({ id }) => id);

/** A map of the gallery, or null if none has that name. An atlas is fetched only when it is asked for. */
export async function namedMap(name: string): Promise<SheetMap | null> {
  if (ATLAS_NAMES.includes(name)) return (await ATLASES[name as keyof typeof ATLASES]()).default;
  return TEACHING_MAPS.find(({ id }) => id === name)?.make() ?? null;
}
