import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LessonTag } from '../../../game/battles/lesson';
import type { BattlesView } from '../../../host/battles/view';
import { resultOf } from '../../../storage/result';
import { Button } from '../../kit/Button';
import { lazyDialog } from '../../shell/parts';
import { HandInDialog } from './HandInDialog';

const NextRound = lazyDialog(() => import('../scan/NextRound'));

/** The way on from a finished game when no server carries the result. */
export function HandIn({ view, tag }: { view: BattlesView; tag: LessonTag }): ReactNode {
  const { t } = useTranslation('lesson');
  const [dialog, setDialog] = useState<'hand-in' | 'join' | null>(null);
  const result = useMemo(() => resultOf(view, tag), [view, tag]);
  const close = (): void => setDialog(null);
  return (
    <>
      {tag.group && (
        <Button look="solid" onClick={() => setDialog('hand-in')}>
          {t('handIn.button')}
        </Button>
      )}
      <Button look="outline" onClick={() => setDialog('join')}>
        {t('join.next')}
      </Button>
      {dialog === 'hand-in' && <HandInDialog result={result} onClose={close} />}
      {dialog === 'join' && <NextRound tag={tag} onClose={close} />}
    </>
  );
}
