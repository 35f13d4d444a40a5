import { useId, type ReactNode } from 'react';
import { HATCH_OPACITY, HATCH_TILE, washOf, type Pencil } from './pencils';

interface HatchProps {
  id: string;
  pencil: Pencil;
  scale?: number;
  opacity?: number;
}

export function HatchPattern({ id, pencil, scale = 1, opacity = HATCH_OPACITY }: HatchProps): ReactNode {
  const size = { width: HATCH_TILE, height: HATCH_TILE };
  const wash = washOf(pencil);
  return (
    <pattern id={id} {...size} patternUnits="userSpaceOnUse" patternTransform={`scale(${scale})`}>
      <rect {...size} fill={wash.colour} opacity={wash.opacity} />
      <path
        d={pencil.hatch}
        fill="none"
        stroke={pencil.colour}
        strokeWidth={pencil.width}
        strokeLinecap="round"
        opacity={opacity}
      />
    </pattern>
  );
}

/** A patch of a pencil's hatching: the key to the map. */
export function Swatch({ pencil }: { pencil: Pencil }): ReactNode {
  const id = useId();
  return (
    <svg className="swatch" viewBox="0 0 30 30" aria-hidden>
      <HatchPattern id={id} pencil={pencil} scale={0.75} opacity={0.9} />
      <path
        d="M3 4Q15 1 27 3Q29 15 27 27Q15 29 3 26Q1 15 3 4Z"
        fill={`url(#${id})`}
        stroke={pencil.colour}
        strokeWidth="2"
      />
    </svg>
  );
}
