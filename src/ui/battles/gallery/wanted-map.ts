import { useEffect } from 'react';
import { create } from 'zustand';
import type { MapEntry } from './entry';

type Take = (entry: MapEntry) => void;

/** The form on the page that asks for a map, if any. A map file that is opened or dropped meanwhile goes to it. */
export const useMapWanted = create<{ take: Take | null }>(() => ({ take: null }));

export function useWantMap(take: Take): void {
  useEffect(() => {
    useMapWanted.setState({ take });
    return () => useMapWanted.setState({ take: null });
  }, [take]);
}
