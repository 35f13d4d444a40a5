import { memo, type ReactNode } from 'react';
import { FADED_OPACITY, INK } from '../../kit/pencils';
import { hatching } from '../../kit/sheet/hatching';
import { canvasOf, Shape } from '../../kit/sheet/konva';
import type { CountryLook } from './looks';
import { pathOf } from './outlines';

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
        const path = pathOf(canvas, country.polygons, pixel);
        canvas.fillStyle = INK[glow ?? 'land'];
        canvas.fill(path, 'evenodd');
        if (!pencil) return;
        if (crossedBy) canvas.globalAlpha *= FADED_OPACITY;
        // A team's wash would turn the highlighter to mud.
        canvas.fillStyle = hatching(canvas, glow ? { ...pencil, family: undefined } : pencil, pixel);
        canvas.fill(path, 'evenodd');
      }}
    />
  );
});
