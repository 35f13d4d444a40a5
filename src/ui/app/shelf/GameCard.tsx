import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isLockedSave } from '../../../storage/lock';
import { Button } from '../../kit/Button';
import { downloadJson } from '../../shell/download';
import { useRetried } from '../../shell/parts/use-retried';
import { href } from '../../shell/route';
import { ShareDialog } from '../../shell/ShareDialog';
import { recordOf } from './games';
import { readGame } from './kinds';
import { RenameDialog } from './RenameDialog';
import { When } from './When';

/** Each card reads its own record, so only the games in sight are ever replayed. */
export function GameCard({ id, onDelete }: { id: string; onDelete(name: string): void }): ReactNode {
  const { t, i18n } = useTranslation(['shelf', 'common']);
  const [dialog, setDialog] = useState<'rename' | 'share' | null>(null);
  const [renames, setRenames] = useState(0);
  const [loaded, gap] = useRetried(async () => {
    const record = await recordOf(id);
    return record && { ...record, game: await readGame(record.document) };
  }, [id, renames, i18n.language]);
  if (!loaded) return loaded === undefined && <li className="card game-card">{gap}</li>;

  const { kind, document, updated, game } = loaded;
  const name = game.ok ? game.value.title || game.value.untitled : t('spoilt');
  const remove = <Button onClick={() => onDelete(name)}>{t('delete')}</Button>;
  if (!game.ok) {
    return (
      <li className="card game-card">
        <div className="game-face">
          <h2 className="problem">{name}</h2>
          <p>{t(`common:open.${game.code}`, { where: game.where })}</p>
          <When time={updated} />
        </div>
        <div className="game-deeds" role="group" aria-label={name}>
          <Button onClick={() => downloadJson(id, document)}>{t('common:open.raw')}</Button>
          {remove}
        </div>
      </li>
    );
  }
  const { title, picture, summary, replay, outgoing } = game.value;
  const isLocked = isLockedSave(document);
  const closeRename = (): void => {
    setDialog(null);
    setRenames(renames + 1);
  };
  return (
    <li className="card game-card">
      <a className="game-face" href={href(kind, id)}>
        {picture}
        <h2 dir="auto">{name}</h2>
        {summary}
        {isLocked && <small>{t('locked')}</small>}
        {(updated !== null || !isLocked) && <When time={updated} />}
      </a>
      <div className="game-deeds" role="group" aria-label={name}>
        {replay && (
          <a className="button" href={href(replay, id)}>
            {t('replay')}
          </a>
        )}
        {!isLocked && <Button onClick={() => setDialog('share')}>{t('share.button')}</Button>}
        <Button onClick={() => setDialog('rename')}>{t('rename')}</Button>
        {remove}
      </div>
      {dialog === 'rename' && <RenameDialog id={id} title={title} onClose={closeRename} />}
      {dialog === 'share' && (
        <ShareDialog title={outgoing().name} document={outgoing().document} onClose={() => setDialog(null)} />
      )}
    </li>
  );
}
