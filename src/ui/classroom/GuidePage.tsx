import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Page } from '../shell/Page';
import { go, href } from '../shell/route';
import { chooseLesson } from './lesson/lessons';
import { PRESET_NAMES, PRESETS, type PresetName } from './lesson/presets';

const NOTES = ['before', 'lock', 'privacy'] as const;

function choose(name: PresetName): void {
  chooseLesson(PRESETS[name]);
  go('teachers');
}

/** Three ready lessons, one for each preset. */
export function GuidePage(): ReactNode {
  const { t } = useTranslation('guide');
  const list = (items: readonly string[]): ReactNode => (
    <ul className="plan">
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
  return (
    <Page title={t('title')} back={href('teachers')}>
      {PRESET_NAMES.map((name) => (
        <section key={name} className="stack">
          <h2>{t(`${name}.title`)}</h2>
          <p>{t(`${name}.aims`)}</p>
          <div className="columns">
            <div>
              <h3>{t('timings')}</h3>
              {list(t(`${name}.plan`, { returnObjects: true }))}
            </div>
            <div className="stack">
              <div>
                <h3>{t('questions')}</h3>
                {list(t(`${name}.ask`, { returnObjects: true }))}
              </div>
              <div className="row">
                <Button look="outline" onClick={() => choose(name)}>
                  {t('use')}
                </Button>
              </div>
            </div>
          </div>
        </section>
      ))}
      {NOTES.map((note) => (
        <section key={note}>
          <h2>{t(`${note}.title`)}</h2>
          <p>{t(`${note}.text`)}</p>
        </section>
      ))}
    </Page>
  );
}
