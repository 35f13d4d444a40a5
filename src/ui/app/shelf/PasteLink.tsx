import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { routeIn } from '../../../storage/link';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { go } from '../../shell/route';

/** An app on the home screen has storage of its own, and a tapped link opens in the browser instead. */
export function PasteLink({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation('shelf');
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const route = routeIn(text);
    if (route) go(route);
    else setWrong(true);
  };
  return (
    <Dialog title={t('paste.title')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <textarea
          aria-label={t('share.link')}
          rows={4}
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={({ target }) => (setText(target.value), setWrong(false))}
        />
        {isWrong && <Alert>{t('paste.wrong')}</Alert>}
        <Button look="solid" type="submit">
          {t('paste.open')}
        </Button>
      </form>
    </Dialog>
  );
}
