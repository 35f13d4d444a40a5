import { HATCH_OPACITY, HATCH_TILE, washOf, type Pencil } from '../pencils';

const patterns = new Map<string, CanvasPattern>();

function patternOf(context: CanvasRenderingContext2D, pencil: Pencil, size: number): CanvasPattern {
  const tile = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = tile.getContext('2d')!;
  pen.scale(size / HATCH_TILE, size / HATCH_TILE);
  const wash = washOf(pencil);
  Object.assign(pen, {
    fillStyle: wash.colour,
    strokeStyle: pencil.colour,
    lineWidth: pencil.width,
    lineCap: 'round',
  });
  pen.globalAlpha = wash.opacity;
  pen.fillRect(0, 0, HATCH_TILE, HATCH_TILE);
  pen.globalAlpha = HATCH_OPACITY;
  pen.stroke(new Path2D(pencil.hatch));
  return context.createPattern(tile, 'repeat')!;
}

/** A pencil's hatching that keeps its size and slant on the screen however the sheet is zoomed or turned. */
export function hatching(context: CanvasRenderingContext2D, pencil: Pencil, pixel: number): CanvasPattern {
  const transform = context.getTransform();
  const size = Math.max(1, Math.round(HATCH_TILE * pixel * Math.hypot(transform.a, transform.b)));
  const key = `${pencil.name} ${pencil.family} ${size}`;
  const pattern = patterns.get(key) ?? patternOf(context, pencil, size);
  patterns.set(key, pattern);
  pattern.setTransform(transform.inverse().translate(Math.round(transform.e), Math.round(transform.f)));
  return pattern;
}
