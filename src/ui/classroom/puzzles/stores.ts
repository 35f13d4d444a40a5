import { create } from 'zustand';
import { randomMap } from '../../../geometry/generate/random-map';
import type { SheetMap } from '../../../geometry/map';
import { EDITOR_KEY, makePuzzle, parsePuzzle, type SetPuzzle } from '../../../storage/puzzle';
import { remembered } from '../../shell/remembered';
import { useProgress } from './progress';

export function emptyOn(map: SheetMap): Pick<SetPuzzle, 'map' | 'holdings'> {
  return { map, holdings: map.countries.map(() => null) };
}

/** The position in the editor. */
export const useEdited = remembered<SetPuzzle>(
  EDITOR_KEY,
  (data) => {
    const kept = parsePuzzle(data);
    return kept.ok
      ? kept.value
      : {
          title: '',
          gentle: useProgress.getState().gentle,
          ...emptyOn(randomMap(6, 1)),
          reserves: [0, 0],
          mover: 0,
        };
  },
  makePuzzle,
);

// A position that nobody has begun takes the wording of the other puzzles.
useProgress.subscribe(({ gentle }, before) => {
  if (gentle !== before.gentle && !useEdited.getState().holdings.some(Boolean))
    useEdited.setState({ gentle });
});

/** The puzzle last opened, for one that is too large to travel in the address. */
export const useOpened = create<{ set: SetPuzzle | null }>(() => ({ set: null }));
