import { columnOf, isValue, looksLikeName, shareOf, widthOf, wordsOf } from './cells';
import type { Row } from './result';

/** A column that was made from the names, such as "SampleAnn" or "a.sample2". */
export interface Login {
  readonly column: number;
  /** The columns that it was made from, in the order in which it has them. */
  readonly from: readonly number[];
}

const MOST = 0.6;
const SAMPLED_ROWS = 12;
const SAMPLED_COLUMNS = 16;

/** The columns of the words whose beginnings, put together, spell the cell. */
function sourcesOf(cell: string, words: readonly (readonly [word: string, column: number])[]): number[] {
  const letters = wordsOf(cell.split('@')[0]!).join('').replace(/\d/g, '');
  if (cell.includes(' ') || words.some(([word]) => word === letters)) return [];
  const stem = /^\p{Ll}{3,}\d*$/u.test(cell) && words.find(([word]) => word.startsWith(letters));
  if (stem) return [stem[1]];
  for (let cut = letters.length - 1; cut > 0; cut--) {
    const head = words.find(([word]) => word.startsWith(letters.slice(0, cut)));
    const tail = head && words.find((other) => other !== head && other[0].startsWith(letters.slice(cut)));
    if (tail) return [...new Set([head[1], tail[1]])];
  }
  return [];
}

export function loginsOf(all: readonly Row[]): Login[] {
  const rows = all.slice(0, SAMPLED_ROWS).map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, SAMPLED_COLUMNS).map((cell) => (isValue(cell) ? cell : '')),
  }));
  const columns = [...Array(widthOf(rows)).keys()];
  const mostly = (at: number, test: (cell: string) => boolean): boolean =>
    shareOf(columnOf(rows, at), test) >= MOST;
  const names = columns.filter((at) =>
    mostly(at, (cell) => looksLikeName(cell) && !/^\S*(?:\p{Ll}\p{Lu}|\.\p{L})\S*$/u.test(cell)),
  );
  // A short name could be spelt from two others by chance, but it is capitalised as a login is not.
  return columns
    .filter((column) => !mostly(column, (cell) => /^\p{Lu}\p{Ll}{1,3}$/u.test(cell)))
    .flatMap((column) => {
      const sources = rows.map(({ cells }) => {
        const others = names.filter((at) => at !== column);
        const words = others.flatMap((at) => wordsOf(cells[at] ?? '').map((word) => [word, at] as const));
        return sourcesOf(cells[column] ?? '', words);
      });
      const from = sources.find(
        (one) => one.length > 0 && shareOf(sources, (other) => other.join() === one.join()) >= MOST,
      );
      return from ? [{ column, from }] : [];
    });
}
