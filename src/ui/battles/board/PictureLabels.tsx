import type { ReactNode } from 'react';
import type { Point } from '../../../geometry/map';
import { INK } from '../../kit/pencils';
import type { Box } from '../../kit/sheet/camera';
import type { Label } from './labels';
import { colourOf, type CountryLook } from './looks';
import { KEY, keyOf } from './picture-key';

interface TextProps {
  /** The middle of the line, or of its left end. */
  at: Point;
  size: number;
  colour?: string;
  anchor?: 'start' | 'middle';
  children: string;
}

/** In sheet units with no transform, so that a PNG can copy it from its attributes. */
function PictureText({ at, size, colour = INK.graphite, anchor = 'middle', children }: TextProps): ReactNode {
  return (
    <text
      x={at[0]}
      y={at[1] + size * 0.27}
      fontSize={size}
      textAnchor={anchor}
      fill={colour}
      stroke={INK.land}
      strokeWidth={size / 6}
      paintOrder="stroke"
    >
      {children}
    </text>
  );
}

interface Props {
  looks: readonly CountryLook[];
  labels: readonly Label[];
  pixel: number;
}

function PictureLabel({ look, label, pixel }: { look: CountryLook; label: Label; pixel: number }): ReactNode {
  const [x, y] = label.at;
  const [width, height] = [label.width * pixel, label.height * pixel];
  const main = label.lines.at(-1)!;
  const arm = main.size * 0.5 * pixel;
  return (
    <>
      {label.isMoved && (
        <rect
          {...{ x: x - width / 2, y: y - height / 2, width, height }}
          rx={6 * pixel}
          fill={INK[look.glow ?? 'land']}
          stroke={colourOf(main, look)}
          strokeWidth={0.8 * pixel}
        />
      )}
      <g opacity={look.crossedBy ? 0.55 : 1}>
        {label.lines.map((line, at) => (
          <PictureText
            key={at}
            at={[x, y + line.y * pixel]}
            size={line.size * pixel}
            colour={colourOf(line, look)}
          >
            {line.text}
          </PictureText>
        ))}
      </g>
      {look.crossedBy && (
        <path
          className="crossing"
          d={`M${x - arm} ${y + main.y * pixel - arm * 0.7}l${2 * arm} ${1.5 * arm}m0 ${-1.6 * arm}l${-2 * arm} ${1.6 * arm}`}
          stroke={look.crossedBy.colour}
          strokeWidth={3 * pixel}
        />
      )}
    </>
  );
}

/** The writing of a still picture, above the leaders of whatever was moved aside. */
export function PictureLabels({ looks, labels, pixel }: Props): ReactNode {
  return (
    <>
      {looks.map(
        ({ letter, country: { centre }, pencil }, at) =>
          labels[at]!.isMoved && (
            <g key={letter} stroke={pencil?.colour ?? INK.graphite}>
              <path d={`M${centre}L${labels[at]!.at}`} strokeWidth={pixel} />
              <path d={`M${centre}h0`} strokeWidth={4 * pixel} />
            </g>
          ),
      )}
      {looks.map((look, at) => (
        <PictureLabel key={look.letter} look={look} label={labels[at]!} pixel={pixel} />
      ))}
    </>
  );
}

/** The key to go below a picture, and the box that holds them both. */
export function keyBelow(picture: Box, { looks, labels, pixel }: Props): [ReactNode, Box] {
  const width = Math.max(KEY.narrowest, picture.width / pixel);
  const { lines, height } = keyOf(looks, labels, width - 2 * KEY.gap);
  if (lines.length === 0) return [null, picture];
  const [left, top] = [picture.x + (picture.width - width * pixel) / 2, picture.y + picture.height];
  return [
    lines.map(({ text, at: [x, y] }, line) => (
      <PictureText
        key={line}
        anchor="start"
        size={KEY.size * pixel}
        at={[left + (x + KEY.gap) * pixel, top + (y + KEY.gap) * pixel]}
      >
        {text}
      </PictureText>
    )),
    { x: left, y: picture.y, width: width * pixel, height: picture.height + (height + 2 * KEY.gap) * pixel },
  ];
}
