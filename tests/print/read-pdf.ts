import { inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { MARGIN, MM_PER_POINT, overlap } from '../../src/print/sizes';

/** Each page's size and pieces of text, in millimetres, as PDF.js reads them. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [width, height] = page.view.slice(2).map((length) => length * MM_PER_POINT);
    const { items } = await page.getTextContent();
    const pieces = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [size, , , , x, baseline], width }) => ({
        text: str,
        size,
        x: x * MM_PER_POINT,
        y: height - (baseline + size * 0.7) * MM_PER_POINT,
        width: width * MM_PER_POINT,
        height: size * 0.7 * MM_PER_POINT,
      }));
    pages.push({ width, height, pieces, text: pieces.map(({ text }) => text).join(' ') });
  }
  return pages;
}

/** Text that is in the margin, too small to copy, cut short, unfilled or on top of other text. */
export function faultsOn({ width, height, pieces }): string[] {
  const edge = MARGIN - 0.5;
  return pieces.flatMap((piece, index) => {
    const { x, y, text } = piece;
    const faults = {
      margin: x < edge || y < edge || x + piece.width > width - edge || y + piece.height > height - edge,
      small: piece.size < 6,
      unfinished: /…|\{\{|[a-z]{3}\.[a-z]{3}/.test(text),
      overlap: pieces.slice(0, index).some((other) => overlap({ ...piece, x: x + 0.1 }, other)),
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${fault}: ${text}`] : []));
  });
}

/** Every value that any page gives to a colour. */
export function inksOf(bytes: Uint8Array): number[] {
  const streams = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/\nstream\n(.*?)\nendstream/gs);
  const contents = [...streams].map(([, data]) =>
    inflateSync(Buffer.from(data, 'latin1')).toString('latin1'),
  );
  const colours = contents
    .filter((text) => text.includes('\nBT\n'))
    .flatMap((text) => text.match(/^[\d. ]+(?= (g|rg|k)$)/gim));
  return [...new Set(colours.flatMap((colour) => colour.split(' ').map(Number)))].sort();
}
