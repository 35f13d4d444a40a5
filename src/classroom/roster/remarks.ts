import { filledOf, isData, MARKER, shareOf, unmarked, wordsOf } from './cells';
import { isGivenName } from './name-order';
import type { Row } from './result';

/** Words of titles and footers that are nobody's name. */
const SURE =
  /^(?:totals?|subtotal|roster|classlist|register|school|academy|generated|printed|exported|export|report|confidential|pupils|students|gesamt\p{L}*|insgesamt|summe|anzahl|\p{L}+liste|\p{L}*schule|gymnasium|schuljahr|klassenl\p{L}+|erstellt|gedruckt|razem|lacznie|ogolem|liczba|uczniow|szkola|wychowawca|wydrukowano|wygenerowano|итого|всего|список|школа|гимназия|лицеи|количество|руководитель|класса?)$/u;
/** Words that may be a name too, as in "Tom Lehrer" or "Ann Page", and count only with a figure or a colon. */
const LIKELY =
  /^(?:class|list|year|grade|form|group|term|room|teacher|date|page|count|sum|average|source|notes?|end|of|klasse|liste|gruppe|lehrer(?:in)?|lehrkraft|stand|datum|seite|klasa|klasy|lista|grupa|rok|nauczyciel|data|strona|suma|учитель|дата|страница|группа|год)$/;
/** Headings of a class's halves. Beside another word, each may be a surname. */
const HALF = /^(?:girls|boys|mae?dchen|jungen|dziewczeta|dziewczynki|chlopcy|девочки|мальчики)(?: \d+)?$/;
const COUNTED = /^\d+ (?:schue?ler|kinder|children|rows?|records?|uczni|учени|учащ|человек)/;
/** A line of more words than this is a sentence. */
const LONGEST_NAME = 6;
/** Lines that a blank one may set apart as a title or a footer. */
const MOST_TITLES = 3;
const MOST = 2 / 3;

const looksLikeCode = (text: string): boolean => /^[=+@<-]\S|\);/.test(text) && !isData(text);

function isRemark(text: string): boolean {
  if (looksLikeCode(text)) return false;
  if (/^(?:#(?!\d)|\/\/)|:$/.test(text) || COUNTED.test(wordsOf(text).join(' '))) return true;
  const name = unmarked(text);
  const words = wordsOf(name);
  const hasFigure = /[\d:]/.test(name);
  if (!hasFigure && words.length === 2 && words.some(isGivenName)) return false;
  if (words.some((word) => SURE.test(word))) return true;
  const likely = words.filter((word) => LIKELY.test(word)).length;
  return likely > 0 && (hasFigure || likely > 1);
}

/** The number of cells that a pupil's row has. */
function usualWidth(rows: readonly Row[]): number {
  return rows.map((row) => filledOf(row).length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}

/** `starts` are the first cells of the full rows. A row that begins with one of them, such as its class, is no remark. */
function isAside(row: Row, usual: number, starts: ReadonlySet<string>): boolean {
  const filled = filledOf(row);
  const first = filled[0]!;
  if (filled.every((cell) => isData(cell) || /: \d+$/.test(cell))) return true;
  if (filled.every(isRemark) || HALF.test(wordsOf(filled.join(' ')).join(' '))) return true;
  if (filled.length === 1 || (filled.length < usual && !starts.has(first))) return isRemark(first);
  // A full row may begin with its class, as in "Year 5;Ann;Sample", so it takes more to rule one out.
  return (
    /^# |:$/.test(first) || (wordsOf(first).some((word) => SURE.test(word)) && filled.slice(1).every(isData))
  );
}

/** How many rows at one end of the list are titles or footers, going by how they differ from the rest. */
function countStrays(rows: readonly Row[], usual: number, loneCellIsTitle: boolean): number {
  const lines = rows.map((row) => filledOf(row)[0]!);
  const isNumbered = usual === 1 && shareOf(lines, (line) => MARKER.test(line)) > MOST;
  // Where the names are "Pupil 0001" and so on, a figure does not make a title.
  const haveFigures = usual === 1 && shareOf(lines, (line) => /\d/.test(unmarked(line))) > MOST;
  const gaps = [...rows.keys()].filter((at) => at > 0 && Math.abs(rows[at]!.line - rows[at - 1]!.line) > 1);
  const setApart = gaps.length <= 2 && gaps[0]! <= Math.min(MOST_TITLES, rows.length / 2) ? gaps[0]! : 0;

  const count = lines.findIndex((text, at) => {
    const words = text.split(/[ ,]+/);
    if (filledOf(rows[at]!).length > 1 || looksLikeCode(text) || isGivenName(words[0]!)) return true;
    if (isNumbered) return MARKER.test(text);
    if (haveFigures) return true;
    if (words.length > LONGEST_NAME || /: |\d{4}|^\d\d? ?\p{L}$/u.test(text)) return false;
    if (at < setApart && (words.length > 3 || /\d|^\p{Lu}.* \p{Ll}{4}/u.test(text))) return false;
    return !(usual > 1 && (loneCellIsTitle || /\d/.test(text) || words.length > 3));
  });
  return count < 0 ? rows.length : count;
}

/** Tells the pupils' rows from titles and footers, before any column is chosen. */
export function pupilRows(rows: readonly Row[], hasHeader: boolean): Row[] {
  const usual = usualWidth(rows);
  const starts = new Set(
    rows.map(filledOf).flatMap((cells) => (cells.length >= Math.max(usual, 2) ? [cells[0]!] : [])),
  );
  const kept = rows.filter((row) => !isAside(row, usual, starts));
  const titles = countStrays(kept, usual, !hasHeader);
  return kept.slice(titles, kept.length - countStrays([...kept].reverse(), usual, false));
}
