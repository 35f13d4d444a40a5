import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '../../../game/siege/state';
import './cards.css';

interface FaceProps {
  title: string;
  text: string;
  warning?: string | null;
  disabled?: boolean;
  /** Makes the card a button. */
  onPress?(): void;
}

export function Face({ title, text, warning, disabled, onPress }: FaceProps): ReactNode {
  const words = (
    <>
      <b>{title}</b> <span>{text}</span> {warning && <span className="problem">{warning}</span>}
    </>
  );
  if (!onPress) return <p className="sg-card">{words}</p>;
  return (
    <button type="button" className="sg-card" disabled={disabled} onClick={onPress}>
      {words}
    </button>
  );
}

export function CardFace({ card, ...rest }: { card: Card } & Omit<FaceProps, 'title' | 'text'>): ReactNode {
  const { t } = useTranslation('siege');
  return <Face title={t(`cards.${card}.name`)} text={t(`cards.${card}.text`)} {...rest} />;
}
