import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { clamp } from '../../../base/arithmetic';
import { INK, type Pencil } from '../../kit/pencils';
import { HatchPattern } from '../../kit/Swatch';
import type { Findings } from './use-review';

/** What is still only a first guess is drawn this faintly. */
const ROUGH = 0.35;

interface Props {
  /** One for each of the two sides. */
  pencils: readonly Pencil[];
  findings: Findings;
  /** The first, last and present positions, as indexes of states. */
  first: number;
  last: number;
  at: number;
  onGo(at: number): void;
}

const percent = (share: number): string => `${100 * share}%`;

/** Each side's share of the win through the game, the first side's above. It takes any shape that it is given. */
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
          const edge = percent(judgement.share);
          return (
            <g key={index} opacity={index < finalFrom ? ROUGH : 1}>
              <rect {...column(index)} height={edge} fill={`url(#${id}0)`} />
              <rect {...column(index)} y={edge} height={percent(1 - judgement.share)} fill={`url(#${id}1)`} />
              <line
                x1={xOf(index)}
                x2={xOf(index + 1)}
                y1={edge}
                y2={edge}
                stroke={INK.graphite}
                strokeWidth={2}
              />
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
