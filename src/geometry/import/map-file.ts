import { MAX_COUNTRIES } from '../map';
import { allowanceFor } from './allowance';
import type { Layer } from './formats/layer';
import { layersIn } from './formats/open';
import { placesIn, surveyOf, type Survey } from './places';
import { coordinatesOf, type Coordinates } from './projection';
import { listOf, Unusable, type Choices, type ImportNote, type ImportOptions, type Place } from './result';
import { MAX_IMPORT_BYTES } from './tolerances';

/** Finds the countries of an opened file, as often as the options change. */
export type PlaceFinder = (
  options: ImportOptions,
  choices: Choices,
  notes: ImportNote[],
) => { places: Place[]; coordinates: Coordinates };

/** The finest division that fits on a sheet: countries rather than land, states rather than counties. */
function likeliestOf(layers: readonly Layer[]): Layer | undefined {
  const largest = layers.toSorted((a, b) => b.size - a.size);
  // A single outline is no map, so a layer with too many countries is preferred, and can then be cut down.
  return largest.find(({ size }) => size > 1 && size <= MAX_COUNTRIES) ?? largest[0];
}

function chosenOf(layers: readonly Layer[], wanted: string | undefined, notes: ImportNote[]): Layer {
  const names = layers.map(({ name }) => name);
  if (wanted !== undefined && names.some(Boolean)) {
    const layer = layers[names.indexOf(wanted)] ?? layers.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (!layer) throw new Unusable('no-such-object', { object: wanted, choices: listOf(names) });
    return layer;
  }
  if (wanted !== undefined) notes.push({ code: 'object-ignored', values: { object: wanted } });
  const layer = likeliestOf(layers);
  if (!layer) throw new Unusable('no-polygons');
  const others = names.filter((name) => name !== layer.name);
  if (others.length > 0) notes.push({ code: 'object-chosen', values: { object: layer.name, others: listOf(others) } });
  return layer;
}

export async function placeFinderFor(bytes: Uint8Array): Promise<PlaceFinder> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Unusable('too-large', { limit: MAX_IMPORT_BYTES / 1e6 });
  return finderAmong(await layersIn(bytes, allowanceFor(bytes.length)));
}

function finderAmong(layers: readonly Layer[]): PlaceFinder {
  let last: { layer: Layer; survey: Survey } | undefined;
  return (options, choices, notes) => {
    choices.objects = layers.filter(({ name, size }) => name && size > 0).map(({ name }) => name);
    const layer = chosenOf(layers, options.object, notes);
    choices.object = layer.name || undefined;
    if (last?.layer !== layer) last = { layer, survey: surveyOf(layer.read()) };
    const { contents } = last.survey;
    notes.push(...contents.notes);
    const places = placesIn(last.survey, options, choices, notes);
    if (contents.coordinates) return { places, coordinates: contents.coordinates };
    const shapes = last.survey.features.map(({ polygons }) => polygons);
    const coordinates = coordinatesOf({ crs: contents.crs }, shapes);
    if (coordinates !== 'degrees') notes.push({ code: coordinates, values: {} });
    return { places, coordinates };
  };
}
