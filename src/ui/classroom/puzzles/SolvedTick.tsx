import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function SolvedTick(): ReactNode {
  const { t } = useTranslation('puzzles');
  return (
    <svg className="icon solved-tick" viewBox="0 0 24 24" role="img" aria-label={t('list.tick')}>
      <path d="M3 13L9 20Q14 9 22 3" />
    </svg>
  );
}
