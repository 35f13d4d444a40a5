import type { Allowance } from '../allowance';
import { textOf } from '../../fields/table';
import { noteOn, type ImportNote } from '../../result';
import { layerOf, type Layer } from '../layer';
import type { XmlElement } from '../xml';
import { labelOf, titlesOf, type Label } from './labels';
import { groupsOf, namingsOf } from './naming';
import { countriesAmong, sifted } from './scenery';
import { drawingOf, type Shape } from './shapes';

/** What can be chosen as a field, besides the name that was worked out. */
function fieldsOf(element: XmlElement): Record<string, unknown> {
  const { id, class: classes } = element.attributes;
  const data = Object.entries(element.attributes).filter(([name]) => name.startsWith('data-'));
  const titles = Object.entries(titlesOf(element)).filter(([, text]) => text);
  return { id, class: classes, ...Object.fromEntries([...data, ...titles]) };
}

export function svgLayer(root: XmlElement, allowance: Allowance, notes: ImportNote[]): Layer {
  const { shapes, others, view } = drawingOf(root, allowance);
  const labels = new Map<XmlElement, Label>();
  const labelled = (element: XmlElement): Label =>
    labels.get(element) ?? labels.set(element, labelOf(element)).get(element)!;
  for (const shape of shapes)
    allowance.steps(
      20 *
        (groupsOf(shape).length +
          Object.keys(shape.element.attributes).length +
          shape.element.children.length),
    );

  // A layer called "borders" may hold the countries themselves, which then have names.
  const isScenery = (shape: Shape): boolean => {
    const { title, id, isScenery: says } = labelled(shape.element);
    return says || (!title && !id && groupsOf(shape).some(({ element }) => labelled(element).isScenery));
  };
  const candidates = sifted(shapes, (shape) => !isScenery(shape));
  const first = namingsOf(candidates, labelled);
  const named = new Set(candidates.filter((_, at) => first[at]!.name));
  const countries = countriesAmong(candidates, (shape) => named.has(shape), view);
  // With the markers and the sea gone, a group may turn out to hold the whole map.
  const namings = namingsOf(countries, labelled);

  const kept = new Set(countries);
  const leftOut = [...shapes.filter((shape) => !kept.has(shape)).map(({ element }) => element), ...others];
  const titleOf = (element: XmlElement): string =>
    labelled(element).title ??
    (labelled(element).isScenery ? textOf(element.attributes.id) : labelled(element).id) ??
    `<${element.tagName}>`;
  const titles = [...new Set(leftOut.map(titleOf))].map((title) => ({ title }));
  notes.push(
    ...noteOn('scenery', titles).map(({ code, values }) => ({
      code,
      values: { ...values, total: leftOut.length },
    })),
  );
  if (countries.some(({ isClipped }) => isClipped)) notes.push({ code: 'clipped', values: {} });

  const features = countries.map(({ element, polygons }, at) => ({
    properties: { ...fieldsOf(element), ...namings[at] },
    polygons,
  }));
  return layerOf({ features, notes, coordinates: 'y-down', nameField: 'name', hasElementIds: true });
}
