import { isRowNumber } from './identity';
import { NAME_LIKE } from './likeness';
import { settles, type Cell, type Column } from './table';

/** What a heading is worth, by its `naming`. It settles only what the values leave open. */
const HEADING_WORTH = [1, 1.15, 1.3, 1.8, 2];
/** A field with this many times the values of another is of finer regions. */
const FINER = 1.5;

export const isWordy = ({ likeness }: Column): boolean => likeness >= NAME_LIKE;
const isTelling = ({ variety, filled }: Column): boolean => variety * 2 > filled;

/** The fields that could be the names, from the likeliest: those that tell features apart, and read like names. */
export function nameColumns(columns: readonly Column[], count: number): Column[] {
  const hasOwnCodes = columns.some(
    (column) => column.variety === count && column.isCode && !isRowNumber(column),
  );
  const isLikely = (column: Column): boolean => {
    if (column.variety === 1 && column.filled > 1) return false;
    if (column.filled * 2 < count && column.naming < 3) return false;
    if (column.naming > 0) return true;
    if (column.isAside && columns.some(({ naming, variety }) => naming > 0 && variety === count))
      return false;
    // Words that repeat, under a heading that says nothing, are pieces' names only if nothing else identifies them.
    return (
      isWordy(column) && (isTelling(column) || (!column.isAside && column.likeness > 0.85 && !hasOwnCodes))
    );
  };
  const scoreOf = (column: Column): number => {
    const { variety, likeness, naming, isAside } = column;
    const isParent = columns.some((other) => {
      if (other.naming === 0) return false;
      // A ward's number tells more than its zone's name.
      const isFinest = other.variety === count && other.level >= 3 && other.level < Infinity;
      if (isFinest && naming < 3 && !isTelling(column)) return true;
      if (other.variety >= variety * FINER) return other.naming >= naming || other.level > column.level;
      // A few namesakes from different states can have fewer names than states.
      return (
        other.level > column.level &&
        column.level < 3 &&
        isWordy(other) &&
        isTelling(other) &&
        other.variety <= variety &&
        naming === 1
      );
    });
    // Pieces of one region repeat all its facts, so several fields have just as many values as its name.
    const peers =
      variety === count ? Infinity : columns.filter((other) => other.variety === variety).length - 1;
    const worth = HEADING_WORTH[naming]! * (isAside ? 0.5 : 1) * (isParent ? 0.05 : 1);
    return likeness * (variety / count) ** 0.75 * worth * (1 + 0.03 * Math.min(peers, 4));
  };
  // Failing those, a name that all share, and then any code.
  const lastScoreOf = ({ field, naming, variety, filled, isCode, likeness }: Column): number => {
    if (naming > 2 && !hasOwnCodes) return 2;
    if (field === 'id' && variety * 2 > filled) return likeness + 0.05;
    return variety * 2 > count && (isCode || likeness > 0.2) ? likeness : 0;
  };
  const ranked = (some: readonly Column[], score: (column: Column) => number): Column[] =>
    some
      .map((column) => ({ column, score: score(column) }))
      .filter((one) => one.score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ column }) => column);
  return [
    ...ranked(columns.filter(isLikely), scoreOf),
    ...ranked(
      columns.filter((column) => !isLikely(column)),
      lastScoreOf,
    ),
  ];
}

/** The names in the first column. A gap is filled from another that could not make two countries one. */
export function namesIn([first, ...others]: readonly Column[], count: number): Cell[] {
  const spares = others.filter(
    (column) => column.variety === column.filled && (column.naming > 0 || column.field === 'id'),
  );
  return Array.from(
    { length: count },
    (_, at) => first?.cells[at] ?? spares.find(({ cells }) => cells[at])?.cells[at],
  );
}

/** "Bayern (Bodensee)" is a piece of "Bayern" if a field gives both the one id, and gives it to no other name. */
export function withoutRemarks(names: readonly Cell[], columns: readonly Column[]): readonly Cell[] {
  const known = new Set(names);
  const bare = names.map((name) => {
    const before = name?.endsWith(')') ? name.slice(0, name.lastIndexOf('(')).trim() : name;
    return known.has(before) ? before : name;
  });
  if (bare.every((name, at) => name === names[at])) return names;
  const isTheirId = ({ isCode, cells }: Column): boolean =>
    isCode && !cells.includes(undefined) && settles(cells, bare) && settles(bare, cells);
  return columns.some(isTheirId) ? bare : names;
}
