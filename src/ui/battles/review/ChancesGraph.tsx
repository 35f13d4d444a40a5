import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Judgement } from '../../../ai/battles/coach/judgement';
import type { TurningPoint } from '../../../ai/battles/coach/turning-points';
import { clamp, sum } from '../../../base/arithmetic';
import { INK, type Pencil } from '../../kit/pencils';
import { HatchPattern } from '../../kit/Swatch';

const WIDTH = 320;
const HEIGHT = 110;
/** Room above for the turning points, and below for the line that says what is exact. */
const MARGIN = 22;

interface Props {
  /** One for each side. */
  pencils: readonly Pencil[];
  judgements: readonly (Judgement | undefined)[];
  points: readonly TurningPoint[];
  /** The first, last and present positions, as indexes of states. */
  first: number;
  last: number;
  at: number;
  onGo(at: number): void;
}

/** Each side's share of the win through the game, stacked from the top. */
export function ChancesGraph({ pencils, judgements, points, first, last, at, onGo }: Props): ReactNode {
  const { t } = useTranslation('coach');
  const id = useId();
  const step = WIDTH / (last - first + 1);
  const xOf = (index: number): number => (index - first) * step;
  const known = judgements.flatMap((judgement, index) =>
    judgement && index >= first ? [{ ...judgement, index }] : [],
  );
  const edge = (sides: number): string[] =>
    known.flatMap(({ shares, index }) =>
      [0, step].map((across) => `${xOf(index) + across},${sum(shares.slice(0, sides)) * HEIGHT}`),
    );
  const exactFrom = (known.findLast(({ exact }) => !exact)?.index ?? (known[0]?.index ?? last) - 1) + 1;
  const caption = (from: number, to: number, words: string, dash?: number): ReactNode =>
    to > from && (
      <>
        <path
          d={`M${from} ${HEIGHT + 4}H${to}`}
          stroke={INK.graphite}
          strokeWidth={2}
          strokeDasharray={dash}
        />
        {to - from > 60 && (
          <text x={(from + to) / 2} y={HEIGHT + 19}>
            {words}
          </text>
        )}
      </>
    );
  return (
    <svg
      className="picture chances"
      viewBox={`0 ${-MARGIN} ${WIDTH} ${HEIGHT + 2 * MARGIN}`}
      role="img"
      aria-label={t('review.graph')}
      textAnchor="middle"
      fontSize={17}
      fill={INK.graphite}
      onClick={({ clientX, currentTarget }) => {
        const { x } = new DOMPoint(clientX).matrixTransform(currentTarget.getScreenCTM()!.inverse());
        onGo(clamp(first + Math.floor(x / step), first, last));
      }}
    >
      <rect width={WIDTH} height={HEIGHT} fill={INK.land} stroke={INK.faint} />
      {pencils.map((pencil, side) => (
        <g key={side}>
          <HatchPattern id={id + side} pencil={pencil} scale={0.6} opacity={0.75} />
          <polygon
            points={[...edge(side), ...edge(side + 1).reverse()].join(' ')}
            fill={`url(#${id}${side})`}
          />
          {side > 0 && (
            <polyline points={edge(side).join(' ')} fill="none" stroke={INK.graphite} strokeWidth={1.5} />
          )}
        </g>
      ))}
      {caption(0, xOf(exactFrom), t('review.estimated'), 3)}
      {caption(xOf(exactFrom), WIDTH, t('review.exact'))}
      {at >= first && (
        <rect
          x={xOf(at)}
          width={step}
          height={HEIGHT}
          fill={INK.highlighter}
          fillOpacity={0.7}
          stroke={INK.graphite}
        />
      )}
      {points.map(({ move }, index) => (
        <g key={move} transform={`translate(${xOf(move + 1) + step / 2} -11)`}>
          <circle r={9} fill={INK.highlighter} stroke={INK.graphite} />
          <text x={-1} y={5}>
            {index + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
