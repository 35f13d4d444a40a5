import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CODE_LENGTH, parseCode } from '../../../host/room/code';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { go } from '../../shell/route';
import './rooms.css';

/** Takes a room's code, typed or pasted, or its whole link. */
export function CodeForm({ typed = '' }: { typed?: string }): ReactNode {
  const { t } = useTranslation(['rooms', 'common']);
  const field = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  useEffect(() => field.current!.focus(), []);
  return (
    <form
      className="stack room-code-form"
      onSubmit={(event) => {
        event.preventDefault();
        const code = parseCode(field.current!.value.split('/').at(-1)!);
        if (code) go('room', code);
        setWrong(!code);
      }}
    >
      <label className="field">
        {t('askCode')}
        <input
          ref={field}
          className="room-code"
          defaultValue={typed}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          onChange={() => setWrong(false)}
        />
      </label>
      {isWrong && <Alert>{t('notACode', { length: CODE_LENGTH })}</Alert>}
      <Button look="solid" type="submit">
        {t('common:front.join')}
      </Button>
    </form>
  );
}
