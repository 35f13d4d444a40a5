import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import type { StoreProblem } from '../../../storage/shelf';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { renameGame } from './games';

export function RenameDialog({
  id,
  title,
  onClose,
}: {
  id: string;
  title: string;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation('shelf');
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<StoreProblem | null>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const renamed = await renameGame(id, field.current!.value.trim());
    if (renamed.ok) onClose();
    else setProblem(renamed.code);
  };
  return (
    <Dialog title={t('rename')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <input ref={field} aria-label={t('name')} defaultValue={title} maxLength={MAX_TITLE_LENGTH} />
        {problem && (
          <p role="alert" className="problem">
            {t(`failed.${problem}`)}
          </p>
        )}
        <Button look="solid" type="submit">
          {t('keepName')}
        </Button>
      </form>
    </Dialog>
  );
}
