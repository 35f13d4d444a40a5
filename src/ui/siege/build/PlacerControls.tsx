import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lie } from '../../../game/siege/building';
import type { PieceKind } from '../../../game/siege/pieces';
import { Button } from '../../kit/Button';
import { Sketch } from './Sketch';
import './build.css';

interface Props {
  kind: PieceKind;
  lie: Lie;
  position: string;
  onTurn: (() => void) | undefined;
  /** Says whether the key moved the piece. */
  onKey(key: string): boolean;
  /** The piece hangs over a good place, and only the button will put it down. */
  isAwaited: boolean;
  onPutDown(): void;
}

/** The buttons and keys for the piece in hand. */
export function PlacerControls({
  kind,
  lie,
  position,
  onTurn,
  onKey,
  isAwaited,
  onPutDown,
}: Props): ReactNode {
  const { t } = useTranslation('siege-build');
  const putDown = useRef<HTMLButtonElement>(null);
  const help = useId();
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isElsewhere = event.target instanceof Element && event.target.closest('dialog, input, select');
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === 'KeyR') onTurn?.();
      else if (!onKey(event.key)) return;
      event.preventDefault();
      // Enter then puts the piece down, whichever button was pressed last.
      putDown.current?.focus();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
  return (
    <div className="sb-controls">
      {onTurn && (
        <Button data-repeats look="outline" aria-keyshortcuts="R" onClick={onTurn}>
          {kind === 'brick' && <Sketch of={lie} />}
          {t('build.turn')}
        </Button>
      )}
      <Button
        look={isAwaited ? 'solid' : 'outline'}
        ref={putDown}
        aria-describedby={help}
        onClick={onPutDown}
      >
        {t('build.putDown')}
      </Button>
      <small id={help} className="sb-keys">
        {t('build.keys')}
      </small>
      <span className="unseen sb-position" role="status">
        {position}
      </span>
    </div>
  );
}
