import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CLASS_SIZE, namesOf, newClass } from '../../../classroom/class';
import type { RosterResult } from '../../../classroom/roster';
import { addClass } from '../../../storage/class';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import type { StoreProblem } from '../../../storage/shelf';
import { Button } from '../../kit/Button';
import { FileButton } from '../../kit/FileButton';
import { openFile } from '../../shell/open-file';
import { loadPart } from '../../shell/parts';
import { go } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { workerOf } from '../../shell/worker';
import { Corrections, rosterSentence, type Source } from './Corrections';
import type { RosterReader } from './roster.worker';
import { announced } from './use-class';

const inReader = workerOf<RosterReader>(
  () => new Worker(new URL('./roster.worker.ts', import.meta.url), { type: 'module' }),
);

function read({ input, ...options }: Source, language: string, signal: AbortSignal): Promise<RosterResult> {
  return inReader<RosterResult>(
    (reader) => reader.read(input, { ...options, language }),
    // Typing would otherwise end the worker and start another at every letter.
    typeof input === 'string' ? undefined : signal,
  );
}

/** On this page a dropped file is a class list, unless it is one of the game's own. */
function useDroppedList(onList: (source: Source) => void): void {
  useEffect(() => {
    const onDrop = async (event: DragEvent): Promise<void> => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      const ours = await loadPart(() => import('../../../storage/file'))
        .then(({ parseFile }) => parseFile(file))
        .catch(() => null);
      if (ours?.ok) openFile(file);
      else onList({ input: file });
    };
    window.addEventListener('drop', onDrop, true);
    return () => window.removeEventListener('drop', onDrop, true);
  }, [onList]);
}

export function NewClass({ untitled }: { untitled: string }): ReactNode {
  const { t, i18n } = useTranslation('class');
  const [source, setSource] = useState<Source>({ input: '' });
  const [title, setTitle] = useState('');
  const [saving, setSaving] = useState<'busy' | StoreProblem | null>(null);
  useDroppedList(setSource);
  const { input } = source;
  const loaded = useLoaded(
    async (signal) => ({ source, roster: input === '' ? null : await read(source, i18n.language, signal) }),
    [source],
  );
  const roster = loaded?.roster;
  const group = roster?.ok ? newClass(title.trim() || untitled, roster.pupils) : null;
  const isTooLarge = group !== null && group.pupils.length > MAX_CLASS_SIZE;
  const keep = async (): Promise<void> => {
    setSaving('busy');
    const added = await announced(addClass(group!));
    if (added.ok) go('class', added.value);
    else setSaving(added.code);
  };
  const problem =
    roster?.ok === false ? rosterSentence(roster) : isTooLarge && t('tooMany', { max: MAX_CLASS_SIZE });
  return (
    <>
      <div className="columns">
        <section className="stack">
          <h2>{t('list.title')}</h2>
          <label className="field">
            {t('list.paste')}
            <textarea
              className="class-paste"
              rows={7}
              spellCheck={false}
              autoComplete="off"
              value={typeof input === 'string' ? input : ''}
              onChange={({ target }) => setSource({ input: target.value })}
            />
          </label>
          <div className="row">
            <FileButton onFile={(file) => setSource({ input: file })}>{t('list.open')}</FileButton>
            <span className="class-file">{typeof input === 'string' ? t('list.drop') : input.name}</span>
          </div>
          <label className="field">
            {t('name')}{' '}
            <input
              placeholder={untitled}
              size={12}
              value={title}
              maxLength={MAX_TITLE_LENGTH}
              onChange={({ target }) => setTitle(target.value)}
            />
          </label>
          <p className="aside">{t('list.private')}</p>
        </section>
        {roster && (
          <section className="stack">
            <h2 aria-live="polite">
              {group ? t('pupils', { count: group.pupils.length }) : t('list.unread')}
            </h2>
            {problem && (
              <p role="alert" className="problem">
                {problem}
              </p>
            )}
            {roster.ok && roster.notes.map((note, index) => <p key={index}>{rosterSentence(note)}</p>)}
            <Corrections roster={roster.ok ? roster : null} source={source} onChange={setSource} />
            {group && !isTooLarge && (
              <ol className="class-preview">
                {namesOf(group).map((name) => (
                  <li key={name}>{name}</li>
                ))}
              </ol>
            )}
          </section>
        )}
      </div>
      {group && !isTooLarge && (
        <div className="page-foot row">
          {saving && saving !== 'busy' && (
            <p role="alert" className="problem">
              {t(`problem.${saving}`)}
            </p>
          )}
          <Button look="solid" disabled={saving === 'busy' || loaded?.source !== source} onClick={keep}>
            {t('list.use')}
          </Button>
        </div>
      )}
    </>
  );
}
