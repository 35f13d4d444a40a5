import { useRef, useState, type ReactNode } from 'react';
import type { MultiPolygon } from '../../../geometry/map';
import { canvasOf, Shape } from '../../kit/sheet/konva';
import { coastOf, familyOf, FRONT_WIDTH, frontsOf } from './fronts';
import { borderWidthOf, type CountryLook } from './looks';
import { outline, pathOf } from './outlines';
import { linesPath, type Seam } from './seams';

interface Props {
  looks: readonly CountryLook[];
  pixel: number;
}

const paths = new WeakMap<Seam, Path2D>();

function paint(pen: CanvasRenderingContext2D, { looks, pixel }: Props): void {
  pen.lineCap = 'round';
  // Round joins cost more, and at this width look the same.
  Object.assign(pen, { lineWidth: 2 * FRONT_WIDTH * borderWidthOf(looks, pixel), miterLimit: 1.5 });
  for (const { colour, land, seams } of frontsOf(looks)) {
    const inside = new Path2D();
    for (const shape of land) inside.addPath(pathOf(pen, shape, pixel));
    pen.save();
    pen.clip(inside, 'evenodd');
    pen.strokeStyle = colour;
    const lines = new Path2D();
    for (const seam of seams) {
      if (!paths.has(seam)) paths.set(seam, new Path2D(linesPath(seam)));
      lines.addPath(paths.get(seam)!);
      if (seam.loops.length > 0) outline(pen, seam.loops, pixel);
    }
    pen.stroke(lines);
    pen.restore();
  }
}

/** Each side's outline, on the canvas. It is kept as a picture until the view moves or a country changes hands. */
export function Fronts({ looks, pixel }: Props): ReactNode {
  const [picture] = useState(() => document.createElement('canvas'));
  const painted = useRef<{ key: string; coast: MultiPolygon }>(null);
  const families = looks.map(familyOf);
  if (!families.some(Boolean)) return null;
  const coast = coastOf(looks.map(({ country }) => country));
  return (
    <Shape
      sceneFunc={(context) => {
        const canvas = canvasOf(context);
        const { width, height } = canvas.canvas;
        if (width * height === 0) return;
        const transform = canvas.getTransform();
        const key = [transform, width, height, pixel, families].join();
        if (painted.current?.key !== key || painted.current.coast !== coast) {
          const pen = Object.assign(picture, { width, height }).getContext('2d')!;
          pen.setTransform(transform);
          paint(pen, { looks, pixel });
          painted.current = { key, coast };
        }
        canvas.resetTransform();
        canvas.drawImage(picture, 0, 0);
      }}
    />
  );
}
