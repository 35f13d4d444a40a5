import type { Group as KonvaGroup } from 'konva/lib/Group';
import { memo, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { animate } from '../../kit/motion';
import { INK } from '../../kit/pencils';
import { Circle, Ellipse, Group, Line, Rect } from '../../kit/sheet/konva';
import { leaderOf } from './label-lines';
import type { Label, Reader } from './labels';
import { colourOf, type CountryLook } from './looks';
import { widthOf } from './text-width';
import { Written } from './Written';

interface Props extends CountryLook, Omit<Reader, 'screen'> {
  label: Label;
}

function poseOf({ label: { at }, pixel, rotation }: Props): object {
  return { x: at[0], y: at[1], scaleX: pixel, scaleY: pixel, rotation };
}

/** Ties a moved label to its country. Its pale edge sets it off from the borders and the hatching that it crosses. */
export const Leader = memo(function Leader(props: Props): ReactNode {
  const { country, label, pixel } = props;
  const colour = colourOf({ kind: 'number' }, props);
  const points = leaderOf(label, country.centre, props).flat();
  return (
    <>
      <Line points={points} stroke={INK.land} strokeWidth={3.4 * pixel} />
      <Line name="leader" points={points} stroke={colour} strokeWidth={1.3 * pixel} />
      <Circle x={country.centre[0]} y={country.centre[1]} radius={2 * pixel} fill={colour} />
    </>
  );
});

/** A label's frame, ring and sign of danger. They lie beneath all the writing, so they hide no neighbour's number. */
export const LabelMarks = memo(function LabelMarks(props: Props): ReactNode {
  const { label, glow, ring, isInDanger } = props;
  const { text, size, y } = label.lines.at(-1)!;
  const half = (widthOf(text) * size) / 2;
  const { width, height, isMoved } = label;
  const ringed = { stroke: ring, strokeWidth: Math.max(1.8, size / 14), dash: [size / 5, size / 6] };
  return (
    <Group {...poseOf(props)}>
      {isMoved && (
        <Rect
          {...{ x: -width / 2, y: -height / 2, width, height }}
          cornerRadius={6}
          fill={INK[glow ?? 'land']}
          {...(ring ? ringed : { stroke: colourOf({ kind: 'number' }, props), strokeWidth: 0.8 })}
          perfectDrawEnabled={false}
        />
      )}
      {ring && !isMoved && (
        <Ellipse
          y={y}
          radiusX={Math.max(half + size * 0.3, size * 0.62)}
          radiusY={size * 0.53}
          fill={`${INK.land}b0`}
          {...ringed}
          lineCap="round"
          perfectDrawEnabled={false}
        />
      )}
      {isInDanger && (
        <Group name="danger" x={half + size * 0.36} y={y - size * 0.12} scaleX={size / 36} scaleY={size / 36}>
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
    </Group>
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

export const CountryLabel = memo(function CountryLabel(props: Props & { isSurrounded: boolean }): ReactNode {
  const { label, armies, crossedBy, isSurrounded } = props;
  const main = label.lines.at(-1)!;
  const { size, y } = main;
  const stamp = useStamp(Number(armies !== '' && armies !== '?') + Number(crossedBy !== null));
  const [arm, rise] = [Math.min(size * 0.55, label.width / 2), size * 0.36];
  const stroke = { strokeWidth: Math.max(1.6, size / 11), lineCap: 'round', tension: 0.5, y } as const;
  return (
    <Group {...poseOf(props)}>
      <Group ref={stamp} name="stamp">
        <Group opacity={crossedBy ? 0.5 : 1}>
          {label.lines.map((line, at) => (
            <Written
              key={at}
              at={line}
              colour={colourOf(line, props)}
              isSurrounded={isSurrounded && line === main}
            />
          ))}
        </Group>
        {crossedBy && (
          <>
            <Line {...stroke} stroke={crossedBy.colour} points={[-arm, -rise, 0, -1, arm, rise * 1.1]} />
            <Line {...stroke} stroke={crossedBy.colour} points={[arm * 0.9, -rise * 1.1, 0, 1, -arm, rise]} />
          </>
        )}
      </Group>
    </Group>
  );
});
