import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CLASS_SIZE, newClass } from '../../../classroom/class';
import { addClass } from '../../../storage/class';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import type { StoreProblem } from '../../../storage/shelf';
import { Alert } from '../../kit/Alert';
import { Button, IconButton } from '../../kit/Button';
import { FileButton } from '../../kit/FileButton';
import { openFile } from '../../shell/open-file';
import { loadPart } from '../../shell/parts';
import { go } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { announced } from '../class/changes';
import { Corrections } from './Corrections';
import { pupilsOf, rowsOf, type Edits } from './edits';
import { Preview } from './Preview';
import { read, retyped, type Source } from './source';
import './roster.css';

/** On this page a file is a class list, unless it is one of the game's own. */
async function openList(file: File, onList: (source: Source) => void): Promise<void> {
  const ours = await loadPart(() => import('../../../storage/file'))
    .then(({ parseFile }) => parseFile(file))
    .catch(() => null);
  if (ours?.ok) openFile(file);
  else onList({ input: file });
}

function useDroppedList(onList: (source: Source) => void): void {
  useEffect(() => {
    const onDrop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void openList(file, onList);
    };
    window.addEventListener('drop', onDrop, true);
    return () => window.removeEventListener('drop', onDrop, true);
  }, [onList]);
}

const fileOf = ({ input }: Source): File | null => (typeof input === 'string' ? null : input);

export function NewClass({ untitled }: { untitled: string }): ReactNode {
  const { t, i18n } = useTranslation('class');
  // What was pasted waits behind an open file.
  const [pasted, setPasted] = useState<Source & { input: string }>({ input: '' });
  const [opened, setOpened] = useState<Source | null>(null);
  const [edits, setEdits] = useState<Edits>(new Map());
  const [title, setTitle] = useState('');
  const [saving, setSaving] = useState<'busy' | StoreProblem | null>(null);
  useDroppedList(setOpened);
  const source = opened ?? pasted;
  const loaded = useLoaded(
    async (signal) => ({
      source,
      roster: source.input === '' ? null : await read(source, i18n.language, signal),
    }),
    [source],
  );
  const roster = loaded?.roster;
  const rows = roster?.ok ? rowsOf(roster, fileOf(loaded!.source), edits) : [];
  const pupils = pupilsOf(rows);
  const problem =
    (pupils.length > MAX_CLASS_SIZE && t('tooMany', { max: MAX_CLASS_SIZE })) ||
    (pupils.includes('') && t('list.blank'));
  const failure = saving && saving !== 'busy' && t(`problem.${saving}`);
  const correct = (next: Source): void =>
    opened ? setOpened(next) : setPasted({ ...next, input: pasted.input });
  const keep = async (): Promise<void> => {
    setSaving('busy');
    const added = await announced(addClass(newClass(title.trim() || untitled, pupils)));
    if (added.ok) go('class', added.value);
    else setSaving(added.code);
  };
  return (
    <>
      <div className="columns">
        <section className="stack">
          <h2>{t('list.title')}</h2>
          {!opened && (
            <label className="field">
              {t('list.paste')}
              <textarea
                className="class-paste"
                rows={7}
                spellCheck={false}
                autoComplete="off"
                value={pasted.input}
                onChange={({ target }) => setPasted(retyped(pasted, target.value))}
              />
            </label>
          )}
          <div className="row">
            <FileButton onFile={(file) => openList(file, setOpened)}>{t('list.open')}</FileButton>
            <span className="class-file">{fileOf(source)?.name ?? t('list.drop')}</span>
            {opened && <IconButton icon="close" label={t('list.close')} onClick={() => setOpened(null)} />}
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
          <Preview roster={roster} rows={rows} edits={edits} setEdits={setEdits}>
            <Corrections roster={roster} source={source} onChange={correct} />
          </Preview>
        )}
      </div>
      {roster?.ok && (
        <div className="page-foot row">
          {(problem || failure) && <Alert>{problem || failure}</Alert>}
          <Button
            look="solid"
            disabled={
              pupils.length === 0 || Boolean(problem) || saving === 'busy' || loaded?.source !== source
            }
            onClick={keep}
          >
            {t('list.use')}
          </Button>
        </div>
      )}
    </>
  );
}
