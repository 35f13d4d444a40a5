import { useId, type ReactNode, type Ref } from 'react';
import { laneLine } from '../../../geometry/lane';
import type { Pair } from '../../../geometry/map';
import { HANDWRITING, INK, type Pencil } from '../../kit/pencils';
import { boundsOf } from '../../kit/sheet/camera';
import { svgPath } from '../../kit/svg-path';
import { HatchPattern } from '../../kit/Swatch';
import { arrowBetween, letteringOf, type Writing } from './lettering';
import type { ArrowLook, CountryLook } from './looks';

interface Props {
  looks: readonly CountryLook[];
  arrows?: readonly ArrowLook[];
  lanes?: readonly Pair[];
  /** About how many pixels wide it will be shown, which sets the weight of the pencil. */
  width: number;
  /** A thumbnail has no writing. */
  isLettered?: boolean;
  /** What a screen reader says; without it the picture is decoration. */
  label?: string;
  ref?: Ref<SVGSVGElement>;
  /** More SVG, in sheet coordinates. */
  children?: ReactNode;
}

function Written({
  at,
  colour,
  children,
}: {
  at: Writing | null;
  colour: string;
  children?: string;
}): ReactNode {
  if (!at || !children) return null;
  return (
    <text
      y={at.y + at.size * 0.27}
      fontSize={at.size}
      fill={colour}
      stroke={INK.land}
      strokeWidth={4}
      paintOrder="stroke"
    >
      {children}
    </text>
  );
}

function Label({ look, pixel }: { look: CountryLook; pixel: number }): ReactNode {
  const { letter, number, name } = letteringOf(look.country, look.armies, pixel);
  const arm = number.size * 0.5;
  return (
    <g transform={`translate(${look.country.centre.join(' ')}) scale(${pixel})`}>
      <g opacity={look.crossedBy ? 0.55 : 1}>
        <Written at={letter} colour={INK.graphite}>
          {look.letter}
        </Written>
        <Written at={number} colour={look.pencil?.colour ?? INK.graphite}>
          {look.armies}
        </Written>
        <Written at={name} colour={INK.faint}>
          {look.country.name}
        </Written>
      </g>
      {look.crossedBy && (
        <path
          d={`M${-arm} ${number.y - arm * 0.7}l${2 * arm} ${1.5 * arm}m0 ${-1.6 * arm}l${-2 * arm} ${1.6 * arm}`}
          stroke={look.crossedBy.colour}
          strokeWidth={3}
        />
      )}
    </g>
  );
}

/** A still picture of a map, in SVG: for the rules, thumbnails and export. */
export function MapPicture(props: Props): ReactNode {
  const { looks, arrows = [], lanes = [], width, isLettered = true, label, ref, children } = props;
  const id = useId();
  const box = boundsOf(
    looks.map((look) => look.country.polygons),
    20,
  );
  const pixel = Math.max(box.width, box.height * 1.3) / width;
  const pencils = new Set(looks.flatMap((look): Pencil[] => (look.pencil ? [look.pencil] : [])));
  const countries = looks.map((look) => look.country);
  return (
    <svg
      ref={ref}
      className="picture"
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      strokeLinecap="round"
      strokeLinejoin="round"
      textAnchor="middle"
      fontFamily={HANDWRITING}
      fontWeight={600}
    >
      {[...pencils].map((pencil) => (
        <HatchPattern
          key={pencil.name}
          id={id + pencil.name}
          pencil={pencil}
          scale={pixel * (isLettered ? 1 : 0.6)}
        />
      ))}
      {looks.map(({ country, letter, pencil, crossedBy, glow }) => {
        const d = svgPath(country.polygons);
        return (
          <g key={letter} fillRule="evenodd">
            <path
              d={d}
              fill={INK[glow ?? 'land']}
              stroke={INK.graphite}
              strokeWidth={pixel * (isLettered ? 2 : 1)}
            />
            {pencil && !crossedBy && <path d={d} fill={`url(#${id}${pencil.name})`} />}
          </g>
        );
      })}
      {lanes.map((lane) => (
        <path
          key={lane.join()}
          d={`M${laneLine(countries, lane, 22 * pixel).join('L')}`}
          fill="none"
          stroke={INK.lane}
          strokeWidth={2 * pixel}
          strokeDasharray={4.5 * pixel}
        />
      ))}
      {isLettered && looks.map((look) => <Label key={look.letter} look={look} pixel={pixel} />)}
      {arrows.map(({ from, to, colour }) => {
        const [start, middle, end] = arrowBetween(looks[from]!.country, looks[to]!.country, pixel);
        const angle = (Math.atan2(end[1] - middle[1], end[0] - middle[0]) * 180) / Math.PI;
        return (
          <g key={`${from} ${to}`} fill="none" stroke={colour} strokeWidth={4 * pixel}>
            <path d={`M${start}Q${middle} ${end}`} />
            <path
              d="M-12-7L0 0L-12 7"
              strokeWidth={4}
              transform={`translate(${end}) rotate(${angle}) scale(${pixel})`}
            />
          </g>
        );
      })}
      {children}
    </svg>
  );
}
