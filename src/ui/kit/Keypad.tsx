import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from './Button';

interface Props {
  /** 0 while nothing is written. */
  value: number;
  /** The value was not typed, so a digit replaces it. */
  isPreset?: boolean;
  onChange(value: number, isErasing: boolean): void;
  onEnter(): void;
  /** The twelfth key. */
  children?: ReactNode;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** Large keys for a whole number. A real keyboard works too. */
export function Keypad({ value, isPreset = false, onChange, onEnter, children }: Props): ReactNode {
  const { t } = useTranslation();
  const keys = useRef<HTMLDivElement>(null);
  const write = (digit: number): void => onChange((isPreset ? 0 : value) * 10 + digit, false);
  const erase = (): void => onChange(Math.floor(value / 10), true);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog, input')) return;
      if (keys.current?.closest('fieldset:disabled')) return;
      if (/^\d$/.test(event.key)) write(Number(event.key));
      else if (event.key === 'Backspace') erase();
      else if (event.key === 'Enter' && !target.closest('button, a')) onEnter();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
  return (
    <div ref={keys} className="keypad" role="group" aria-label={t('kit.keypad')}>
      {DIGITS.map((digit) => (
        <Button
          data-repeats
          key={digit}
          look="outline"
          className={`key-${digit}`}
          onClick={() => write(digit)}
        >
          {digit}
        </Button>
      ))}
      <IconButton
        data-repeats
        look="outline"
        className="key-erase"
        icon="erase"
        label={t('kit.erase')}
        onClick={erase}
      />
      {children}
    </div>
  );
}
