import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { letterIn } from '../../../geometry/map';
import { placeNames } from '../../../geometry/place-names';
import { IconButton } from '../../kit/Button';
import { currentLanguage } from '../../shell/i18n';
import { LONGEST_TYPED_NAME } from '../board/CountryTools';
import { say } from '../words';
import { name, nextToName, type EditorProps } from './editing';

/**
 * Names one country after another. It lies above the map, clear of a tablet's keyboard, and stays the same field
 * so that the keyboard stays up.
 */
export function NameField({ editing, edit, country }: EditorProps & { country: number }): ReactNode {
  const { t } = useTranslation(['maps', 'common']);
  const field = useRef<HTMLInputElement>(null);
  const old = placeNames(editing.map, currentLanguage())[country] ?? '';
  const letter = letterIn(editing.map, country);
  useLayoutEffect(() => {
    field.current!.value = old;
    field.current!.focus();
    field.current!.select();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the name follows the field while it is typed
  }, [country]);
  return (
    <form
      className="editor-name"
      onSubmit={(event) => {
        event.preventDefault();
        edit(nextToName);
      }}
    >
      <span aria-hidden>{letter}</span>
      <input
        ref={field}
        aria-label={say('correct.nameFor', { country: letter })}
        placeholder={say('correct.name')}
        maxLength={LONGEST_TYPED_NAME}
        autoComplete="off"
        enterKeyHint={editing.isOnce ? 'done' : 'next'}
        onChange={({ target: { value } }) => edit((now) => name(now, country, value))}
      />
      {editing.isOnce ? (
        <IconButton icon="check" type="submit" label={t('common:kit.keepName')} />
      ) : (
        <IconButton data-repeats icon="next" type="submit" label={t('editor.nextName')} />
      )}
    </form>
  );
}
