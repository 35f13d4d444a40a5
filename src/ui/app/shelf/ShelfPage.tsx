import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bringBack } from '../../../storage/bin';
import type { StoreProblem } from '../../../storage/shelf';
import { Alert } from '../../kit/Alert';
import { Button, IconButton } from '../../kit/Button';
import { FileButton } from '../../kit/FileButton';
import { KeepSafe } from '../../shell/KeepSafe';
import { openFile, useOpenedFile } from '../../shell/open-file';
import { Page } from '../../shell/Page';
import { useLoaded } from '../../shell/use-loaded';
import { RoomCards } from '../rooms/RoomCards';
import { openRooms, useTickets } from '../../shell/tickets';
import { Bin } from './Bin';
import { GameCard } from './GameCard';
import { deleteGame, listGames, type Undo } from './games';
import { PasteLink } from './PasteLink';
import './shelf.css';

const GAMES_AT_A_TIME = 24;

export default function ShelfPage(): ReactNode {
  const { t } = useTranslation(['shelf', 'common']);
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const [deleted, setDeleted] = useState<readonly { name: string; undo: Undo }[]>([]);
  const [returned, setReturned] = useState<string | null>(null);
  const [failure, setFailure] = useState<StoreProblem | null>(null);
  const [isPasting, setPasting] = useState(false);
  const opened = useOpenedFile(({ file }) => file);
  // A file that has just been opened may have been a backup.
  const games = useLoaded(listGames, [deleted, opened]);
  const hasRooms = openRooms(useTickets()).length > 0;
  const last = deleted.at(-1);

  // The button that was pressed has gone with its card, so the focus needs somewhere to be.
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => banner.current?.querySelector('button')?.focus({ preventScroll: true }), [deleted]);

  const remove = async (id: string, name: string): Promise<void> => {
    const undo = await deleteGame(id);
    setFailure(undo.ok ? null : undo.code);
    setReturned(null);
    if (undo.ok) setDeleted((before) => [...before, { name, undo: undo.value }]);
  };
  const restore = async (): Promise<void> => {
    const restored = await last!.undo();
    setFailure(restored.ok ? null : restored.code);
    if (restored.ok) setDeleted((before) => before.filter((each) => each !== last));
  };
  const unbin = async (binned: string, name: string): Promise<void> => {
    const restored = await bringBack(binned);
    setFailure(restored.ok ? null : restored.code);
    setReturned(restored.ok ? name : null);
    setDeleted([]);
  };
  const dismiss = (): void => {
    if (!failure) setDeleted([]);
    setFailure(null);
    setReturned(null);
  };
  const news = failure
    ? t(`failed.${failure}`)
    : last
      ? t('deleted', { name: last.name })
      : returned && t('bin.returned', { name: returned });

  return (
    <Page title={t('common:front.shelf')}>
      <div className="row">
        <FileButton onFile={openFile}>{t('openFile')}</FileButton>
        <Button look="outline" onClick={() => setPasting(true)}>
          {t('paste.title')}
        </Button>
        <p className="aside">{t('help')}</p>
      </div>
      {games?.problem && <Alert>{t(`common:open.${games.problem}`)}</Alert>}
      {games?.ids.length === 0 && !hasRooms && !games.problem && (
        <p className="hand shelf-empty">{t('empty')}</p>
      )}
      <ul className="shelf">
        <RoomCards />
        {games?.ids.slice(0, shown).map((id) => (
          <GameCard key={id} id={id} onDelete={(name) => remove(id, name)} />
        ))}
      </ul>
      {games && games.ids.length > shown && (
        <Button look="outline" onClick={() => setShown(shown + GAMES_AT_A_TIME)}>
          {t('more', { left: games.ids.length - shown })}
        </Button>
      )}
      <Bin version={deleted} onBringBack={unbin} />
      {games && <KeepSafe isEmpty={games.ids.length === 0} />}
      {isPasting && <PasteLink onClose={() => setPasting(false)} />}
      <div className="shelf-news" role="status">
        {news && (
          <div ref={banner} className="banner">
            <p>{news}</p>
            {last && (
              <Button look="outline" onClick={restore}>
                {t('common:undo.undo')}
              </Button>
            )}
            <IconButton icon="close" label={t('common:kit.close')} onClick={dismiss} />
          </div>
        )}
      </div>
    </Page>
  );
}
