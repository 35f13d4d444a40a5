import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { clamp, sum } from '../../../base/arithmetic';
import { INK, type Pencil } from '../../kit/pencils';
import { HatchPattern } from '../../kit/Swatch';
import type { Findings } from './use-review';

/** What is still only a first guess is drawn this faintly. */
const ROUGH = 0.35;

interface Props {
  /** One for each side. */
  pencils: readonly Pencil[];
  findings: Findings;
  /** The first, last and present positions, as indexes of states. */
  first: number;
  last: number;
  at: number;
  onGo(at: number): void;
}

const percent = (share: number): string => `${100 * share}%`;

/** Each side's share of the win through the game, stacked from the first side down. It takes any shape that it is given. */
export function ChancesGraph({ pencils, findings, first, last, at, onGo }: Props): ReactNode {
  const { t } = useTranslation('coach');
  const id = useId();
  const { judgements, finalFrom, points } = findings;
  const steps = last - first + 1;
  const xOf = (index: number): string => percent((index - first) / steps);
  const column = (index: number): object => ({ x: xOf(index), width: percent(1 / steps) });
  const exactFrom = Math.max(first, judgements.findLastIndex((judgement) => !judgement?.exact) + 1);
  const caption = (kind: 'estimated' | 'exact', length: number): ReactNode =>
    length > 0 && (
      <span className={kind} style={{ flexGrow: length }}>
        {length > steps / 4 && t(`review.${kind}`)}
      </span>
    );
  return (
    <div className="chances" role="img" aria-label={t('review.graph')}>
      <svg
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onGo(clamp(first + Math.floor(((clientX - left) / width) * steps), first, last));
        }}
      >
        {pencils.map((pencil, side) => (
          <HatchPattern key={side} id={id + side} pencil={pencil} scale={0.6} opacity={0.75} />
        ))}
        <rect width="100%" height="100%" fill={INK.land} stroke={INK.faint} />
        {judgements.map((judgement, index) => {
          if (!judgement) return null;
          const { shares } = judgement;
          const edgeAbove = (side: number): string => percent(sum(shares.slice(0, side)) / sum(shares));
          return (
            <g key={index} opacity={index < finalFrom ? ROUGH : 1}>
              {shares.map((share, side) => (
                <rect
                  key={side}
                  {...column(index)}
                  y={edgeAbove(side)}
                  height={percent(share / sum(shares))}
                  fill={`url(#${id}${side})`}
                />
              ))}
              {shares.slice(1).map((_, above) => (
                <line
                  key={above}
                  x1={xOf(index)}
                  x2={xOf(index + 1)}
                  y1={edgeAbove(above + 1)}
                  y2={edgeAbove(above + 1)}
                  stroke={INK.graphite}
                  strokeWidth={shares.length > 2 ? 1 : 2}
                />
              ))}
            </g>
          );
        })}
        {at >= first && (
          <rect
            {...column(at)}
            height="100%"
            fill={INK.highlighter}
            fillOpacity={0.6}
            stroke={INK.graphite}
          />
        )}
        {points.map((point) => (
          <circle
            key={point.at}
            cx={xOf(point.at + 0.5)}
            cy={-7}
            r={5}
            fill={point.at === at ? INK.graphite : INK.highlighter}
            stroke={INK.graphite}
          />
        ))}
      </svg>
      <p className="aside">
        {judgements.length > 0 && caption('estimated', exactFrom - first)}
        {judgements.length > 0 && caption('exact', last + 1 - exactFrom)}
      </p>
    </div>
  );
}
