import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { ViewProps } from './use-class';

const FIELD = {
  required: true,
  pattern: '.*\\S.*',
  maxLength: MAX_TITLE_LENGTH,
  spellCheck: false,
  autoComplete: 'off',
};

/** The class's title and its pupils' names. Results go by place in the list, so they stay with their pupil. */
export function EditNames({ group, editor, onClose }: ViewProps & { onClose(): void }): ReactNode {
  const { t } = useTranslation('class');
  const [opened] = useState(group);
  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const [title, ...pupils] = new FormData(event.currentTarget).getAll('name') as string[];
    // Only what was typed here is written, in case another tab has changed the rest.
    const edited = (now: string, before?: string, typed?: string): string =>
      typed === undefined || typed === before ? now : typed.trim();
    const isSaved = await editor.change((now) => ({
      ...now,
      title: edited(now.title, opened.title, title),
      pupils: now.pupils.map((name, pupil) => edited(name, opened.pupils[pupil], pupils[pupil])),
    }));
    if (isSaved) onClose();
  };
  return (
    <Dialog title={t('rename')} onClose={onClose} wide>
      <form className="stack" onSubmit={submit}>
        <label className="field">
          {t('name')} <input name="name" size={16} defaultValue={opened.title} {...FIELD} />
        </label>
        <div className="class-names">
          {opened.pupils.map((name, pupil) => (
            <input
              key={pupil}
              name="name"
              aria-label={t('pupil', { number: pupil + 1 })}
              defaultValue={name}
              {...FIELD}
            />
          ))}
        </div>
        <Button look="solid" type="submit">
          {t('keep')}
        </Button>
      </form>
    </Dialog>
  );
}
