import { useId, type ReactNode } from 'react';
import { svgPath } from '../../kit/svg-path';
import { FRONT_WIDTH, frontsOf } from './fronts';
import type { CountryLook } from './looks';
import { linesPath } from './seams';

/** Each side's outline, in a still picture whose borders are `pen` wide. */
export function PictureFronts({ looks, pen }: { looks: readonly CountryLook[]; pen: number }): ReactNode {
  const id = useId();
  return frontsOf(looks).map(({ colour, land, seams }, at) => (
    <g key={colour}>
      <clipPath id={id + at}>
        <path d={svgPath(land.flat())} clipRule="evenodd" />
      </clipPath>
      <path
        d={seams.map((seam) => linesPath(seam) + svgPath(seam.loops)).join('')}
        clipPath={`url(#${id + at})`}
        fill="none"
        stroke={colour}
        strokeLinecap="round"
        strokeWidth={2 * FRONT_WIDTH * pen}
      />
    </g>
  ));
}
