import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PHASES } from '../../../game/battles/state';
import { PlacingLink } from '../placing/PlacingLink';
import { ExamplePicture } from './ExamplePicture';

const NOTES = ['fair', 'order', 'teams', 'house'] as const;

export function Rules(): ReactNode {
  const { t } = useTranslation('battles');
  return (
    <div className="columns">
      {PHASES.map((phase) => (
        <section key={phase} className="stack">
          <h2>{t(`rules.${phase}.title`)}</h2>
          <ExamplePicture step={phase === 'fight' ? 'attack' : phase} label={t(`rules.${phase}.picture`)} />
          <p>{t(`rules.${phase}.text`)}</p>
          {phase === 'occupy' && <PlacingLink />}
        </section>
      ))}
      {NOTES.map((note) => (
        <section key={note} className="stack">
          <h2>{t(`rules.${note}.title`)}</h2>
          <p>{t(`rules.${note}.text`)}</p>
        </section>
      ))}
    </div>
  );
}
