import { HANDWRITING } from '../../kit/pencils';

/** A canvas does not redraw itself when a font arrives, and the font comes in a part for each alphabet that `words` use. */
export function loadHandwriting(words: string): Promise<FontFace[]> {
  return document.fonts.load(`600 1em ${HANDWRITING}`, `A${words}`);
}
