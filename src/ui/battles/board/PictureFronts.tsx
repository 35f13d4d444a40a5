import { useId, type ReactNode } from 'react';
import { svgPath } from '../../kit/svg-path';
import { coastOf, FRONT_WIDTH, frontsOf } from './fronts';
import type { CountryLook } from './looks';

/** Each side's outline, in a still picture whose borders are `pen` wide. */
export function PictureFronts({ looks, pen }: { looks: readonly CountryLook[]; pen: number }): ReactNode {
  const id = useId();
  return frontsOf(looks).map(({ colour, land, others }, at) => (
    <g key={colour}>
      <clipPath id={id + at}>
        <path d={svgPath(land.flat())} clipRule="evenodd" />
      </clipPath>
      <path
        d={svgPath([coastOf(looks.map(({ country }) => country)), ...others].flat())}
        clipPath={`url(#${id + at})`}
        fill="none"
        stroke={colour}
        strokeWidth={2 * FRONT_WIDTH * pen}
      />
    </g>
  ));
}
