import { isAddress, isValue, shareOf } from './cells';
import { figureOf, kindsOf, type Kind } from './kinds';
import { partsOf, type NamedTable } from './names';
import type { Row } from './result';

/** How a row differs from a pupil's. */
export interface Difference {
  /** The columns that it leaves empty and the pupils fill, marks aside. */
  readonly gaps: readonly number[];
  /** It lacks all such columns, or all that identify a pupil and much else. */
  readonly isBare: boolean;
  /** It has something that identifies a pupil, such as an address. */
  readonly isSomebody: boolean;
  /** It has half a name, or one that is written otherwise. */
  readonly isOdd: boolean;
  /** It stands above or below all the complete rows. */
  readonly isOutside: boolean;
  /** The columns of marks in which it has a figure. */
  readonly marks: readonly number[];
  /** It has marks, and pupils have nothing else but a name, so that it could lack nothing. */
  readonly hasOnlyMarks: boolean;
}

/** A column or a way of writing is usual when this share of the full rows has it. */
const USUAL = 0.66;
/** If more rows than this lack something, and more than a third, they are pupils all the same. */
const MOST_STRAYS = 6;
const IDENTIFYING: readonly Kind[] = ['address', 'id', 'login', 'count'];

/** Ways of writing a name. */
const HABITS: readonly ((written: string) => boolean)[] = [
  (written) => written.includes(','),
  (written) => written.includes(' '),
  (written) => !/\d/.test(written),
  (written) => !/(?:^| )\p{Ll}\S*$|^\p{Ll}{4}/u.test(written),
];

/** Learns what is usual from the `full` rows, and compares any row with that. */
export function comparerOf(
  { header, rows, used }: NamedTable,
  full: readonly Row[],
): (row: Row) => Difference {
  const kinds = kindsOf(header, full);
  const has = ({ cells }: Row, column: number): boolean => {
    const cell = cells[column] ?? '';
    return kinds[column] === 'address' ? isAddress(cell) : isValue(cell) && !/^[-–—]$/.test(cell);
  };
  const usual = [...kinds.keys()].filter(
    (column) =>
      shareOf(full, (row) => has(row, column)) >= USUAL &&
      rows.filter((row) => !has(row, column)).length <= Math.max(MOST_STRAYS, (1 - USUAL) * rows.length),
  );
  const details = usual.filter((column) => !used.includes(column) && kinds[column] !== 'marks');
  const own = details.filter((column) => IDENTIFYING.includes(kinds[column]!));
  const written = (row: Row): string => partsOf(row, used).join(' ');
  const habits = HABITS.filter((habit) => shareOf(full, (row) => habit(written(row))) >= USUAL);
  const complete = (details.length > 0 ? rows : full).filter((row) =>
    details.every((column) => has(row, column)),
  );

  return (row) => {
    const gaps = details.filter((column) => !has(row, column));
    const isNobody = own.length > 0 && own.every((column) => gaps.includes(column));
    const isHalf = used.some((column) => usual.includes(column) && !has(row, column));
    const marks = [...kinds.keys()].filter(
      (at) => kinds[at] === 'marks' && !Number.isNaN(figureOf(row.cells[at] ?? '')),
    );
    return {
      gaps,
      isBare:
        gaps.length > 0 &&
        (gaps.length === details.length || (isNobody && (isHalf || gaps.length > details.length / 2))),
      isSomebody: own.length > 0 && !isNobody,
      isOdd: isHalf || habits.some((habit) => !habit(written(row))),
      isOutside: row.line < (complete[0]?.line ?? 0) || row.line > (complete.at(-1)?.line ?? 0),
      marks,
      hasOnlyMarks: details.length === 0 && marks.length > 0,
    };
  };
}
