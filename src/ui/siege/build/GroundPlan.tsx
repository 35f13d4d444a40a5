import type { ReactNode } from 'react';
import { FOOTPRINTS, type Castle, type Placement } from '../../../game/siege/building';
import { COLUMNS, ROWS } from '../../../game/siege/field';
import type { Site } from './site';

interface Props {
  site: Site;
  /** The piece in hand. */
  held: Castle[number] | null;
  spots: readonly Placement[];
  /** Lanes, or null without the volcano. */
  open: readonly number[] | null;
}

const GRID = [
  ...Array.from({ length: COLUMNS + 1 }, (_, column) => `M${column} 0V${ROWS}`),
  ...Array.from({ length: ROWS + 1 }, (_, row) => `M0 ${row}H${COLUMNS}`),
].join('');

function Footprint({ kind, column, row, lie }: Castle[number]): ReactNode {
  const [width, height] = FOOTPRINTS[kind][lie]!;
  return kind === 'figure' ? (
    <circle className="sb-figure" cx={column + 0.5} cy={row + 0.5} r={0.4} />
  ) : (
    <rect className="sb-wall" x={column} y={row} width={width} height={height} />
  );
}

/** The base from above with the enemy at the top, where no wall hides anything. */
export function GroundPlan({ site, held, spots, open }: Props): ReactNode {
  return (
    <svg className="sb-plan" viewBox={`-0.1 -0.1 ${COLUMNS + 0.2} ${ROWS + 0.2}`} aria-hidden>
      {open?.map((lane) => (
        <rect key={lane} className="sb-lane" x={lane} width={1} height={ROWS} />
      ))}
      <path className="sb-grid" d={GRID} />
      {site.castle.map((step, index) => (
        <Footprint key={index} {...step} />
      ))}
      {spots.map(({ column, row }) => (
        <circle key={`${column} ${row}`} className="sb-spot" cx={column + 0.5} cy={row + 0.5} r={0.2} />
      ))}
      {held && (
        <g className="sb-held">
          <Footprint {...held} />
        </g>
      )}
    </svg>
  );
}
