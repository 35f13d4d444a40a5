import { useId, type ReactNode, type Ref } from 'react';
import { laneLine } from '../../../geometry/lane';
import type { Pair, Point } from '../../../geometry/map';
import { FADED_OPACITY, HANDWRITING, INK, type Pencil } from '../../kit/pencils';
import { boundsOf, type Box } from '../../kit/sheet/camera';
import { svgPath } from '../../kit/svg-path';
import { HatchPattern } from '../../kit/Swatch';
import { arrowBetween } from './label-lines';
import type { Label } from './labels';
import { borderWidthOf, type ArrowLook, type CountryLook } from './looks';
import { PictureFronts } from './PictureFronts';
import { keyBelow, PictureLabels } from './PictureLabels';
import { useLabels } from './use-labels';

interface Props {
  looks: readonly CountryLook[];
  arrows?: readonly ArrowLook[];
  lanes?: readonly Pair[];
  /** About how many pixels wide it will be shown, which sets the weight of the pencil. */
  width: number;
  /** A thumbnail has no writing. */
  isLettered?: boolean;
  /** Water is tinted along the shore, so that a lake is not taken for a country. */
  hasCoast?: boolean;
  /** It lists the names that do not fit their countries. */
  hasKey?: boolean;
  /** What a screen reader says; without it the picture is decoration. */
  label?: string;
  ref?: Ref<SVGSVGElement>;
  /** More SVG, in sheet coordinates. */
  children?: ReactNode;
}

/** Pixels by which the picture may grow for writing at sea. */
const SPARE = 150;

/** The land, and whatever writing was moved beyond it. */
function boundsWith(land: Box, labels: readonly Label[], pixel: number): Box {
  const corners = labels.flatMap(({ at: [x, y], width, height }) =>
    [-0.55, 0.55].map((side): Point => [x + side * width * pixel, y + side * height * pixel]),
  );
  return boundsOf([[[[[land.x, land.y], [land.x + land.width, land.y + land.height], ...corners]]]], 0);
}

/** A still picture of a map, in SVG: for the rules, thumbnails and export. */
export function MapPicture(props: Props): ReactNode {
  const { looks, arrows = [], lanes = [], width, isLettered = true, hasCoast, hasKey } = props;
  const { label, ref, children } = props;
  const id = useId();
  const land = boundsOf(
    looks.map((look) => look.country.polygons),
    20,
  );
  const pixel = Math.max(land.width, land.height * 1.3) / width;
  const reader = { pixel, rotation: 0 };
  const screen = { width: land.width / pixel + SPARE, height: land.height / pixel + SPARE };
  const labels = useLabels(isLettered ? looks : [], { ...reader, screen });
  const pen = isLettered ? borderWidthOf(looks, pixel) : pixel;
  const drawn = boundsWith(land, labels, pixel);
  const [key, box] = hasKey ? keyBelow(drawn, { looks, labels, pixel }) : [null, drawn];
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
      {hasCoast && (
        <path
          d={svgPath(countries.flatMap(({ polygons }) => polygons))}
          fill="none"
          stroke={INK.sea}
          strokeWidth={12 * pixel}
          opacity={0.55}
        />
      )}
      {looks.map(({ country, letter, pencil, crossedBy, glow }) => {
        const d = svgPath(country.polygons);
        return (
          <g key={letter} fillRule="evenodd">
            <path d={d} fill={INK[glow ?? 'land']} stroke={INK.graphite} strokeWidth={pen} />
            {pencil && (
              <path d={d} fill={`url(#${id}${pencil.name})`} opacity={crossedBy ? FADED_OPACITY : 1} />
            )}
          </g>
        );
      })}
      <PictureFronts looks={looks} pen={isLettered ? pen : 0.7 * pen} />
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
      {arrows.map(({ from, to, colour }) => {
        const [start, middle, end] = arrowBetween(labels[from]!, labels[to]!, reader);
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
      {isLettered && <PictureLabels looks={looks} labels={labels} pixel={pixel} />}
      {key}
      {children}
    </svg>
  );
}
