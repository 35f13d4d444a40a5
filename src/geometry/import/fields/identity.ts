import { gathered, tally } from '../../../base/lists';
import { NAME_LIKE } from './likeness';
import { keyOf, settles, type Cell, type Column } from './table';

/** A plain "id" that stays under this, or under thrice the number of features, is a row number with gaps. */
const FEW_ROWS = 1000;
/** With less of the area of the largest of its name, a feature looks like a piece of that. */
const NAMESAKE_SHARE = 0.2;

const valuesOf = ({ cells }: Column): string[] => cells.filter((cell) => cell !== undefined);

/** Unique to each feature, and no more than a count or a database's own key. */
export function isRowNumber(column: Column): boolean {
  if (column.isRowNumber) return true;
  const values = valuesOf(column);
  if (column.variety < values.length) return false;
  if (values.every((value) => /^\{?[\da-f-]{24,}\}?$|^(way|relation)\//i.test(value))) return true;
  const ends = values.map((value) => /(?:^|\D)(\d+)$/.exec(value)?.[1]);
  const stems = tally(values.map((value, at) => value.slice(0, value.length - (ends[at]?.length ?? 0))));
  if (ends.includes(undefined)) return false;
  const numbers = ends.map(Number).sort((a, b) => a - b);
  const [least, most] = [numbers[0]!, numbers.at(-1)!];
  const isUnbroken = stems.size === 1 && most - least < values.length * 1.5;
  if (keyOf(column.field) !== 'id') return isUnbroken && least <= 1;
  return (
    isUnbroken ||
    (values.every((value) => /^(0|[1-9]\d*)$/.test(value)) && most < Math.max(FEW_ROWS, 3 * values.length))
  );
}

/** Official keys have one length, and figures in them, whatever their heading. */
function looksLikeKeys(column: Column): boolean {
  const values = valuesOf(column);
  return (
    values.every((value) => value.length === values[0]!.length && /^[A-Z\d]+$/.test(value)) &&
    values.some((value) => /^0./.test(value))
  );
}

/** The field that says which country a feature is, whatever it is called. */
function idAmong(columns: readonly Column[], names: readonly Cell[], variety: number): Column | undefined {
  const named = names.filter(Boolean).length;
  const ids = columns
    .filter((column) => column.variety >= variety && !column.isAside && column.likeness < NAME_LIKE)
    .filter(
      (column) =>
        (column.isCode || looksLikeKeys(column)) && settles(column.cells, names) && !isRowNumber(column),
    )
    .sort((a, b) => a.variety - b.variety);
  // An id that pieces share is the country's. One that no two share may be the piece's own, so it takes more to believe it.
  const isBelieved = (column: Column): boolean =>
    column.variety < column.filled ||
    (variety * 2 >= named &&
      (column.level < Infinity || !/[^a-z]id$/i.test(column.field) || /^geo/i.test(column.field)));
  return ids.find(isBelieved);
}

/**
 * A plain "id" or a ward's number may only count the rows. Pieces are mostly scraps beside their main land, or
 * outnumber the countries, so a few namesakes of a size with each other are what it is there to tell apart.
 */
function countingIdAmong(
  columns: readonly Column[],
  names: readonly Cell[],
  areaOf: (feature: number) => number,
): Column | undefined {
  const id = columns.find(
    ({ field, variety, level, likeness }) =>
      variety === names.length && (keyOf(field) === 'id' || (level < Infinity && likeness < NAME_LIKE)),
  );
  const groups = id ? gathered([...names.keys()], (at) => names[at] ?? at) : [];
  // Pieces repeat their country's figures, such as its population.
  const isRepeated = ({ variety, likeness, cells }: Column): boolean =>
    variety === groups.length && likeness < NAME_LIKE && settles(names, cells);
  if (groups.length * 2 <= names.length || columns.some(isRepeated)) return undefined;
  const shares = groups
    .filter(({ length }) => length > 1)
    .flatMap((group) => {
      const [largest, ...others] = group.map(areaOf).sort((a, b) => b - a);
      return others.map((area) => area / largest!);
    });
  return shares.filter((share) => share >= NAMESAKE_SHARE).length * 2 > shares.length ? id : undefined;
}

/** The fields of larger regions: by their headings, or else proper names that each cover several countries. */
function parentsAmong(
  columns: readonly Column[],
  names: readonly Cell[],
  variety: number,
  level: number,
): Column[] {
  const areNamesMostlyUnique = variety * 2 > names.length;
  return columns.filter((column) => {
    if (column.variety < 2 || column.isAside || isRowNumber(column)) return false;
    if (column.level < Infinity)
      return column.level < level && (column.level < 3 || !settles(column.cells, names));
    return areNamesMostlyUnique && column.likeness > 0.85 && !settles(column.cells, names);
  });
}

/**
 * For each feature, what all the pieces of its country have in common: the name, unless an id or a parent region
 * tells namesakes apart. A feature without a name is a country by itself.
 */
export function countryKeys(
  names: readonly Cell[],
  nameColumn: Column | undefined,
  all: readonly Column[],
  areaOf: (feature: number) => number,
): string[] {
  const keys = names.map((name) => name && keyOf(name));
  const counts = tally(keys);
  const columns = [...counts.values()].some((count) => count > 1)
    ? all.filter((column) => column !== nameColumn)
    : [];
  const id = idAmong(columns, keys, counts.size) ?? countingIdAmong(columns, keys, areaOf);
  const isIdShared = id && id.variety < id.filled;
  const parents = parentsAmong(columns, keys, counts.size, nameColumn?.level ?? Infinity).filter(
    // Two regions may both have a district 067, but what pieces with one id differ in is not their region.
    (parent) => !isIdShared || parent.level <= 1 || settles(id.cells, parent.cells),
  );
  const telling = [...(id ? [id] : []), ...parents].map(({ cells }) => {
    // A piece with a gap here goes with the first of its name.
    const firsts = new Map<Cell, Cell>();
    for (const [at, key] of keys.entries()) firsts.set(key, firsts.get(key) ?? cells[at]);
    return (at: number): string => keyOf(cells[at] ?? firsts.get(keys[at]) ?? '');
  });
  return keys.map((key, at) => (key ? [key, ...telling.map((cellAt) => cellAt(at))].join('\n') : `\n${at}`));
}

/** What to put after each of some namesakes, given a feature of each: their region if that differs, or their kind or id. */
export function distinctionsOf(features: readonly number[], columns: readonly Column[]): string[] {
  const rankOf = ({ likeness, level, isCode }: Column): number =>
    likeness >= NAME_LIKE
      ? Math.min(level, 5)
      : level < Infinity || isCode
        ? 10 + Math.min(level, 5)
        : Infinity;
  const [best] = columns
    .filter((column) => rankOf(column) < Infinity)
    .filter(({ cells }) => tally(features.map((at) => cells[at])).size === features.length)
    .sort((a, b) => rankOf(a) - rankOf(b));
  return features.map((at, index) => best?.cells[at] ?? String(index + 1));
}
