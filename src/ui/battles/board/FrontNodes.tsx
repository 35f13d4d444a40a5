import type { ReactNode } from 'react';
import { canvasOf, Shape } from '../../kit/sheet/konva';
import { coastOf, FRONT_WIDTH, frontsOf } from './fronts';
import { borderWidthOf, type CountryLook } from './looks';
import { outline, pathOf } from './outlines';

/** Each side's outline, on the canvas. */
export function Fronts({ looks, pixel }: { looks: readonly CountryLook[]; pixel: number }): ReactNode {
  const lineWidth = 2 * FRONT_WIDTH * borderWidthOf(looks, pixel);
  return frontsOf(looks).map(({ colour, land, others }) => (
    <Shape
      key={colour}
      name="front"
      sceneFunc={(context) => {
        const canvas = Object.assign(canvasOf(context), {
          strokeStyle: colour,
          lineWidth,
          lineJoin: 'round',
        });
        const inside = new Path2D();
        for (const shape of land) inside.addPath(pathOf(canvas, shape, pixel));
        canvas.clip(inside, 'evenodd');
        for (const shape of [coastOf(looks.map(({ country }) => country)), ...others])
          outline(canvas, shape, pixel);
      }}
    />
  ));
}
