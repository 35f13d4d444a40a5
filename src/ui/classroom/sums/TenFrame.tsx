import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '../../../base/arithmetic';
import { listed } from '../../shell/i18n';

export const PLACES = 10;
const ACROSS = 5;
/** The side of a place, in the picture's own units. */
const SIDE = 10;

interface Props {
  /** The counters, in groups that are drawn full and hollow by turns. */
  groups: readonly number[];
  /** How many of the last are crossed out. */
  takenAway?: number;
  colour?: string;
}

/** Two rows of five places, with counters to count. */
export function TenFrame({ groups, takenAway = 0, colour }: Props): ReactNode {
  const { t } = useTranslation('lesson');
  const counters = groups.flatMap((size, group) => Array<boolean>(size).fill(group % 2 === 1));
  const label = t(takenAway > 0 ? 'sums.frameLess' : 'sums.frame', {
    counters: listed(groups.map(String)),
    takenAway,
  });
  return (
    <svg className="ten-frame" viewBox="-1 -1 52 22" role="img" aria-label={label} style={{ color: colour }}>
      {Array.from({ length: PLACES }, (_, place) => {
        const isThere = place < counters.length;
        const isGone = isThere && place >= sum(groups) - takenAway;
        return (
          <g
            key={place}
            transform={`translate(${(place % ACROSS) * SIDE} ${Math.floor(place / ACROSS) * SIDE})`}
          >
            <rect width={SIDE} height={SIDE} />
            {isThere && (
              <circle cx={5} cy={5} r={3.3} className={isGone ? 'gone' : counters[place] ? 'hollow' : ''} />
            )}
            {isGone && <path d="M1.8 1.8L8.2 8.2M8.2 1.8L1.8 8.2" />}
          </g>
        );
      })}
    </svg>
  );
}
