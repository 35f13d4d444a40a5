import type { ReactNode } from 'react';
import { HANDWRITING, INK } from '../../kit/pencils';
import { Line, Text } from '../../kit/sheet/konva';
import { needsUnderline, type Writing } from './lettering';

/** Wide enough for any line that is centred in it. */
const LINE_WIDTH = 2000;

interface Props {
  at: Writing;
  colour: string;
  /** Marks the bottom of what could be misread from another side. */
  isSurrounded?: boolean;
}

/** A line of handwriting on the canvas, with a pale edge that sets it off from the hatching. */
export function Written({ at, colour, isSurrounded }: Props): ReactNode {
  const { text } = at;
  const [reach, foot] = [at.size * (0.06 + 0.2 * text.length), at.y + at.size * 0.42];
  return (
    <>
      <Text
        text={text}
        x={-LINE_WIDTH / 2 - at.size * 0.06}
        y={at.y - at.size / 2}
        width={LINE_WIDTH}
        align="center"
        wrap="none"
        fontSize={at.size}
        fontFamily={HANDWRITING}
        fontStyle="600"
        fill={colour}
        stroke={INK.land}
        strokeWidth={Math.max(3, at.size / 7)}
        lineJoin="round"
        fillAfterStrokeEnabled
        perfectDrawEnabled={false}
      />
      {isSurrounded && needsUnderline(text) && (
        <Line
          name="underline"
          points={[-reach, foot, reach, foot]}
          stroke={colour}
          strokeWidth={Math.max(2, at.size / 12)}
          lineCap="round"
        />
      )}
    </>
  );
}
