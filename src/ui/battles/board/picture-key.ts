import type { Point } from '../../../geometry/map';
import type { Label } from './labels';
import type { Words } from './lettering';
import { widthOf, wrapped } from './text-width';

/** In pixels. */
export const KEY = { size: 16, line: 18, letter: 28, gap: 14, widest: 200, narrowest: 420 };

/** A line of the key, from its top left corner. */
export interface KeyLine {
  readonly text: string;
  readonly at: Point;
}

const squeezed = (text: string): string => text.replace(/\s/g, '');

function isNamed({ lines }: Label, name: string): boolean {
  return squeezed(lines.map(({ kind, text }) => (kind === 'name' ? text : '')).join('')).startsWith(
    squeezed(name),
  );
}

/** Whole, however long: a word that is wider than the column is broken. */
function linesOf(name: string, width: number): string[] {
  return wrapped(name, Math.ceil(widthOf(name) / width)).flatMap((line) => {
    const pieces = [''];
    for (const letter of line.match(/\P{M}\p{M}*/gu) ?? [])
      pieces.push(widthOf(pieces.at(-1) + letter) <= width * 1.001 ? pieces.pop() + letter : letter);
    return pieces;
  });
}

/** Columns of letters and names, for the countries whose labels have no room for their whole names. */
export function keyOf(
  words: readonly Words[],
  labels: readonly Label[],
  width: number,
): { lines: KeyLine[]; height: number } {
  const listed = words
    .flatMap(({ letter, name }, at) => (name && !isNamed(labels[at]!, name) ? [{ letter, name }] : []))
    .sort((a, b) => a.letter.length - b.letter.length || a.letter.localeCompare(b.letter, 'en'));
  const widest = Math.min(KEY.widest, Math.max(0, ...listed.map(({ name }) => widthOf(name) * KEY.size)));
  const columns = Math.max(1, Math.floor(width / (KEY.letter + widest + KEY.gap)));
  const room = (width / columns - KEY.letter - KEY.gap) / KEY.size;
  const entries = listed.map(({ letter, name }) => ({ letter, texts: linesOf(name, room) }));
  const share = entries.reduce((rows, { texts }) => rows + texts.length, 0) / columns;
  const lines: KeyLine[] = [];
  let [column, row, rows] = [0, 0, 0];
  for (const { letter, texts } of entries) {
    if (row >= share) [column, row] = [column + 1, 0];
    const x = (column * width) / columns;
    lines.push({ text: letter, at: [x, (row + 0.5) * KEY.line] });
    for (const text of texts) lines.push({ text, at: [x + KEY.letter, (row++ + 0.5) * KEY.line] });
    rows = Math.max(rows, row);
  }
  return { lines, height: rows * KEY.line };
}
