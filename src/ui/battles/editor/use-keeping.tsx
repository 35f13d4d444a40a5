import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetMap } from '../../../geometry/map';
import { makeKeptMap } from '../../../storage/kept-map';
import type { StoreProblem } from '../../../storage/shelf';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { downloadJson } from '../../shell/download';
import type { MapEntry } from '../gallery/entry';
import { freeTitle, loadKeptMaps } from '../gallery/kept-maps';
import { WorkingCopy } from '../gallery/working-copy';
import { relettered } from './tidy-map';

interface Keeping {
  /** There is work, and the shelf has it. */
  readonly isKept: boolean;
  readonly notices: ReactNode;
  finish(): void;
}

/**
 * Keeps every change at once, in a map of its own, so that no way of leaving loses anything. The map that the editor
 * was opened on is written over only when the person says so. `onDone` gets null if nothing was made.
 */
export function useKeeping(
  entry: MapEntry,
  map: SheetMap,
  onDone: (edited: MapEntry | null) => void,
): Keeping {
  const { t } = useTranslation(['maps', 'common']);
  const [copy] = useState(() => new WorkingCopy());
  const [problem, setProblem] = useState<StoreProblem | null>();
  const [asking, setAsking] = useState<'replace' | 'conflict' | null>(null);
  const isLeaving = useRef(false);
  const isMade = map !== entry.map && map.countries.length > 0;
  // A gallery's name or a random map's number would promise a map that this no longer is.
  const title = entry.name
    ? t('editor.edited', { title: entry.title })
    : entry.seed === undefined && entry.title;

  const save = useEffectEvent(async () => {
    if (map.countries.length === 0 || (!isMade && !copy.kept)) return;
    const kept = { title: copy.kept?.title ?? freeTitle(title || t('untitled')), map: relettered(map) };
    setProblem(await copy.save(kept));
  });
  useEffect(() => void save(), [map]);
  const tidyUp = useEffectEvent(() => (isMade ? copy.settled() : copy.discard()).then(loadKeptMaps));
  useEffect(() => {
    void loadKeptMaps();
    return () => void tidyUp();
  }, []);

  const leave = (how: () => Promise<MapEntry | null | 'conflict'>) => async (): Promise<void> => {
    if (isLeaving.current) return;
    isLeaving.current = true;
    const edited = await how();
    isLeaving.current = false;
    if (edited === 'conflict') setAsking('conflict');
    else onDone(edited && { ...edited, underlay: entry.underlay });
  };
  const keep = leave(() => copy.settled());
  const discard = leave(() => copy.discard().then(() => null));

  const notices = (
    <>
      {problem && (
        <div className="editor-warning" role="alert">
          <p>{t(`news.${problem}`)}</p>
          <Button look="outline" onClick={() => downloadJson(copy.kept!.title, makeKeptMap(copy.kept!))}>
            {t('common:saving.toFile')}
          </Button>
        </div>
      )}
      {asking && (
        <Dialog
          title={t('editor.replace.ask', { title: entry.title || t('untitled') })}
          onClose={() => setAsking(null)}
        >
          {asking === 'conflict' && <Alert>{t('editor.replace.conflict')}</Alert>}
          <div className="stack">
            {asking === 'replace' && (
              <Button look="solid" onClick={leave(() => copy.replace(entry))}>
                {t('editor.replace.yes')}
              </Button>
            )}
            <Button look="outline" onClick={keep}>
              {t('editor.replace.both')}
            </Button>
            <Button onClick={discard}>{t('editor.replace.discard')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
  return {
    isKept: isMade && problem === null,
    notices,
    finish: () => void (!isMade ? discard() : entry.id && !entry.problem ? setAsking('replace') : keep()),
  };
}
