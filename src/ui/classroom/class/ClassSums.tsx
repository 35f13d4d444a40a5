import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { namesOf } from '../../../classroom/class';
import { scoresOf } from '../../../classroom/standings';
import type { ViewProps } from './use-class';

/** In the order of the class list, because it is no ranking, and folded, because the page may be on the wall. */
export function ClassSums({ group }: ViewProps): ReactNode {
  const { t } = useTranslation('class');
  const names = namesOf(group);
  const scores = scoresOf(group);
  if (scores.every(({ sumsAsked }) => sumsAsked === 0)) return null;
  return (
    <details>
      <summary>{t('standings.sumsRight')}</summary>
      <ul className="class-sums">
        {scores.map(({ sumsRight: right, sumsAsked: asked }, pupil) => (
          <li key={pupil}>
            <bdi>{names[pupil]}</bdi> <b>{asked > 0 ? t('sums.score', { right, asked }) : '–'}</b>
            <span aria-hidden style={{ width: `${asked && Math.min(100, (100 * right) / asked)}%` }} />
          </li>
        ))}
      </ul>
      <p className="aside">{t('sums.shared')}</p>
    </details>
  );
}
