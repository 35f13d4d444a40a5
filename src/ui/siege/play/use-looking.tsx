import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { useDraft } from '../../shell/use-draft';
import type { Mode } from './mode';

/** A walk round the castles by a player of `side`, until the next action is seen, and the button that begins it. */
export function useLooking(seen: number, side: number): { looking: Mode | null; lookButton: ReactNode } {
  const { t } = useTranslation('siege');
  const [castle, setCastle] = useDraft<'enemy' | 'own' | null>(seen, null);
  return {
    lookButton: <Button onClick={() => setCastle('enemy')}>{t('look.open')}</Button>,
    looking: castle && {
      viewpoint: { at: 'target', side: castle === 'own' ? side : 1 - side },
      stage: { orbit: true },
      news: t('look.advice'),
      prompt: t(`look.${castle}`),
      buttons: (
        <Button look="solid" data-first onClick={() => setCastle(null)}>
          {t('look.back')}
        </Button>
      ),
      tools: <Button onClick={() => setCastle(castle === 'own' ? 'enemy' : 'own')}>{t('look.other')}</Button>,
    },
  };
}
