import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../Button';
import type { Viewport } from './viewport';

const STEP = 1.6;

export function ZoomButtons({ viewport }: { viewport: Viewport }): ReactNode {
  const { t } = useTranslation();
  const { anchor } = viewport.camera;
  return (
    <>
      <IconButton
        data-repeats
        icon="plus"
        label={t('kit.zoomIn')}
        onClick={() => viewport.move(anchor, anchor, STEP)}
      />
      <IconButton
        data-repeats
        icon="minus"
        label={t('kit.zoomOut')}
        onClick={() => viewport.move(anchor, anchor, 1 / STEP)}
      />
      <IconButton
        data-repeats
        icon="fit"
        label={t('kit.fit')}
        disabled={viewport.isFitted}
        onClick={viewport.fit}
      />
    </>
  );
}
