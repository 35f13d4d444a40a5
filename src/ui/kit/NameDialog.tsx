import { useEffect, useRef, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from './Alert';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  /** What the field is called, if not by the title. */
  label?: string;
  name: string;
  maxLength: number;
  /** Why the last name was not taken. */
  problem?: string | null;
  onName(name: string): void;
  onClose(): void;
}

/** Asks for a name, with the old one selected. */
export function NameDialog({
  title,
  label = title,
  name,
  maxLength,
  problem,
  onName,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // React would pass it up through the portal to any form that opened this.
    event.stopPropagation();
    onName(field.current!.value.trim());
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <input ref={field} aria-label={label} defaultValue={name} maxLength={maxLength} />
        {problem && <Alert>{problem}</Alert>}
        <Button look="solid" type="submit">
          {t('kit.keepName')}
        </Button>
      </form>
    </Dialog>
  );
}
