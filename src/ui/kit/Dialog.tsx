import { useEffect, useId, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { Button, IconButton } from './Button';

/** How many dialogs are open. */
export const useOpenDialogs = create<number>(() => 0);

interface Props {
  title: string;
  /** Without it, the person cannot close the dialog. */
  onClose?(): void;
  /** For a dialog that must decide what Escape and a device's back gesture do, in place of closing. */
  onCancel?(): void;
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/** A modal dialog, drawn as a piece of paper. The native element traps the focus and closes on Escape. */
export function Dialog({
  title,
  onClose,
  onCancel,
  wide = false,
  className = wide ? 'wide' : '',
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag that begins inside, as to select a name, and ends on the backdrop also counts as a click there.
  const isBackdropPressed = useRef(false);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    useOpenDialogs.setState((count) => count + 1);
    return () => {
      useOpenDialogs.setState((count) => count - 1);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  // Out of any form that opened it, whose fields it would otherwise join.
  return createPortal(
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={heading}
      onClose={({ target }) =>
        target === dialog.current && (onClose ? onClose() : dialog.current.showModal())
      }
      onCancel={(event) => {
        if (!onCancel || event.target !== dialog.current) return;
        event.preventDefault();
        onCancel();
      }}
      onPointerDown={(event) => (isBackdropPressed.current = event.target === dialog.current)}
      onClick={(event) => event.target === dialog.current && isBackdropPressed.current && onClose?.()}
    >
      <div className="dialog-body">
        <div className="dialog-head">
          <h2 id={heading}>{title}</h2>
          {onClose && <IconButton icon="close" label={t('kit.close')} onClick={onClose} />}
        </div>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

interface QuestionProps {
  question: string;
  yes: string;
  onYes(): void;
  onNo?(): void;
  /** Called after either answer. */
  onClose?(): void;
}

export function Question({ question, yes, onYes, onNo, onClose }: QuestionProps): ReactNode {
  const { t } = useTranslation();
  const answer = (deed?: () => void) => (): void => {
    onClose?.();
    deed?.();
  };
  return (
    <Dialog title={question} onClose={answer(onNo)}>
      <div className="row">
        <Button look="solid" onClick={answer(onYes)}>
          {yes}
        </Button>
        <Button look="outline" onClick={answer(onNo)}>
          {t('kit.no')}
        </Button>
      </div>
    </Dialog>
  );
}
