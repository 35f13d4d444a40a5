import type { Group as KonvaGroup } from 'konva/lib/Group';
import { memo, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { MultiPolygon } from '../../../geometry/map';
import { animate } from '../../kit/motion';
import { INK } from '../../kit/pencils';
import { hatching } from '../../kit/sheet/hatching';
import { canvasOf, Circle, Group, Line, Shape } from '../../kit/sheet/konva';
import { svgPath } from '../../kit/svg-path';
import { letteringOf } from './lettering';
import type { CountryLook } from './looks';
import { Written } from './Written';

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

const STAMP_TIME = 240;

/** Brings a label down on the paper whenever it is newly written or crossed out. */
function useStamp(marks: number): RefObject<KonvaGroup | null> {
  const group = useRef<KonvaGroup>(null);
  const last = useRef(marks);
  useLayoutEffect(() => {
    const isNew = marks > last.current;
    last.current = marks;
    if (!isNew) return;
    const scale = (share: number): void =>
      void group.current?.scale({ x: 1.7 - 0.7 * share, y: 1.7 - 0.7 * share });
    const stop = animate(STAMP_TIME, scale);
    return () => {
      stop();
      scale(1);
    };
  }, [marks]);
  return group;
}

export const CountryLabel = memo(function CountryLabel(
  props: Props & { rotation: number; isSurrounded: boolean },
): ReactNode {
  const { country, letter, armies, pencil, crossedBy, ring, isInDanger, pixel, rotation, isSurrounded } =
    props;
  const lettering = letteringOf(country, armies, pixel);
  const { size, y } = lettering.number;
  const stamp = useStamp(Number(armies !== '' && armies !== '?') + Number(crossedBy !== null));
  const arm = size * 0.55;
  const stroke = { strokeWidth: Math.max(2, size / 11), lineCap: 'round', tension: 0.5, y } as const;
  return (
    <Group x={country.centre[0]} y={country.centre[1]} scaleX={pixel} scaleY={pixel} rotation={rotation}>
      <Group ref={stamp} name="stamp">
        {ring && (
          <Circle
            radius={size * 0.9}
            fill={`${INK.land}b0`}
            stroke={ring}
            strokeWidth={stroke.strokeWidth * 0.8}
            dash={[size / 5, size / 6]}
            lineCap="round"
            perfectDrawEnabled={false}
          />
        )}
        <Group opacity={crossedBy ? 0.5 : 1}>
          <Written
            at={lettering.letter}
            colour={INK.graphite}
            text={letter}
            isSurrounded={isSurrounded && !armies}
          />
          <Written
            at={lettering.number}
            colour={pencil?.colour ?? INK.graphite}
            text={armies}
            isSurrounded={isSurrounded}
          />
          <Written at={lettering.name} colour={INK.faint} text={country.name} />
        </Group>
        {isInDanger && (
          <Group name="danger" x={size * 0.62} y={-size * 0.55} scaleX={size / 36} scaleY={size / 36}>
            <Line
              points={[0, -12, 12, 9, -12, 9]}
              closed
              fill={INK.highlighter}
              stroke={INK.graphite}
              strokeWidth={2}
              lineJoin="round"
            />
            <Line
              points={[0, -4, 0, 6]}
              dash={[5, 4.5]}
              stroke={INK.graphite}
              strokeWidth={2.4}
              lineCap="round"
            />
          </Group>
        )}
        {crossedBy && (
          <>
            <Line {...stroke} stroke={crossedBy.colour} points={[-arm, -arm * 0.65, 0, -1, arm, arm * 0.8]} />
            <Line
              {...stroke}
              stroke={crossedBy.colour}
              points={[arm * 0.9, -arm * 0.8, 0, 1, -arm, arm * 0.7]}
            />
          </>
        )}
      </Group>
    </Group>
  );
});
