import { tally } from '../../../base/lists';
import { MAX_COUNTRIES } from '../../map';
import type { Choices } from '../result';
import { TABLE } from '../tolerances';
import { isRowNumber } from './identity';
import { isWordy } from './names';
import { keyOf, settles, type Cell, type Column, type Table } from './table';

/** In characters. */
const EXAMPLE_LENGTH = 30;

/** A field with more values than this share of the features hardly gathers any. */
const SORTING_SHARE = 0.75;

const OFFICIAL_KEY = /^(\d{4,12}|[A-Z]{2}\d[\dA-Z]{1,2})$/;

const fits = (count: number): boolean => count >= 2 && count <= MAX_COUNTRIES;

/** Whether a field could be that of a larger region, and is no measurement or number within one. */
function canSort(column: Column): boolean {
  const { variety, filled, cells, likeness, level } = column;
  if (variety < 2 || variety > filled * SORTING_SHARE || filled * 2 <= cells.length || likeness === 0)
    return false;
  return (
    isWordy(column) ||
    (!(level >= 3 && level < Infinity) && !cells.some((cell) => /^-?\d+\.\d+$/.test(cell ?? '')))
  );
}

/** The fields to sort features by, regions first. A code that only repeats a name is left out, and so is a type unless there is nothing else. */
export function sortingColumns(columns: readonly Column[]): Column[] {
  const rankOf = (column: Column): number => (isWordy(column) ? 0 : 2) + (column.level < Infinity ? 0 : 1);
  const all = columns.filter(canSort).sort((a, b) => rankOf(a) - rankOf(b));
  const regions = all.filter(({ isAside }) => !isAside);
  const best = (regions.length > 0 ? regions : all).slice(0, TABLE.offered);
  const repeats = (code: Column, name: Column): boolean =>
    isWordy(name) && name.variety === code.variety && settles(code.cells, name.cells);
  return best.filter((column) => isWordy(column) || !best.some((other) => repeats(column, other)));
}

/** Official keys begin with their state's: 09162 is in Bavaria, and DE212 is too. */
export function keyStarts(table: Table): Column[] {
  return table.columns.flatMap((column) => {
    const { field, cells } = column;
    const isKey = (cell: Cell): boolean => cell?.length === cells[0]?.length && OFFICIAL_KEY.test(cell ?? '');
    if (column.variety <= MAX_COUNTRIES || !cells.every(isKey) || isRowNumber(column)) return [];
    return table.column(`${field}:${/^\d/.test(cells[0]!) ? 2 : 3}`) ?? [];
  });
}

/** A feature with no value stays a country by itself. */
export const groupKeys = ({ cells }: Column): string[] =>
  cells.map((cell, at) => (cell ? keyOf(cell) : `\n${at}`));

/** The fields by which these features make a map that fits. */
export function groupingsOf(columns: readonly Column[], features: readonly number[]): Choices['groupings'] {
  return columns.flatMap((column) => {
    const keys = groupKeys(column);
    const count = tally(features.map((at) => keys[at])).size;
    return fits(count) ? [{ field: column.field, count }] : [];
  });
}

/** The values whose features alone make a map that fits, given each feature's country. */
export function partsOf(columns: readonly Column[], countries: readonly string[]): Choices['parts'] {
  return columns.flatMap(({ field, cells }) => {
    const parts = new Map<string, { value: string; countries: Set<string> }>();
    for (const [at, value] of cells.entries()) {
      if (value === undefined) continue;
      const key = keyOf(value);
      if (!parts.has(key)) parts.set(key, { value, countries: new Set() });
      parts.get(key)!.countries.add(countries[at]!);
    }
    const values = [...parts.values()]
      .map(({ value, countries: { size } }) => ({ value, count: size }))
      .filter(({ count }) => fits(count))
      .sort((a, b) => (a.value < b.value ? -1 : 1));
    return values.length > 0 ? [{ field, values }] : [];
  });
}

/** The likely fields of names, then any other that differs among the features, each with one of its values. */
export function nameFieldsOf(
  likely: readonly Column[],
  columns: readonly Column[],
  features: readonly number[],
): Choices['nameFields'] {
  const others = columns
    .filter(({ variety, likeness }) => variety > 1 && likeness > 0)
    .sort((a, b) => Number(isWordy(b)) - Number(isWordy(a)));
  return [...new Set([...likely, ...others])].flatMap(({ field, cells }) => {
    const at = features.find((feature) => cells[feature]);
    return at === undefined ? [] : [{ field, example: [...cells[at]!].slice(0, EXAMPLE_LENGTH).join('') }];
  });
}
