import { MAX_COUNTRIES } from '../../map';
import type { Choices } from '../result';
import { TABLE } from '../tolerances';
import { isWordy } from './names';
import { keyOf, tally, type Column } from './table';

const fits = (count: number): boolean => count >= 2 && count <= MAX_COUNTRIES;

/** The fields that features could be sorted by, regions first. Measurements are none, and types only for want of others. */
export function sortingColumns(columns: readonly Column[]): Column[] {
  const sorting = columns.filter(
    (column) =>
      column.variety > 1 &&
      column.variety < column.filled &&
      column.filled * 2 > column.cells.length &&
      column.likeness > 0 &&
      !column.cells.some((cell) => /^-?\d+\.\d+$/.test(cell ?? '')),
  );
  const rankOf = (column: Column): number => (column.isAside ? 4 : 0) + (isWordy(column) ? 0 : 2) + (column.level < Infinity ? 0 : 1);
  return sorting.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, TABLE.offered);
}

/** A feature with no value stays a country by itself. */
export const groupKeys = ({ cells }: Column): string[] => cells.map((cell, at) => (cell ? keyOf(cell) : `\n${at}`));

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
