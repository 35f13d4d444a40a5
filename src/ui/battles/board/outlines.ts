import type { MultiPolygon, Point } from '../../../geometry/map';
import { boxesMeet, boxOf, type Box } from '../../../geometry/plane';
import { svgPath } from '../../kit/svg-path';

/** Pixels. A smaller islet is all outline, and looks no different as a dot. */
const DOT = 4;
/** With more islets than this left in sight, dots are up to twice as large. */
const CROWD = 400;
/** Pixels. A broader pen marks a whole shore or territory, and its dots would only run together. */
const FINE_PEN = 3;
/** Pixels beyond the canvas from which a pen could reach it. */
const OVERSPILL = 10;
/** A shape with no more parts than this is drawn whole: one country, and the coast of them all. */
const FEW_PARTS = { fine: 60, broad: 1000 };

interface Sight {
  readonly path: Path2D;
  readonly dots: readonly Box[];
}

const wholes = new WeakMap<MultiPolygon, Sight>();
const crowds = new WeakMap<MultiPolygon, { boxes: Box[]; key: string; sight: Sight }>();

const spanOf = ({ left, top, right, bottom }: Box): number => Math.max(right - left, bottom - top);

function viewOf(canvas: CanvasRenderingContext2D): Box {
  const back = canvas.getTransform().inverse();
  const { width, height } = canvas.canvas;
  const corners = [new DOMPoint(0, 0), new DOMPoint(width, height)].map((at) => back.transformPoint(at));
  return boxOf(corners.map(({ x, y }): Point => [x, y]));
}

/** A path of thousands of islets takes a second to stroke, so those out of sight are left out, and the least are dots. */
function sightOf(
  canvas: CanvasRenderingContext2D,
  polygons: MultiPolygon,
  pixel: number,
  few: number,
): Sight {
  if (polygons.length <= few) {
    if (!wholes.has(polygons)) wholes.set(polygons, { path: new Path2D(svgPath(polygons)), dots: [] });
    return wholes.get(polygons)!;
  }
  const view = viewOf(canvas);
  const key = JSON.stringify([view, pixel]);
  const known = crowds.get(polygons);
  if (known?.key === key) return known.sight;
  const boxes = known?.boxes ?? polygons.map(([outline]) => boxOf(outline!));
  const seen = [...boxes.keys()].filter((part) => boxesMeet(boxes[part]!, view, OVERSPILL * pixel));
  const pixelsOf = (part: number): number => spanOf(boxes[part]!) / pixel;
  const dot = seen.filter((part) => pixelsOf(part) >= DOT).length > CROWD ? 2 * DOT : DOT;
  const sight = {
    path: new Path2D(svgPath(seen.filter((part) => pixelsOf(part) >= dot).map((part) => polygons[part]!))),
    dots: seen.filter((part) => pixelsOf(part) < dot).map((part) => boxes[part]!),
  };
  crowds.set(polygons, { boxes, key, sight });
  return sight;
}

/** What there is to fill of a shape, by the even-odd rule. */
export function pathOf(canvas: CanvasRenderingContext2D, polygons: MultiPolygon, pixel: number): Path2D {
  return sightOf(canvas, polygons, pixel, FEW_PARTS.fine).path;
}

/** Outlines a shape with the canvas's pen. */
export function outline(canvas: CanvasRenderingContext2D, polygons: MultiPolygon, pixel: number): void {
  const pen = canvas.lineWidth;
  const isFine = pen <= FINE_PEN * pixel;
  const { path, dots } = sightOf(canvas, polygons, pixel, isFine ? FEW_PARTS.fine : FEW_PARTS.broad);
  canvas.stroke(path);
  canvas.fillStyle = canvas.strokeStyle;
  for (const { left, top, right, bottom } of isFine ? dots : [])
    canvas.fillRect(left - pen / 4, top - pen / 4, right - left + pen / 2, bottom - top + pen / 2);
}
