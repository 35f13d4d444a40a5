import { likenessOf, NAME_LIKE } from '../../fields/likeness';
import { textOf } from '../../fields/table';
import type { XmlElement } from '../xml';

/** What an element is called. */
export interface Label {
  /** Meant to be read. */
  readonly title?: string;
  /** Meant for programs, though often a name too. */
  readonly id?: string;
  /** It says that it is water, a frame or the like. */
  readonly isScenery: boolean;
}

const TITLES = [
  'title',
  'aria-label',
  'data-name',
  'name',
  'data-title',
  'inkscape:label',
  'serif:id',
  'xlink:title',
];

/** What drawing programs call things that nobody has named. */
const AUTOMATIC =
  /^(svg|g|use|text|image|path|rect(angle)?|poly(gon|line)|circle|ellipse|shape|vector|patch|group|layer|page|artboard|xmlid|svgid|combined.shape|fill|ebene|pfad|gruppe|warstwa|calque|capa|camada|livello|laag|слой|图层|レイヤー)([\s_-]*\d[\d\s_-]*)?$/i;
/** What names a whole layer or a style, and not a place. */
const COLLECTIVE =
  /^(the |all )?(map|karte|mapa|carte|world|land(xx)?|mainland|islands?|insets?|countr(y|ies)|states?|regions?|provinces?|count(y|ies)|districts?|areas?|features|shapes|paths|polygons|outlines?|admin ?\d?|location|active|selected)$/i;
const SCENERY =
  /^(the |\w+ (?=borders|boundaries|lines|labels|points))?(back ?ground|hintergrund|oceans?(xx)?|seas?|water|meer|lakes|seen|rivers?|frames?|rahmen|borders?|boundaries|grenzen|separators?|lines|graticules?|legende?|labels?|texts?|points|markers|cities|compass|scale ?bar|shadow)( ?\d+)?$/i;

/** Illustrator writes "Rhode_Island_1_", and "_x27_" for an apostrophe. */
function spelledOut(id: string): string {
  return id
    .replace(/_x([\dA-F]{2,4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/_\d+_$|_\d{30,}_$|^#/g, '')
    .replaceAll('_', ' ');
}

const saysScenery = (text: string): boolean => SCENERY.test(text.replace(/[-_]/g, ' '));

export const isMeaningful = (text: string): boolean =>
  !AUTOMATIC.test(text) && !COLLECTIVE.test(text) && !saysScenery(text);

export function titlesOf(element: XmlElement): Record<string, string | undefined> {
  const titles = Object.fromEntries(TITLES.map((name) => [name, textOf(element.attributes[name])]));
  return { ...titles, title: textOf(element.child('title')?.textContent) ?? titles.title };
}

export function labelOf(element: XmlElement): Label {
  const titles = Object.values(titlesOf(element)).flatMap((text) => (text ? [text] : []));
  // Inkscape makes up labels such as "#path12". A shape may well be titled "Borders" or "Island".
  const isGroup = element.children.some(({ tagName }) => tagName !== 'title' && tagName !== 'desc');
  const meant = titles.filter(
    (text) => text[0] !== '#' && (isGroup ? isMeaningful(text) : !AUTOMATIC.test(text)),
  );
  const title = meant.find((text) => likenessOf(text) >= NAME_LIKE) ?? meant[0];
  const id = textOf(spelledOut(textOf(element.attributes.id) ?? ''));
  const classes = textOf(element.attributes.class)?.split(' ') ?? [];
  const hints = [id ?? '', ...(isGroup ? titles : []), ...(id && isMeaningful(id) ? [] : classes)];
  return {
    title,
    id: id && isMeaningful(id) ? id : undefined,
    isScenery: title ? /^(back ?ground|ocean|sea|frame)$/i.test(title) : hints.some(saysScenery),
  };
}
