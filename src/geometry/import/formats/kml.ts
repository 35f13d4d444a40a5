import { kmlGen } from '@tmcw/togeojson';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Geometry } from 'geojson';
import { countOf, type Allowance } from './allowance';
import { Unusable, type ImportNote } from '../result';
import { MAX_DESCRIPTION_LENGTH } from '../limits';
import { polygonsIn } from './geojson';
import { layerOf, type Feature, type Layer } from './layer';
import { XmlElement } from './xml';

const LINES = ['LineString', 'LinearRing'];
const POSITION = /^[-+.\deE]+,[-+.\deE]+(,[^,]*)?,?$/;
/** A row of two cells. ArcGIS and others write a feature's fields as a table in its description. */
const ROW = /<t[dh][^<>]*>([^<>]+)<\/t[dh]>\s*<td[^<>]*>([^<>]*)<\/td>\s*<\/tr>/gi;

const unescaped = (html: string): string =>
  html.includes('&') ? DomUtils.textContent(parseDocument(html)) : html;

function tableIn(description = ''): Record<string, string> {
  const rows = [...description.slice(0, MAX_DESCRIPTION_LENGTH).matchAll(ROW)];
  return Object.fromEntries(rows.map(([, field, value]) => [field!.trim(), unescaped(value!)]));
}

/** togeojson skips a position that it cannot read, such as one with a space after its comma, and says nothing. */
function checkedRing(ring: XmlElement, position: number, allowance: Allowance): XmlElement {
  const coordinates = new XmlElement('coordinates');
  const text = ring.child('coordinates')?.textContent ?? '';
  allowance.points(countOf(/,[^,\s]*,?/g, text));
  allowance.values(countOf(/\s+/g, text));
  coordinates.textContent = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ , ?|, /g, ',');
  const positions = coordinates.textContent.split(' ');
  const isSound = (one: string): boolean =>
    POSITION.test(one) && !one.split(',', 2).map(Number).includes(NaN);
  if (coordinates.textContent && !positions.every(isSound))
    throw new Unusable('bad-coordinates', { position });
  return new XmlElement('LinearRing', {}, [coordinates]);
}

/** The rings of each polygon and line, however deep in MultiGeometry. */
function outlinesIn({ children }: XmlElement): { isLine: boolean; rings: XmlElement[] }[] {
  return children.flatMap((child) => {
    if (child.tagName === 'MultiGeometry') return outlinesIn(child);
    if (LINES.includes(child.tagName)) return [{ isLine: true, rings: [child] }];
    if (child.tagName !== 'Polygon') return [];
    const rings = ['outerBoundaryIs', 'innerBoundaryIs'].flatMap((side) =>
      child.children.filter(({ tagName }) => tagName === side).flatMap((boundary) => boundary.children),
    );
    return [{ isLine: false, rings }];
  });
}

/** People draw areas with the tool for paths too, so a line that ends where it began is one, unless there are polygons. */
function areasOf(geometry: Geometry | null): Geometry[] {
  const members = geometry?.type === 'GeometryCollection' ? geometry.geometries : geometry ? [geometry] : [];
  const polygons = members.filter(({ type }) => type === 'Polygon');
  if (polygons.length > 0) return polygons;
  return members.flatMap((line): Geometry[] => {
    if (line.type !== 'LineString') return [];
    const [first, last] = [line.coordinates[0]!, line.coordinates.at(-1)!];
    const isLoop = first[0] === last[0] && first[1] === last[1];
    return isLoop ? [{ type: 'Polygon', coordinates: [line.coordinates] }] : [];
  });
}

function featureOf(placemark: XmlElement, folder: unknown, position: number, allowance: Allowance): Feature {
  const outlines = outlinesIn(placemark).map(({ isLine, rings }) => {
    const checked = rings.map((ring) => checkedRing(ring, position, allowance));
    return isLine ? checked[0]! : new XmlElement('Polygon', {}, checked);
  });
  // Only these are handed over, so that styles do not become fields, and links are never looked at.
  const facts = placemark.children.filter(({ tagName }) => tagName === 'name' || tagName === 'ExtendedData');
  const bare = new XmlElement('Placemark', placemark.attributes, [...facts, ...outlines]);
  const [feature] = kmlGen(new XmlElement('', {}, [bare]) as unknown as Document);
  const description = placemark.child('description')?.textContent;
  const described = description?.includes('<') ? tableIn(description) : { description };
  allowance.cells(countOf(/&|<\/tr>/gi, description?.slice(0, MAX_DESCRIPTION_LENGTH) ?? ''));
  const areas = { geometries: areasOf(feature!.geometry) };
  return {
    id: feature!.id,
    properties: { ...described, ...feature!.properties, folder },
    polygons: polygonsIn(areas, position, () => undefined),
  };
}

export function kmlLayer(root: XmlElement, allowance: Allowance, notes: ImportNote[]): Layer {
  const features: Feature[] = [];
  let links = 0;
  const visit = (element: XmlElement, folder?: string): void => {
    if (element.tagName === 'NetworkLink') links++;
    else if (element.tagName === 'Placemark') {
      allowance.elements(4);
      features.push(featureOf(element, folder, features.length + 1, allowance));
    } else {
      const name = /^(Folder|Document)$/.test(element.tagName)
        ? element.child('name')?.textContent
        : undefined;
      for (const child of element.children) visit(child, name ?? folder);
    }
  };
  visit(root);
  if (links > 0 && features.length === 0) throw new Unusable('only-links');
  if (links > 0) notes.push({ code: 'links', values: { total: links } });
  return layerOf({ features, notes, hasElementIds: true });
}
