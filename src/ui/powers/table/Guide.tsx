import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../kit/Button';
import { prefer, usePreferences } from '../../shell/preferences';
import type { Play } from './use-play';

/** Explains a stage to each person in the first turn that brings it to them. */
export function Guide({ play: { view, actor } }: { play: Play }): ReactNode {
  const { t } = useTranslation('powers');
  const explains = usePreferences((preferences) => preferences.explainsPowers);
  const loss = t(`setup.losses.${view.rules.attackerLoses}`);
  return (
    <div className="pw-guide" role="status">
      {explains && actor !== null && view.stage !== 'over' && !view.isFamiliar && (
        <p>
          <IconButton icon="close" label={t('guide.off')} onClick={() => prefer({ explainsPowers: false })} />
          {t(`guide.${view.stage}`, { loss })}
        </p>
      )}
    </div>
  );
}
