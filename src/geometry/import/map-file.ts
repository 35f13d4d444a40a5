import { MAX_COUNTRIES } from '../map';
import type { Layer } from './formats/layer';
import { placesIn } from './fields/places';
import { coordinatesOf, type Coordinates } from './layout/projection';
import {
  listOf,
  Unusable,
  type Choices,
  type ImportNote,
  type ImportOptions,
  type ImportResult,
} from './result';
import { sheetMapOf } from './sheet';
import { surveyOf, type Survey } from './fields/survey';
import { DETAIL } from './tolerances';

/** A file that has been read. It makes a map as often as the options change. */
export type MapFile = (options?: ImportOptions) => ImportResult;

const noChoices = (): Choices => ({ objects: [], nameFields: [], groupings: [], parts: [] });

export function refusalOf(error: unknown, choices = noChoices()): ImportResult {
  if (error instanceof Unusable) return { ok: false, code: error.code, values: error.values, choices };
  throw error;
}

/** The finest division that fits on a sheet: countries rather than land, states rather than counties. */
function likeliestOf(layers: readonly Layer[]): Layer | undefined {
  const largest = layers.toSorted((a, b) => b.size - a.size);
  // A single outline is no map, so a layer with too many countries is preferred, and can then be cut down.
  return largest.find(({ size }) => size > 1 && size <= MAX_COUNTRIES) ?? largest[0];
}

function chosenOf(layers: readonly Layer[], wanted: string | undefined, notes: ImportNote[]): Layer {
  const names = layers.map(({ name }) => name);
  if (wanted !== undefined && names.some(Boolean)) {
    const layer =
      layers[names.indexOf(wanted)] ?? layers.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (!layer) throw new Unusable('no-such-object', { object: wanted, choices: listOf(names) });
    return layer;
  }
  if (wanted !== undefined) notes.push({ code: 'object-ignored', values: { object: wanted } });
  const layer = likeliestOf(layers);
  if (!layer) throw new Unusable('no-polygons');
  const others = names.filter((name) => name !== layer.name);
  if (others.length > 0)
    notes.push({ code: 'object-chosen', values: { object: layer.name, others: listOf(others) } });
  return layer;
}

function coordinatesIn({ contents, features }: Survey, notes: ImportNote[]): Coordinates {
  if (contents.coordinates) return contents.coordinates;
  const coordinates = coordinatesOf(
    contents,
    features.map(({ polygons }) => polygons),
  );
  if (coordinates !== 'degrees') notes.push({ code: coordinates, values: {} });
  return coordinates;
}

export function mapFileOf(layers: readonly Layer[]): MapFile {
  const objects = layers.filter(({ name, size }) => name && size > 0).map(({ name }) => name);
  let last: { layer: Layer; survey: Survey } | undefined;
  return (options = {}) => {
    const notes: ImportNote[] = [];
    const choices = { ...noChoices(), objects };
    try {
      const layer = chosenOf(layers, options.object, notes);
      choices.object = layer.name || undefined;
      if (last?.layer !== layer) last = { layer, survey: surveyOf(layer.read()) };
      notes.push(...last.survey.contents.notes);
      const places = placesIn(last.survey, options, choices, notes);
      const map = sheetMapOf(places, coordinatesIn(last.survey, notes), DETAIL, notes);
      return { ok: true, map: { ...map, isReal: true }, notes, choices };
    } catch (error) {
      return refusalOf(error, choices);
    }
  };
}
