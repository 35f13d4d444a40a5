import type { jsPDF } from 'jspdf';

/** Andika is drawn for beginning readers, and Caveat is the game's handwriting. Both have Latin and Cyrillic. */
const FACES = {
  print: { name: 'Andika', load: () => import('@expo-google-fonts/andika/Andika_400Regular.ttf?inline') },
  hand: { name: 'Caveat', load: () => import('@expo-google-fonts/caveat/700Bold/Caveat_700Bold.ttf?inline') },
};

export type Face = keyof typeof FACES;

/** The fonts come as modules, so that the page and the command find them alike. A PDF gets only the glyphs it uses. */
export async function embedFonts(pdf: jsPDF): Promise<void> {
  const files = await Promise.all(Object.values(FACES).map(({ load }) => load()));
  Object.values(FACES).forEach(({ name }, index) => {
    const url = files[index]!.default;
    pdf.addFileToVFS(`${name}.ttf`, url.slice(url.indexOf(',') + 1));
    pdf.addFont(`${name}.ttf`, name, 'normal');
  });
}

function hasGlyphs(pdf: jsPDF, face: Face, text: string): boolean {
  const { metadata } = pdf.setFont(FACES[face].name).getFont();
  // jsPDF looks up UTF-16 units, so it has no glyph for anything beyond them.
  return text.split('').every((unit) => metadata.characterToGlyph(unit.charCodeAt(0)) > 0);
}

const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
const STAND_IN = '?';

/** Each character as it can be printed: itself, a plainer form of it, or null. */
function charactersOf(pdf: jsPDF, text: string): (string | null)[] {
  const tidy = text
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
  return [...tidy].map((character) => {
    if (hasGlyphs(pdf, 'print', character)) return character;
    const plain = character.normalize('NFKD').replace(/\p{M}/gu, '');
    if (hasGlyphs(pdf, 'print', plain)) return plain;
    return /[\p{L}\p{N}]/u.test(character) ? null : '';
  });
}

/** False if a letter or digit has no glyph. Such a name is better left out than printed in part. */
export function canPrint(pdf: jsPDF, text: string): boolean {
  return !charactersOf(pdf, text).includes(null);
}

/**
 * Selects the face, or the printed one where the handwriting lacks a letter, and returns what to set in it. Left to
 * itself, jsPDF would drop an unknown letter without a trace.
 */
export function selectFont(pdf: jsPDF, face: Face, size: number, text: string): string {
  pdf.setFontSize(size);
  if (hasGlyphs(pdf, face, text) && !/[\p{C}\p{M}]/u.test(text)) return text;
  const printable = charactersOf(pdf, text)
    .map((character) => character ?? STAND_IN)
    .join('');
  if (!hasGlyphs(pdf, face, printable)) pdf.setFont(FACES.print.name);
  return printable;
}
