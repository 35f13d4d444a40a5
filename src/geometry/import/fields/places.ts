import type { JsonObject } from '../../../base/json';
import { gathered } from '../../../base/lists';
import { MAX_COUNTRIES } from '../../map';
import { MAX_PLACE_NAME_LENGTH } from '../../map-schema';
import { allowanceFor } from '../formats/allowance';
import { gatheringOf } from './gathering';
import { distinctionsOf } from './identity';
import { keyOf, textOf, type Cell, type Column } from './table';
import { topologyLayers } from '../formats/topojson';
import {
  listOf,
  noteOn,
  Unusable,
  type Choices,
  type ImportNote,
  type ImportOptions,
  type Place,
} from '../result';
import { surveyOf, type Survey } from './survey';
import { MAX_IMPORT_BYTES } from '../limits';

/** Each country's name, given its first feature. Namesakes get what tells them apart, in brackets. */
function shownNames(firsts: readonly number[], names: readonly Cell[], columns: readonly Column[]): Cell[] {
  const shown = new Map(firsts.map((at) => [at, names[at]]));
  for (const namesakes of gathered(firsts, (at) => (names[at] ? keyOf(names[at]) : at))) {
    if (namesakes.length === 1) continue;
    for (const [index, distinction] of distinctionsOf(namesakes, columns).entries()) {
      const at = namesakes[index]!;
      shown.set(
        at,
        textOf(`${[...names[at]!].slice(0, MAX_PLACE_NAME_LENGTH / 4).join('')} (${distinction})`),
      );
    }
  }
  return [...shown.values()];
}

/** The countries that a layer's features make, in the file's own coordinates. */
export function placesIn(
  survey: Survey,
  options: ImportOptions,
  choices: Choices,
  notes: ImportNote[],
): Place[] {
  const { features, leftOut, table } = survey;
  const { countries, names } = gatheringOf(survey, options, choices);
  if (countries.length > MAX_COUNTRIES)
    throw new Unusable('too-many', { total: countries.length, limit: MAX_COUNTRIES });
  const firsts = countries.map(([first]) => first!);
  const places = shownNames(firsts, names, table.columns).map((name, at): Place => ({
    name,
    title: name ?? `#${features[firsts[at]!]!.position}`,
    polygons: countries[at]!.flatMap((piece) => features[piece]!.polygons),
  }));

  const known = new Set(names);
  const flat = leftOut.map(({ id, properties, position }) => ({
    title: textOf(properties[choices.nameField ?? 'name']) ?? textOf(id) ?? `#${position}`,
  }));
  // A pin or an empty piece with a country's name must not read as if the country were lost.
  const lost = flat.filter(({ title }) => !known.has(title));
  notes.push(...noteOn('no-area', lost));
  if (lost.length < flat.length) notes.push({ code: 'pins', values: { total: flat.length - lost.length } });
  const used = countries.flat().length;
  const values = listOf((options.only ?? []).map(({ value }) => value));
  if (used < features.length) notes.push({ code: 'only', values: { values, total: features.length - used } });
  const merged = places.filter((_, at) => countries[at]!.length > 1);
  if (options.groupBy === undefined) notes.push(...noteOn('merged', merged));
  else notes.push({ code: 'grouped', values: { field: options.groupBy, total: used } });
  const namesakes = places.filter(({ name }, at) => name !== names[firsts[at]!]);
  notes.push(...noteOn('namesakes', namesakes));
  return places;
}

/** Each feature of one object of a trusted topology, however many there are, called by its `name`. */
export function topologyPlaces(topology: unknown, object: string): Place[] {
  const layers = topologyLayers(topology as JsonObject, allowanceFor(MAX_IMPORT_BYTES), []);
  return surveyOf(layers.find(({ name }) => name === object)!.read()).features.map(
    ({ properties, polygons }) => {
      const name = textOf(properties.name);
      return { name, title: name ?? '', polygons };
    },
  );
}
