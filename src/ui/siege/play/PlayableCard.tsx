import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { whyIdle } from '../../../game/siege/idle-cards';
import type { Card } from '../../../game/siege/state';
import type { SiegeView } from '../../../game/siege/view';
import { Question } from '../../kit/Dialog';
import { CardFace } from './CardFace';

interface Props {
  view: SiegeView;
  card: Card;
  disabled?: boolean;
  onPlay(): void;
}

/** A card that is carried out when pressed. One that can do nothing says why, and asks first. */
export function PlayableCard({ view, card, disabled, onPlay }: Props): ReactNode {
  const { t } = useTranslation('siege');
  const [isAsking, setAsking] = useState(false);
  const lack = disabled ? null : whyIdle(view, card);
  return (
    <>
      <CardFace
        card={card}
        warning={lack && t('idle.because', { why: t(`idle.lacks.${lack}`) })}
        disabled={disabled}
        onPress={lack ? () => setAsking(true) : onPlay}
      />
      {isAsking && (
        <Question
          question={t('idle.question', { card: t(`cards.${card}.name`) })}
          yes={t('idle.yes')}
          onYes={onPlay}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
