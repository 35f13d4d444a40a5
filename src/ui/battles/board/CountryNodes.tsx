import { memo, type ReactNode } from 'react';
import type { MultiPolygon } from '../../../geometry/map';
import { INK } from '../../kit/pencils';
import { hatching } from '../../kit/sheet/hatching';
import { canvasOf, Shape } from '../../kit/sheet/konva';
import { svgPath } from '../../kit/svg-path';
import type { CountryLook } from './looks';

const paths = new WeakMap<MultiPolygon, Path2D>();

export function pathOf(polygons: MultiPolygon): Path2D {
  if (!paths.has(polygons)) paths.set(polygons, new Path2D(svgPath(polygons)));
  return paths.get(polygons)!;
}

interface Props extends CountryLook {
  /** The length of a pixel, in sheet units. */
  pixel: number;
}

export const CountryFill = memo(function CountryFill({
  country,
  pencil,
  crossedBy,
  glow,
  pixel,
}: Props): ReactNode {
  return (
    <Shape
      sceneFunc={(context) => {
        const canvas = canvasOf(context);
        const path = pathOf(country.polygons);
        canvas.fillStyle = INK[glow ?? 'land'];
        canvas.fill(path, 'evenodd');
        if (!pencil || crossedBy) return;
        canvas.fillStyle = hatching(canvas, pencil, pixel);
        canvas.fill(path, 'evenodd');
      }}
    />
  );
});
