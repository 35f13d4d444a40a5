import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UNDO_POLICIES, type UndoPolicy } from '../../game/match/table';
import { SEATINGS } from '../../storage/preferences';
import { Choice, Tick } from '../kit/fields';
import { chooseLanguage, currentLanguage, LANGUAGES } from './i18n';
import { prefer, usePreferences } from './preferences';

export function LanguageSelect(): ReactNode {
  const { t } = useTranslation();
  return (
    <select
      aria-label={t('settings.language')}
      value={currentLanguage()}
      onChange={({ target }) => chooseLanguage(target.value)}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function SoundTick(): ReactNode {
  const { t } = useTranslation();
  const isMuted = usePreferences((preferences) => preferences.isMuted);
  return (
    <Tick label={t('settings.sound')} checked={!isMuted} onChange={(isOn) => prefer({ isMuted: !isOn })} />
  );
}

export function SeatingChoice(): ReactNode {
  const { t } = useTranslation();
  const seating = usePreferences((preferences) => preferences.seating);
  return (
    <Choice
      label={t('settings.seating')}
      value={seating}
      options={SEATINGS}
      nameOf={(option) => t(`settings.${option}`)}
      onChange={(chosen) => prefer({ seating: chosen })}
    />
  );
}

const CLOCKS = [null, 15, 30, 60, 120];

export function ClockChoice({
  value,
  onChange,
}: {
  value: number | null;
  onChange(seconds: number | null): void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Choice
      label={t('clock.title')}
      value={value}
      options={CLOCKS}
      nameOf={(seconds) => (seconds ? t('clock.seconds', { seconds }) : t('clock.none'))}
      onChange={onChange}
    />
  );
}

export function UndoChoice({
  value,
  onChange,
}: {
  value: UndoPolicy;
  onChange(policy: UndoPolicy): void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Choice
      label={t('undo.policy')}
      value={value}
      options={UNDO_POLICIES}
      nameOf={(policy) => t(`undo.${policy}`)}
      onChange={onChange}
    />
  );
}
