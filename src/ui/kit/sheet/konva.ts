// Konva's core and the few shapes in use weigh half as much as the whole library.
import type { Context } from 'konva/lib/Context';
import 'konva/lib/shapes/Arrow';
import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Ellipse';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Rect';
import 'konva/lib/shapes/Text';

export {
  Arrow,
  Circle,
  Ellipse,
  Group,
  Layer,
  Line,
  Rect,
  Shape,
  Stage,
  Text,
} from 'react-konva/lib/ReactKonvaCore';

/** Konva's wrapper lacks parts of the canvas API, such as fill rules for a Path2D. */
export function canvasOf(context: Context): CanvasRenderingContext2D {
  return context._context;
}
