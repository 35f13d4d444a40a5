import type { Pdf } from './document';
import { selectFont, type Face } from './fonts';
import { MM_PER_POINT, type Frame } from './sizes';

export interface Type {
  readonly size: number;
  readonly face?: Face;
  readonly align?: 'left' | 'center' | 'right';
  readonly isBold?: boolean;
}

/** Points. Anything smaller fills in on a copier. */
export const SMALLEST_TYPE = 6;
/** As shares of the type size. */
const LEADING = 1.3;
const MIDDLE_TO_BASELINE = 0.34;
const BOLD_STROKE = 0.035;
/** Points by which text shrinks at each try. */
const SHRINK_STEP = 0.25;

export function lineHeight(size: number): number {
  return size * MM_PER_POINT * LEADING;
}

export function widthOf(pdf: Pdf, text: string, { size, face = 'print' }: Type): number {
  const printable = selectFont(pdf, face, size, text);
  return pdf.getStringUnitWidth(printable, { doKerning: false }) * size * MM_PER_POINT;
}

/** One line, with the middle of its capitals at `y`. Returns its width. */
export function write(pdf: Pdf, text: string, x: number, y: number, type: Type): number {
  const { size, face = 'print', align = 'left', isBold = false } = type;
  const width = widthOf(pdf, text, type);
  const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
  const em = size * MM_PER_POINT;
  // An outline makes the bold, which saves a font of 0.6 MB.
  if (isBold) pdf.setLineWidth(em * BOLD_STROKE);
  pdf.text(selectFont(pdf, face, size, text), left, y + em * MIDDLE_TO_BASELINE, {
    renderingMode: isBold ? 'fillThenStroke' : 'fill',
  });
  return width;
}

/** Breaks at spaces, and inside a word only if it is longer than a line. */
function wrap(pdf: Pdf, text: string, width: number, type: Type): string[] {
  const fits = (line: string): boolean => widthOf(pdf, line, type) <= width;
  return text.split('\n').flatMap((passage) => {
    const lines = [''];
    const add = (piece: string, joint: string): void => {
      const line = lines.pop()!;
      if (!line) lines.push(piece);
      else if (fits(line + joint + piece)) lines.push(line + joint + piece);
      else lines.push(line, piece);
    };
    for (const word of passage.split(' ').filter(Boolean)) {
      if (fits(word)) add(word, ' ');
      else [...word].forEach((letter, index) => add(letter, index === 0 ? ' ' : ''));
    }
    return lines;
  });
}

export function heightOf(pdf: Pdf, text: string, width: number, type: Type): number {
  return wrap(pdf, text, width, type).length * lineHeight(type.size);
}

function endedEarly(pdf: Pdf, line: string, width: number, type: Type): string {
  const letters = [...line];
  while (letters.length > 0 && widthOf(pdf, `${letters.join('')}…`, type) > width) letters.pop();
  return `${letters.join('')}…`;
}

/** The largest size, up to the one asked for, at which wrapped text fits. At the smallest, it is cut with "…". */
export function fit(pdf: Pdf, text: string, frame: Frame, type: Type): { lines: string[]; size: number } {
  for (let size = type.size; ; size -= SHRINK_STEP) {
    const lines = wrap(pdf, text, frame.width, { ...type, size });
    const room = Math.max(1, Math.floor(frame.height / lineHeight(size) + 1e-6));
    if (lines.length <= room) return { lines, size };
    if (size - SHRINK_STEP >= SMALLEST_TYPE) continue;
    const last = endedEarly(pdf, lines[room - 1]!, frame.width, { ...type, size });
    return { lines: [...lines.slice(0, room - 1), last], size };
  }
}

/** Wrapped text that stays inside its frame. Returns the height that it took. */
export function paragraph(
  pdf: Pdf,
  text: string,
  frame: Frame,
  type: Type,
  anchor: 'top' | 'middle' = 'top',
): number {
  const { lines, size } = fit(pdf, text, frame, type);
  const height = lines.length * lineHeight(size);
  const top = frame.y + (anchor === 'middle' ? (frame.height - height) / 2 : 0);
  const x = frame.x + frame.width * { left: 0, center: 0.5, right: 1 }[type.align ?? 'left'];
  lines.forEach((line, row) => write(pdf, line, x, top + (row + 0.5) * lineHeight(size), { ...type, size }));
  return height;
}
