import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { href } from '../../shell/route';

export function PlacingLink(): ReactNode {
  const { t } = useTranslation('placing');
  return (
    <a className="button outline" href={href('placing')}>
      {t('title')}
    </a>
  );
}
