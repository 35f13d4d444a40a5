import { sum } from '../../../base/arithmetic';
import { gathered, tally } from '../../../base/lists';
import { ringArea } from '../../plane';
import { listOf, Unusable, type Choices, type ImportOptions } from '../result';
import type { Survey } from './survey';
import { countryKeys } from './identity';
import { isWordy, nameColumns, namesIn, withoutRemarks } from './names';
import { groupingsOf, groupKeys, keyStarts, nameFieldsOf, partsOf, sortingColumns } from './offers';
import { keyOf, settles, type Cell, type Column, type Table } from './table';

export interface Gathering {
  /** The features of each country, by their indexes in the survey. */
  readonly countries: readonly number[][];
  /** For each feature, its country's name. */
  readonly names: readonly Cell[];
}

function columnCalled(table: Table, field: string, flag: string): Column {
  const column = table.column(field);
  if (column) return column;
  throw new Unusable('no-such-field', {
    field,
    flag,
    choices: listOf(table.columns.map((one) => one.field)),
  });
}

/** The features asked for. Several values of one field add up, and several fields narrow each other. */
function selected({ features, table }: Survey, only: NonNullable<ImportOptions['only']>): number[] {
  const wanted = new Map<string, { column: Column; keys: Set<string> }>();
  for (const { field, value } of only) {
    const column = columnCalled(table, field, 'only');
    const values = [...tally(column.cells).keys()] as string[];
    if (!values.some((one) => keyOf(one) === keyOf(value)))
      throw new Unusable('no-such-value', { field: column.field, value, choices: listOf(values.sort()) });
    wanted.set(column.field, { column, keys: new Set(wanted.get(column.field)?.keys).add(keyOf(value)) });
  }
  const tests = [...wanted.values()];
  return [...features.keys()].filter((at) =>
    tests.every(({ column, keys }) => keys.has(keyOf(column.cells[at] ?? ''))),
  );
}

/** A group is called by its value, or by the name that goes with it if that is a code. */
function groupNames(group: Column, columns: readonly Column[]): Column {
  if (isWordy(group)) return group;
  const partners = columns.filter(
    (column) => isWordy(column) && !column.isAside && column.variety * 2 > group.variety,
  );
  return (
    partners.sort((a, b) => b.naming - a.naming).find(({ cells }) => settles(group.cells, cells)) ?? group
  );
}

/** Sorts features into countries. `choices` is filled in on the way, so that a refusal can offer them too. */
export function gatheringOf(survey: Survey, options: ImportOptions, choices: Choices): Gathering {
  const { contents, features, table } = survey;
  const { nameField, groupBy, only = [] } = options;
  const likely = nameColumns(table.columns, features.length);
  const usual = contents.nameField
    ? table.columns.filter(({ field }) => field === contents.nameField)
    : likely;
  const sources = nameField === undefined ? usual : [columnCalled(table, nameField, 'name-field')];
  const names = withoutRemarks(namesIn(sources, features.length), table.columns);
  const telling = table.columns.filter(({ field }) => !(contents.hasElementIds && field === 'id'));
  const areaOf = (at: number): number => sum(features[at]!.polygons.map(([outline]) => ringArea(outline!)));
  const keys = countryKeys(names, sources[0], telling, areaOf);
  const chosen = selected(survey, only);
  if (chosen.length === 0) throw new Unusable('nothing-chosen');

  const stated = table.columns.filter((column) => column !== sources[0]);
  const hasRegions = sortingColumns(stated).some(({ level }) => level < Infinity);
  const sorting = sortingColumns(hasRegions ? stated : [...stated, ...keyStarts(table).slice(0, 1)]);
  // Grouping by a field that no two features share is the way to keep pieces apart.
  const hasPieces = tally(keys).size < keys.length;
  const apart = table.columns.filter(
    (one) => hasPieces && one.variety === keys.length && (one.isCode || one.isRowNumber),
  );
  choices.nameField = sources[0]?.field;
  choices.nameFields = nameFieldsOf([...sources, ...likely], table.columns, chosen);
  choices.parts = partsOf(sorting, keys);
  choices.groupings = groupingsOf([...sorting, ...apart.slice(0, 1)], chosen);

  if (groupBy === undefined) return { countries: gathered(chosen, (at) => keys[at]), names };
  const group = columnCalled(table, groupBy, 'group-by');
  const groups = groupKeys(group);
  const own = group.variety === keys.length || nameField !== undefined ? [names] : [];
  const called = own.find((cells) => settles(groups, cells)) ?? groupNames(group, table.columns).cells;
  return { countries: gathered(chosen, (at) => groups[at]), names: called };
}
