import { type ReactNode } from 'react';
import { clamp } from '../../../base/arithmetic';
import type { MultiPolygon, Pair, Point } from '../../../geometry/map';
import { distance } from '../../../geometry/plane';
import { INK } from '../../kit/pencils';
import { Arrow, canvasOf, Shape } from '../../kit/sheet/konva';
import { type ArrowLook, type CountryLook } from './looks';
import { outline, pathOf } from './outlines';

interface OutlineProps {
  shapes: readonly MultiPolygon[];
  colour: string;
  width: number;
  pixel: number;
  opacity?: number;
}

export function Outline({ shapes, colour, width, pixel, opacity }: OutlineProps): ReactNode {
  return (
    <Shape
      opacity={opacity}
      sceneFunc={(context) => {
        const canvas = Object.assign(canvasOf(context), {
          strokeStyle: colour,
          lineWidth: width,
          lineJoin: 'round',
        });
        for (const shape of shapes) outline(canvas, shape, pixel);
      }}
    />
  );
}

/** Pixels. A shorter arrow is drawn finer, or it would be all head. */
const FULL_ARROW = 30;

export function Attack({
  line,
  colour,
  isDashed,
  pixel,
}: Omit<ArrowLook, 'from' | 'to'> & { line: [Point, Point, Point]; pixel: number }): ReactNode {
  const weight = clamp(distance(line[0], line[2]) / FULL_ARROW, 0.5 * pixel, pixel);
  return (
    <Arrow
      points={line.flat()}
      tension={0.5}
      stroke={colour}
      fill={colour}
      strokeWidth={(isDashed ? 3 : 4.5) * weight}
      dash={isDashed ? [6 * weight, 7 * weight] : undefined}
      pointerLength={10 * weight}
      pointerWidth={10 * weight}
      lineCap="round"
      lineJoin="round"
      perfectDrawEnabled={false}
    />
  );
}

/** The map as the rules see it: a line for each border, under a veil that lets the shapes step back. */
export function Graph({
  looks,
  pairs,
  pixel,
}: {
  looks: readonly CountryLook[];
  pairs: readonly Pair[];
  pixel: number;
}): ReactNode {
  return (
    <Shape
      name="graph"
      sceneFunc={(context) => {
        const canvas = canvasOf(context);
        const lines = new Path2D(
          pairs.map((pair) => `M${pair.map((end) => looks[end]!.country.centre).join('L')}`).join(''),
        );
        canvas.fillStyle = `${INK.land}70`;
        for (const { country } of looks) canvas.fill(pathOf(canvas, country.polygons, pixel), 'evenodd');
        Object.assign(canvas, { strokeStyle: INK.lane, lineWidth: 2.5 * pixel }).stroke(lines);
        canvas.fillStyle = INK.land;
        for (const { country } of looks) {
          const node = new Path2D();
          node.arc(...country.centre, Math.min(country.radius * 0.7, 30 * pixel), 0, 2 * Math.PI);
          canvas.fill(node);
          canvas.stroke(node);
        }
      }}
    />
  );
}
