import type { Polygon, Ring } from '../../../map';
import { boxOf, distance, signedArea, type Box } from '../../../plane';
import type { Allowance } from '../allowance';
import { Unusable } from '../../result';
import { MAX_XML_DEPTH } from '../../limits';
import { SVG } from '../../tolerances';
import { closed, isCoordinate } from '../geojson';
import { nested } from '../rings';
import type { XmlElement } from '../xml';
import { lengthOf, linesOf, pathOf, within, type Matrix, type Size } from './outline';
import { stylist, type Style } from './style';

/** An element as it is drawn: within its groups, and within the `use` that copies it. */
export interface Drawn {
  readonly element: XmlElement;
  readonly outer?: Drawn;
}

export interface Shape extends Drawn {
  readonly polygons: Polygon[];
  readonly box: Box;
  readonly area: number;
  /** Its colour as the file writes it, or none if it is only an outline. */
  readonly fill?: string;
  readonly isClipped: boolean;
}

export interface Drawing {
  readonly shapes: Shape[];
  /** What is hidden, or is writing, a picture or an open line. */
  readonly others: XmlElement[];
  /** The part that is shown, where the file says. */
  readonly view?: Box;
}

interface Context {
  readonly outer?: Drawn;
  readonly matrix: Matrix;
  readonly style: Style;
  readonly depth: number;
}

const GROUPS = ['svg', 'g', 'a', 'switch'];
const NOT_SHAPES = ['text', 'flowRoot', 'image'];

function viewBoxOf({ attributes }: XmlElement): (Size & { x: number; y: number }) | undefined {
  const numbers = (attributes.viewBox ?? attributes.viewbox ?? '')
    .trim()
    .split(/[\s,]+/, 4)
    .map(Number);
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** How an inner `svg` or a symbol fits its view into the room that it is given. */
function fitOf(element: XmlElement, user: XmlElement | undefined, page: Size): string {
  const view = viewBoxOf(element);
  if (!view) return '';
  const room = (side: keyof Size): number =>
    lengthOf(user?.attributes[side] ?? element.attributes[side] ?? '100%', page[side]);
  const [across, down] = [room('width') / view.width, room('height') / view.height];
  const scale =
    element.attributes.preserveAspectRatio === 'none' ? `${across} ${down}` : Math.min(across, down);
  const middle = `${-view.x - view.width / 2} ${-view.y - view.height / 2}`;
  return `translate(${room('width') / 2} ${room('height') / 2}) scale(${scale}) translate(${middle})`;
}

function transformOf(element: XmlElement, outer: Drawn | undefined, page: Size): string {
  const { tagName, attributes } = element;
  const styled = /(?:^|;) ?transform:([^;]*)/.exec(attributes.style ?? '')?.[1]?.replace(/px|deg/g, '');
  const own = (styled ?? attributes.transform ?? '').replace(/\s+/g, ' ');
  if (!outer || !['use', 'svg', 'symbol'].includes(tagName)) return own;
  const shift = `translate(${lengthOf(attributes.x, page.width)} ${lengthOf(attributes.y, page.height)})`;
  return `${own} ${shift} ${fitOf(element, outer.element.tagName === 'use' ? outer.element : undefined, page)}`;
}

/** Every shape that the file shows, in the root's coordinates. Definitions count only where they are used. */
export function drawingOf(root: XmlElement, allowance: Allowance): Drawing {
  const styleOf = stylist(root, allowance);
  const byId = new Map(
    root
      .getElementsByTagName('*')
      .reverse()
      .map((one) => [`#${one.attributes.id}`, one]),
  );
  const viewBox = viewBoxOf(root);
  const sideOf = (side: keyof Size): number => lengthOf(root.attributes[side]) || SVG.usualSide;
  const page = viewBox ?? { width: sideOf('width'), height: sideOf('height') };
  const tolerance = Math.max(page.width, page.height) * SVG.curveError;
  const shapes: Shape[] = [];
  const others: XmlElement[] = [];

  const addShape = (element: XmlElement, path: string, { outer, matrix, style }: Context): void => {
    const lines = linesOf(path, matrix, tolerance, allowance);
    if (!lines?.every((line) => line.every((point) => point.every(isCoordinate))))
      throw new Unusable('bad-coordinates', { position: shapes.length + others.length + 1 });
    const isFilled =
      !/^(none|transparent)$/.test(style.fill ?? '') && parseFloat(style['fill-opacity'] ?? '') !== 0;
    const isLoop = (line: Ring): boolean => distance(line[0]!, line.at(-1)!) <= tolerance * SVG.closingGap;
    const loops = lines.filter((line) => line.length > 2 && (isFilled || isLoop(line))).map(closed);
    // A net of borders has a few loops too, round its enclaves.
    const rings = isFilled || loops.length * 2 >= lines.length ? loops : [];
    const rule = style['fill-rule'] === 'evenodd' || !isFilled ? 'evenodd' : 'nonzero';
    const polygons = nested(rings, rule, allowance.steps);
    const area = polygons.reduce((sum, [outline]) => sum + Math.abs(signedArea(outline!)), 0);
    if (area === 0 || /^(hidden|collapse)$/.test(style.visibility ?? '')) return void others.push(element);
    const isClipped = style['clip-path']?.startsWith('url') ?? false;
    shapes.push({
      element,
      outer,
      polygons,
      box: boxOf(rings.flat()),
      area,
      fill: isFilled ? (style.fill ?? 'black') : undefined,
      isClipped,
    });
  };

  const visit = (element: XmlElement, { outer, ...around }: Context): void => {
    const { tagName, attributes } = element;
    allowance.elements(1);
    if (around.depth > MAX_XML_DEPTH) throw new Unusable('too-complex');
    for (const name in attributes) allowance.steps(name.length + attributes[name]!.length);
    const path = pathOf(element, page);
    const isGroup = GROUPS.includes(tagName) || (tagName === 'symbol' && outer?.element.tagName === 'use');
    if (NOT_SHAPES.includes(tagName)) others.push(element);
    if (path === null && !isGroup && tagName !== 'use') return;
    const style = { ...around.style, ...styleOf(element) };
    if (style.display === 'none' || parseFloat(style.opacity ?? '') === 0) return void others.push(element);
    const transform = transformOf(element, outer, page);
    // The library's search for a closing bracket can take the square of the length.
    allowance.steps(transform.length * (2 + transform.length / 20));
    const matrix = within(around.matrix, transform);
    if (path !== null) return addShape(element, path, { outer, matrix, style, depth: around.depth });
    const inner = { outer: { element, outer }, matrix, style, depth: around.depth + 1 };
    const copied = tagName === 'use' && byId.get(attributes.href ?? attributes['xlink:href'] ?? '');
    if (copied) visit(copied, inner);
    else if (isGroup) for (const child of element.children) visit(child, inner);
    else others.push(element);
  };
  visit(root, { matrix: [1, 0, 0, 1, 0, 0], style: {}, depth: 0 });
  const view = viewBox && {
    left: viewBox.x,
    top: viewBox.y,
    right: viewBox.x + viewBox.width,
    bottom: viewBox.y + viewBox.height,
  };
  return { shapes, others, view };
}
