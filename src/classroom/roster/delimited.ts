import Papa from 'papaparse';
import { addRow, filledOf, looksLikeName, shareOf } from './cells';
import { findHeader } from './headers';
import type { CellGrid } from './pupils';
import { pupilRows } from './remarks';
import { Refusal, type Row } from './result';

/** The likelier first. Names have commas in them, so a comma comes last and has to win clearly. */
const DELIMITERS = ['\t', ';', '|', ','] as const;
const CLEAR_WIN = 0.3;
/** A spreadsheet saves a blank row as its delimiters. */
const CONTENT = /[^\s;|,"]/;
const SNIFFED_LINES = 60;
const SNIFFED_LENGTH = 100_000;

/** The rows, and the line of the first one whose quotes do not pair up. */
function split(text: string, delimiter: string, firstLine = 1): { rows: Row[]; broken?: number } {
  const rows: Row[] = [];
  let line = firstLine;
  let broken: number | undefined;
  // People type a space before an opening quote, and Papa Parse would then take the quote for a letter.
  const tight = text.replace(/([\t;|,\n]) +"(?!")/g, (all, before: string) =>
    before === delimiter || before === '\n' ? `${before}"` : all,
  );
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      if (errors.length > 0) {
        broken = line;
        return parser.abort();
      }
      addRow(rows, line, data);
      line += data.join('').split('\n').length;
    },
  });
  return { rows, broken };
}

/** One name a line. A spreadsheet still quotes those with a comma. */
function splitLines(text: string): Row[] {
  const rows: Row[] = [];
  for (const [at, line] of text.split('\n').entries()) {
    const bare = line.trim().replace(/[,;]$/, '');
    const isQuoted = /^".*"$/.test(bare) && !bare.slice(1, -1).replaceAll('""', '').includes('"');
    if (CONTENT.test(bare)) addRow(rows, at + 1, [isQuoted ? bare.slice(1, -1).replaceAll('""', '"') : bare]);
  }
  return rows;
}

/** The share of the pupils' lines that the delimiter divides, and 1 more if it divides a header. */
function fitOf(sample: string, delimiter: string): number {
  if (!sample.includes(delimiter)) return 0;
  const { rows } = split(sample, delimiter);
  const isDivided = ({ cells }: Row): boolean => cells.length > 1;
  const at = findHeader(rows);
  const share = shareOf(pupilRows(rows.slice(at + 1), true), isDivided);
  if (rows[at] && isDivided(rows[at])) return 1 + share;
  // Among plain names, some may be written "Last, First".
  const isTyped = delimiter === ',' && !/,\S/.test(sample);
  return share >= (isTyped ? 1 : 0.5) ? share : 0;
}

function guessDelimiter(text: string): string | null {
  const start = text.lastIndexOf('\n', text.search(CONTENT)) + 1;
  const lines = text.slice(start, start + SNIFFED_LENGTH).split('\n');
  const sample = lines
    .filter((line) => CONTENT.test(line))
    .slice(0, SNIFFED_LINES)
    .join('\n');
  let best: { delimiter: string | null; fit: number } = { delimiter: null, fit: 0 };
  for (const delimiter of DELIMITERS) {
    const fit = fitOf(sample, delimiter);
    if (fit > best.fit + CLEAR_WIN) best = { delimiter, fit };
  }
  return best.delimiter;
}

export function readDelimited(whole: string): CellGrid {
  const declared = /^"?sep=([^\n"])"?[,;\t ]*\n/i.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? guessDelimiter(text);
  if (delimiter === null) {
    // A spreadsheet's only column may have line breaks inside its quotes.
    const column = /^"[^"\n]*\n/m.test(text) ? split(text, '\0') : null;
    if (column && column.broken === undefined) return column;
    const rows = splitLines(text);
    const open = rows.find(({ cells }) => /^"[^"]*$/.test(cells[0]!));
    if (open) throw new Refusal('broken-quotes', { line: open.line });
    return { rows };
  }
  const { rows, broken } = split(text, delimiter, declared ? 2 : 1);
  if (broken !== undefined) throw new Refusal('broken-quotes', { line: broken });
  const [only] = rows.length === 1 && findHeader(rows) < 0 ? rows : [];
  // A row of a spreadsheet with a pupil in each cell.
  if (only && only.cells.length > 2 && filledOf(only).every(looksLikeName))
    return { rows: filledOf(only).map((name) => ({ line: only.line, cells: [name] })) };
  return { rows, lastFirst: delimiter === ',' && !/,\S/.test(text) };
}
