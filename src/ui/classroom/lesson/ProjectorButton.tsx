import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lesson } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { withRetry } from '../../shell/parts/retry';
import { playOnProjector } from './join';

export function ProjectorButton({ lesson }: { lesson: Lesson }): ReactNode {
  const { t } = useTranslation('lesson');
  // A real map may have to be fetched, and whoever gives up on that has been told why.
  const play = (): unknown =>
    withRetry(() => playOnProjector(lesson, t('projector.game'))).catch(() => undefined);
  return (
    <Button look="outline" onClick={play}>
      {t('projector.play')}
    </Button>
  );
}
