import { MAX_COUNTRIES } from '../map';
import { worthKeeping } from './areas';
import { countryKeys, distinctionsOf } from './fields/identity';
import { isWordy, nameColumns, namesIn, withoutRemarks } from './fields/names';
import { groupingsOf, groupKeys, nameFieldsOf, partsOf, sortingColumns } from './fields/offers';
import { keyOf, settles, tableOf, tally, textOf, type Cell, type Column, type Table } from './fields/table';
import type { Contents, Feature } from './formats/layer';
import {
  listOf,
  noteOn,
  Unusable,
  type Choices,
  type ImportNote,
  type ImportOptions,
  type Place,
} from './result';
import { MAX_NAME_LENGTH } from './tolerances';

/** A layer's features and fields, ready for any choice of names and grouping. */
export interface Survey {
  readonly contents: Contents;
  /** Those with an area, and where each is in the file. */
  readonly features: readonly (Feature & { readonly position: number })[];
  readonly leftOut: Survey['features'];
  readonly table: Table;
}

export function surveyOf(contents: Contents): Survey {
  const isKept = worthKeeping(contents.features);
  const all = contents.features.map(({ id, properties, polygons }, at) => ({
    id,
    properties,
    polygons,
    position: at + 1,
  }));
  const features = all.filter((_, at) => isKept[at]);
  if (features.length === 0) throw new Unusable('no-polygons');
  return { contents, features, leftOut: all.filter((_, at) => !isKept[at]), table: tableOf(features) };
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

function gathered<Item>(items: readonly Item[], keyFor: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) if (!groups.get(keyFor(item))?.push(item)) groups.set(keyFor(item), [item]);
  return [...groups.values()];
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

/** Each country's name, given its first feature. Namesakes get what tells them apart, in brackets. */
function shownNames(firsts: readonly number[], names: readonly Cell[], columns: readonly Column[]): Cell[] {
  const shown = new Map(firsts.map((at) => [at, names[at]]));
  for (const namesakes of gathered(firsts, (at) => (names[at] ? keyOf(names[at]) : at))) {
    if (namesakes.length === 1) continue;
    for (const [index, distinction] of distinctionsOf(namesakes, columns).entries()) {
      const at = namesakes[index]!;
      shown.set(at, textOf(`${[...names[at]!].slice(0, MAX_NAME_LENGTH / 4).join('')} (${distinction})`));
    }
  }
  return [...shown.values()];
}

/** The countries that the features make. `choices` is filled in on the way, so that a refusal can offer them too. */
export function placesIn(
  survey: Survey,
  options: ImportOptions,
  choices: Choices,
  notes: ImportNote[],
): Place[] {
  const { contents, features, leftOut, table } = survey;
  const likely = nameColumns(table.columns, features.length);
  const settled =
    contents.nameField === undefined
      ? likely
      : table.columns.filter(({ field }) => field === contents.nameField);
  const sources =
    options.nameField === undefined ? settled : [columnCalled(table, options.nameField, 'name-field')];
  const group = options.groupBy === undefined ? undefined : columnCalled(table, options.groupBy, 'group-by');
  const ownNames = withoutRemarks(namesIn(sources, features.length), table.columns);
  const names = group ? groupNames(group, table.columns).cells : ownNames;
  const telling = table.columns.filter(
    ({ field }) => !(contents.hasElementIds && /^(id|data-id)$/.test(field)),
  );
  const ungrouped = countryKeys(ownNames, sources[0], telling);
  const keys = group ? groupKeys(group) : ungrouped;

  const sorting = sortingColumns(table.columns.filter((column) => column !== sources[0]));
  choices.nameField = sources[0]?.field;
  choices.parts = partsOf(sorting, ungrouped);
  const chosen = selected(survey, options.only ?? []);
  if (chosen.length === 0) throw new Unusable('nothing-chosen');
  choices.nameFields = nameFieldsOf([...sources, ...likely], table.columns, chosen);
  // Grouping by a field that no two features share is the way to keep namesakes apart.
  const haveNamesakes = tally(names).size < names.filter(Boolean).length;
  const apart = table.columns.find(
    ({ variety, isCode, isRowNumber }) => variety === features.length && (isCode || isRowNumber),
  );
  const groupable = [
    ...sorting,
    ...(apart && (haveNamesakes || group?.field === apart.field) ? [apart] : []),
  ];
  choices.groupings = groupingsOf(groupable, chosen);

  const countries = gathered(chosen, (at) => keys[at]);
  if (countries.length > MAX_COUNTRIES)
    throw new Unusable('too-many', { total: countries.length, limit: MAX_COUNTRIES });
  const shown = shownNames(
    countries.map(([first]) => first!),
    names,
    table.columns,
  );
  const places = countries.map((pieces, at): Place => ({
    name: shown[at],
    title: shown[at] ?? `#${features[pieces[0]!]!.position}`,
    polygons: pieces.flatMap((piece) => features[piece]!.polygons),
  }));

  const titleOf = ({ id, properties, position }: Survey['features'][number]): string =>
    textOf(properties[sources[0]?.field ?? 'name']) ?? textOf(id) ?? `#${position}`;
  notes.push(
    ...noteOn(
      'no-area',
      leftOut.map((feature) => ({ title: titleOf(feature) })),
    ),
  );
  if (chosen.length < features.length) {
    const values = listOf(options.only!.map(({ value }) => value));
    notes.push({ code: 'only', values: { values, total: features.length - chosen.length } });
  }
  if (group) notes.push({ code: 'grouped', values: { field: group.field, total: chosen.length } });
  else
    notes.push(
      ...noteOn(
        'merged',
        places.filter((_, at) => countries[at]!.length > 1),
      ),
    );
  notes.push(
    ...noteOn(
      'namesakes',
      places.filter(({ name }, at) => name !== names[countries[at]![0]!]),
    ),
    ...noteOn(
      'unnamed',
      places.filter(({ name }) => name === undefined),
    ),
  );
  return places;
}
