/** Caveat's widths, rounded up, as shares of the font size. Knowing them spares the layout a canvas and a wait for the font. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ijlł.,'’ ]/, 0.24],
  [/[()J\-efstvxyzбвгезухчьэ]/, 0.35],
  [/[cdgkopqruдиклорся]/, 0.4],
  [/[mwжмтфшщыюæœ]/, 0.59],
  [/[\da-zа-яßFILPTГ]/, 0.47],
  [/[MWДЖМШЩЮЫÆŒ]/, 0.85],
  [/[ABCEGKOQSUVXYZАБВЕКОРС]/, 0.53],
  [/[A-ZА-Я…]/, 0.65],
  // The rest come from the device's own fonts.
  [/[\u0080-\u07ff]/, 0.7],
  [/\p{Extended_Pictographic}/u, 1.3],
];
const OTHER_WIDTH = 1.05;

const known = new Map<string, number>();

function widthOfCharacter(character: string): number {
  if (!known.has(character))
    known.set(character, WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? OTHER_WIDTH);
  return known.get(character)!;
}

/** Of a line of handwriting with a font size of 1. */
export function widthOf(text: string): number {
  return [...text.normalize('NFD')].reduce((width, character) => width + widthOfCharacter(character), 0);
}

/** A word with the space or hyphen after it, or one character of a script that has no spaces. */
const PIECE = /[\u3000-\u9fff]\s*|[^\s\-\u3000-\u9fff]*[\s-]+|[^\s\-\u3000-\u9fff]+/g;

/** The text on at most `most` lines, about as narrow as it can be. */
export function wrapped(text: string, most: number): string[] {
  const pieces = text.match(PIECE) ?? [];
  for (let limit = widthOf(text) / most + 0.01; ; limit *= 1.1) {
    const lines: string[] = [];
    for (const piece of pieces) {
      const fits = lines.length > 0 && widthOf((lines.at(-1) + piece).trimEnd()) <= limit;
      lines.push(fits ? lines.pop() + piece : piece);
    }
    if (lines.length <= most) return lines.map((line) => line.trim());
  }
}
