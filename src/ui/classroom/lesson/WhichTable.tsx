import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { USUAL_TABLES } from '../../../classroom/class';
import { MAX_TABLES } from '../../../game/battles/lesson';
import type { BattlesSetup } from '../../../game/battles/state';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { NumberField } from '../../kit/fields';
import { joinTable, type LessonPlace } from './join';
import './lesson.css';

interface Props {
  place: Omit<LessonPlace, 'table'>;
  setup(): Promise<BattlesSetup>;
  onClose(): void;
}

/** The one thing that pupils choose. Their names are never asked for. */
export function WhichTable({ place, setup, onClose }: Props): ReactNode {
  const { t } = useTranslation('lesson');
  const { round } = place;
  const [other, setOther] = useState(USUAL_TABLES + 1);
  const [progress, setProgress] = useState<'choosing' | 'joining' | 'failed'>('choosing');
  const join = async (table: number): Promise<void> => {
    setProgress('joining');
    try {
      await joinTable(await setup(), { ...place, table }, t('place', { round, table }));
    } catch {
      setProgress('failed');
    }
  };
  return (
    <Dialog title={t('join.title', { round })} onClose={onClose}>
      <fieldset className="tables" disabled={progress === 'joining'}>
        {Array.from({ length: USUAL_TABLES }, (_, index) => (
          <Button
            key={index}
            look="outline"
            aria-label={t('join.table', { table: index + 1 })}
            onClick={() => join(index + 1)}
          >
            {index + 1}
          </Button>
        ))}
      </fieldset>
      {progress === 'failed' && <Alert>{t('join.failed')}</Alert>}
      <details>
        <summary className="quiet">{t('join.other')}</summary>
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            void join(other);
          }}
        >
          <NumberField
            label={t('join.tableField')}
            value={other}
            min={1}
            max={MAX_TABLES}
            onChange={setOther}
          />
          <Button look="solid" type="submit" disabled={progress === 'joining'}>
            {t('join.start')}
          </Button>
        </form>
      </details>
    </Dialog>
  );
}
