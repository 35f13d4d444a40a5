import { holds, middleOf } from '../../../boxes';
import { boxesMeet, boxOf, polygonContains, type Box } from '../../../plane';
import { MAX_COUNTRIES } from '../../../map';
import { SVG } from '../../tolerances';
import type { Shape } from './shapes';

type IsNamed = (shape: Shape) => boolean;

const areaOf = (shapes: readonly Shape[]): number => shapes.reduce((sum, { area }) => sum + area, 0);
const boxArea = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);
const isRound = ({ element }: Shape): boolean => /^(circle|ellipse)$/.test(element.tagName);

/** Leaves out what fails the test, unless that is everything. */
export function sifted(shapes: readonly Shape[], test: (shape: Shape) => unknown): readonly Shape[] {
  const kept = shapes.filter(test);
  return kept.length > 0 ? kept : shapes;
}

/** A plain shape round nearly all the others is the sea or a frame. With a name, it must also fill the page. */
function withoutBackgrounds(shapes: readonly Shape[], isNamed: IsNamed, view?: Box): readonly Shape[] {
  const largest = shapes.toSorted((a, b) => b.area - a.area).slice(0, SVG.backgrounds);
  const backgrounds = largest.filter((shape) => {
    if (shape.area < boxArea(shape.box) * SVG.plainShare) return false;
    const held = shapes.filter((other) => other !== shape && holds(shape.box, boxOf([middleOf(other.box)])));
    if (held.length < 2 || held.length < (shapes.length - 1) * SVG.mostShare) return false;
    return (
      !isNamed(shape) || (held.length > 2 && view && boxArea(shape.box) >= boxArea(view) * SVG.pageShare)
    );
  });
  return sifted(shapes, (shape) => !backgrounds.includes(shape));
}

/** Where the countries have names, a shape without one is water, a letter or a key, unless it looks like them and lies apart. */
function withoutStrays(shapes: readonly Shape[], isNamed: IsNamed): readonly Shape[] {
  const named = shapes.filter(isNamed);
  if (named.length < 2 || areaOf(named) < areaOf(shapes) / 2) return shapes;
  const usual = named.map(({ area }) => area).sort((a, b) => a - b)[named.length >> 1]!;
  const isDrawnFreely = named.some(({ element }) => element.tagName !== 'rect');
  const fills = new Set(named.map(({ fill }) => fill));
  const large = shapes.filter(
    (shape) =>
      !isNamed(shape) &&
      fills.has(shape.fill) &&
      shape.area >= usual * SVG.strayShare &&
      !(isDrawnFreely && shape.element.tagName === 'rect'),
  );
  const liesApart = ({ box }: Shape): boolean =>
    !named.some(
      (other) => holds(other.box, box) && other.polygons.some((one) => polygonContains(one, middleOf(box))),
    );
  const kept = new Set(large.length > MAX_COUNTRIES ? large : large.filter(liesApart));
  return shapes.filter((shape) => isNamed(shape) || kept.has(shape));
}

/** The shapes that are countries, going by how they are drawn. */
export function countriesAmong(all: readonly Shape[], isNamed: IsNamed, view?: Box): readonly Shape[] {
  // Some files state a view that has nothing to do with their drawing.
  const inView = all.filter(({ box }) => !view || boxesMeet(box, view));
  let shapes = withoutBackgrounds(inView.length * 2 > all.length ? inView : all, isNamed, view);
  if (areaOf(shapes.filter(isRound)) < areaOf(shapes) / 2)
    shapes = sifted(shapes, (shape) => !isRound(shape));
  const filled = shapes.filter(({ fill }) => fill);
  const isOutlineMap = areaOf(filled) < areaOf(shapes) * SVG.filledShare;
  if (!isOutlineMap) shapes = sifted(shapes, (shape) => shape.fill ?? isNamed(shape));
  return withoutStrays(shapes, isNamed);
}
