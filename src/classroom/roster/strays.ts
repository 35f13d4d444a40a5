import { sum } from '../../base/arithmetic';
import { columnOf, filledOf, fullestOf, termsOf, wordsOf } from './cells';
import { isPupilWord } from './headers';
import { figureOf } from './kinds';
import { isGivenName } from './name-order';
import type { NamedTable } from './names';
import { listed, type Reason, type Row } from './result';
import { saysAdult } from './roles';
import { comparerOf, type Difference } from './usual';

/** A row with marks that lacks this many other things needs no odd name to be left out. */
const MANY_GAPS = 3;
/** A mean is rounded to one place at worst. */
const ROUNDING = 0.05;
const SUMMARY =
  /^(?:averages?|avg|mean|median|totals?|sum|max|maximum|minimum|highest|lowest|overall|points|possible|weight|deviation|std|stdd?ev|out|\p{L}*abweichung|odchylenie|\p{L}*schnitt|mittelwert|summe|gesamt\p{L}*|\p{L}*punkte|\p{L}*punktzahl|sredni[ae]|mediana|suma|razem|punkty|punktow|средн\p{L}+|итого?|всего|баллы?|максимум|moyenne|promedio|prumer|gemiddelde)$/u;
const GROUP =
  /^(?:class|group|course|grade|score|marks?|of|dev|standard(?:owe)?|klasse|klasy|grupy|ocen|по|классу)$/;
const TRIAL = /^(?:test(?:ow[ay]|ovaci)?|demo|preview|тест(?:овыи|овая)?|prueba|essai)$/;
const ACCOUNT = /^(?:user|account|benutzer|nutzer|konto|uzytkownik|пользователь|de|d)$/;
const HASH = /^(?=.*\d)(?=.*[a-f])[\da-f]{10,}$/;

/** "Student, Test" or "Testschüler", which a course has so that its teacher can try it. */
function isTrialName(name: string): boolean {
  const terms = termsOf(name).flatMap((term) => /^(test|demo)(.{4,})$/.exec(term)?.slice(1) ?? [term]);
  const rest = terms.filter((term) => !TRIAL.test(term));
  const isAccount = (term: string): boolean => isPupilWord(term) || ACCOUNT.test(term);
  return (
    /preview ?user/i.test(name) || (rest.length > 0 && rest.length < terms.length && rest.every(isAccount))
  );
}

/** Whether each of the row's marks is the sum or the mean of the other rows' marks. */
function addsUp(row: Row, rows: readonly Row[], marks: readonly number[]): boolean {
  const others = rows.filter((other) => other !== row);
  return marks.every((column) => {
    const figures = columnOf(others, column).map(figureOf).filter(Number.isFinite);
    const total = sum(figures);
    return [total, total / figures.length].some(
      (value) => Math.abs(value - figureOf(row.cells[column]!)) <= ROUNDING,
    );
  });
}

function namesASummary(
  words: readonly string[],
  { gaps, isBare, isOdd, isOutside, marks, hasOnlyMarks }: Difference,
): boolean {
  if ((gaps.length === 0 && !hasOnlyMarks) || !words.some((word) => SUMMARY.test(word))) return false;
  const isAll = words.every((word) => SUMMARY.test(word) || GROUP.test(word));
  const isWhereTotalsAre = isOutside && marks.length > 0;
  // "Max" is a first name, but not in "Max points".
  if (words.some(isGivenName)) return isAll && isWhereTotalsAre && (words.length > 1 || gaps.length > 1);
  return isOdd || isAll || (isBare && isWhereTotalsAre);
}

/**
 * The rows that are unlike the pupils'. A newcomer lacks an address too, and some people have one name, so it takes two
 * signs to leave a row out. A row that only lacks what the others have is `doubtful`.
 */
export function straysOf(table: NamedTable): Map<Row, Reason | 'doubtful'> {
  const { header, rows, used, nameOf } = table;
  const plain = rows.filter((row) => !wordsOf(nameOf(row)).some((word) => SUMMARY.test(word)));
  const compare = comparerOf(table, fullestOf(plain));
  const trials = rows.filter((row) => filledOf(row).length > used.length && isTrialName(nameOf(row)));
  const hashed = rows.filter(({ cells }) => cells.some((cell) => HASH.test(cell)));

  // What follows the class after a blank line, and begins with no name like theirs, is about something else.
  const end = rows.findLastIndex((row) => !compare(row).isBare) + 1;
  const isApart = end > 0 && end < rows.length && rows[end]!.line > rows[end - 1]!.line + 1;
  const appendix = isApart && compare(rows[end]!).isOdd ? rows.slice(end) : [];

  const judge = (row: Row): Reason | 'doubtful' | null => {
    const words = wordsOf(nameOf(row));
    const difference = compare(row);
    const { gaps, isBare, isOdd, isOutside, marks, hasOnlyMarks } = difference;
    if (trials.length < rows.length / 2 && trials.includes(row)) return { code: 'test-account', values: {} };
    if (!difference.isSomebody && namesASummary(words, difference)) return { code: 'summary', values: {} };
    const [label = ''] = filledOf(row);
    if (isBare && isOutside && /^\S{4,}$/.test(label) && saysAdult(label))
      return { code: 'role', values: { role: label } };
    if (words.some(isGivenName)) return isBare ? 'doubtful' : null;
    // In any language, a test account comes last, with a login that a machine made up.
    if (gaps.length > 0 && row === rows.at(-1) && row === hashed[0])
      return { code: 'test-account', values: {} };
    const isAtAnEnd = row === rows[0] || row === rows.at(-1);
    // One whole mark can be the mean by chance.
    const isTelling = marks.length > 1 || marks.some((at) => !Number.isInteger(figureOf(row.cells[at]!)));
    if ((isBare || (hasOnlyMarks && isOdd)) && isAtAnEnd && isTelling && addsUp(row, rows, marks))
      return { code: 'summary', values: {} };
    if (!isBare) return null;
    if (!isOdd && !appendix.includes(row) && !(isOutside && marks.length > 0 && gaps.length >= MANY_GAPS))
      return 'doubtful';
    const columns = listed(gaps.map((column) => header?.cells[column] || `${column + 1}`));
    return { code: 'lacking', values: { columns } };
  };
  return new Map(
    rows.flatMap((row) => {
      const verdict = judge(row);
      return verdict ? [[row, verdict] as const] : [];
    }),
  );
}
