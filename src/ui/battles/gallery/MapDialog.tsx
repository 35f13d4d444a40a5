import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetMap } from '../../../geometry/map';
import { BATTLES } from '../../../host/battles/definition';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { NameDialog } from '../../kit/NameDialog';
import { go } from '../../shell/route';
import { useSavedGame } from '../../shell/saved-game';
import { beginGame } from '../../shell/session';
import { MapEditor } from '../editor';
import { CLASSIC_FORM, onEntry, setupFrom, useSetupForm } from '../setup/form';
import { BlankMap } from './BlankMap';
import type { MapEntry } from './entry';
import { keepMap } from './kept-maps';
import { MoreDeeds } from './MoreDeeds';
import { useMapWanted } from './wanted-map';
import './gallery.css';

interface Props {
  /** It may change while the dialog is open. Edits of the old map are then left among the kept maps. */
  entry: MapEntry;
  onClose(): void;
  /** Notes on the map, and controls that change it. */
  children?: ReactNode;
}

/** What has become of the map `from` in this dialog. */
interface Made {
  readonly from: SheetMap;
  readonly entry: MapEntry;
}

/** About how wide the picture is, in pixels, whichever way the screen is held. Its writing is sized for that. */
const shownWidth = (): number => Math.min(900, 1.1 * Math.min(innerWidth, innerHeight));

function Play({ entry, onClose }: Props): ReactNode {
  const { t } = useTranslation('maps');
  const { take } = useMapWanted();
  const setUp = (): void => {
    useSetupForm.setState((form) => onEntry(form, entry));
    go('setup');
    onClose();
  };
  const use = (): void => {
    take?.(entry);
    onClose();
  };
  return take ? (
    <Button look="solid" onClick={use}>
      {t('use')}
    </Button>
  ) : (
    <>
      <Button look="solid" onClick={() => beginGame(BATTLES, setupFrom(onEntry(CLASSIC_FORM, entry)))}>
        {t('play')}
      </Button>
      <Button look="outline" onClick={setUp}>
        {t('setUp')}
      </Button>
    </>
  );
}

/** One map, large, with everything that can be done with it. */
export function MapDialog({ entry: given, onClose, children }: Props): ReactNode {
  const { t } = useTranslation(['maps', 'shelf']);
  const [made, setMade] = useState<Made | null>(null);
  const [opened, setOpened] = useState<'editor' | 'name' | null>(null);
  const [showsMore, setShowsMore] = useState(false);
  const [failure, setFailure] = useState<MapEntry['problem'] | 'no-picture'>();
  // A game has its own way to correct the map, and may go on meanwhile.
  const isInGame = useSavedGame() !== null;
  const entry = made?.from === given.map ? made.entry : given;
  const isKept = entry.id !== undefined && !entry.problem;
  const title = entry.title || t('untitled');
  const size = t('countries', { count: entry.map.countries.length });
  const close = (): void => setOpened(null);
  const become = (next: MapEntry): void => {
    setMade({ from: given.map, entry: next });
    setFailure(undefined);
  };
  const keep = async (name: string): Promise<void> => {
    close();
    const kept = await keepMap({ ...entry, title: name });
    if (kept.ok) become(kept.value);
    else setFailure(kept.code);
  };
  const problem = failure ?? entry.problem;
  const news = made && t(entry === made.entry ? 'news.kept' : 'news.setAside', { title: made.entry.title });
  return (
    <Dialog title={`${title} · ${size.replace(' ', '\u00a0')}`} className="wide map-dialog" onClose={onClose}>
      <div className="map-large">
        <BlankMap map={entry.map} width={shownWidth()} label={size} hasCoast />
      </div>
      <div className="map-deeds">
        <p role="status" className={problem && 'problem'}>
          {problem ? t(`news.${problem}`) : news}
        </p>
        <div className="row">
          <Play entry={entry} onClose={onClose} />
          {!isInGame && <Button onClick={() => setOpened('editor')}>{t('edit')}</Button>}
          {!entry.name && (
            <Button onClick={() => (isKept || !entry.title ? setOpened('name') : keep(entry.title))}>
              {t(isKept ? 'shelf:rename' : 'keep')}
            </Button>
          )}
          <Button aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
            {t('more')}
          </Button>
        </div>
        {showsMore && <MoreDeeds entry={entry} onFailure={() => setFailure('no-picture')} onGone={onClose} />}
      </div>
      {children && <div className="stack">{children}</div>}
      {opened === 'editor' && <MapEditor entry={entry} onEdited={become} onClose={close} />}
      {opened === 'name' && (
        <NameDialog
          title={t('name')}
          name={entry.title}
          maxLength={MAX_TITLE_LENGTH}
          onName={keep}
          onClose={close}
        />
      )}
    </Dialog>
  );
}
