import { useMemo } from 'react';
import { layOutLabels, type Label, type Reader } from './labels';
import { landGridOf } from './land-grid';
import type { Words } from './lettering';
import type { CountryLook } from './looks';

/** Layouts to a doubling of the zoom. */
const STEPS = 8;

/** The pixel of the nearest layout that is further out. Zooming in from it only parts the labels, so it still holds. */
export const layoutPixel = (pixel: number): number => 2 ** (Math.ceil(Math.log2(pixel) * STEPS) / STEPS);

/** Lays the writing out anew only when it changes, or the zoom passes a step: never for a pan or for ink. */
export function useLabels(
  looks: readonly CountryLook[],
  { pixel, rotation, screen, isSquare }: Reader,
): Label[] {
  const land = landGridOf(looks.map(({ country }) => country));
  const words = JSON.stringify(looks.map(({ letter, name, armies }): Words => ({ letter, name, armies })));
  const step = layoutPixel(pixel);
  const [width, height] = [screen?.width ?? 0, screen?.height ?? 0].map(
    (length) => length / 2 ** (1 / STEPS),
  );
  return useMemo(
    () =>
      layOutLabels(land, JSON.parse(words), {
        pixel: step,
        rotation,
        isSquare,
        screen: { width: width!, height: height! },
      }),
    [land, words, step, rotation, isSquare, width, height],
  );
}
