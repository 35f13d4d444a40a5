import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Standing } from '../../../classroom/standings';
import './podium.css';

/** So many names fit on a step in one column. */
const COLUMN = 5;
const MOST_COLUMNS = 4;

export function Podium({ steps }: { steps: readonly (readonly Standing[])[] }): ReactNode {
  const { t } = useTranslation('class');
  if (steps.length === 0) return <p className="hand class-count">{t('standings.none')}</p>;
  return (
    <ol className="class-podium">
      {steps.map((step) => {
        const { place, points } = step[0]!;
        const columns = Math.min(MOST_COLUMNS, Math.ceil(step.length / COLUMN));
        return (
          <li key={place} value={place} style={{ '--columns': columns } as CSSProperties}>
            <ul className={step.length > 2 ? 'crowded' : ''}>
              {step.map(({ pupil, name }) => (
                <li key={pupil}>{name}</li>
              ))}
            </ul>
            <p className="hand">
              <b>
                <span className="unseen">{t('standings.place')} </span>
                {place}
              </b>{' '}
              {t('standings.pointsOf', { count: points })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
