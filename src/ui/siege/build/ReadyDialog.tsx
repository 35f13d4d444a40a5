import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Castle } from '../../../game/siege/building';
import { CASTLES } from '../../../game/siege/castles';
import { openLanes } from '../../../game/siege/volcano';
import { Dialog } from '../../kit/Dialog';
import type { Pencil } from '../../kit/pencils';
import { ScenePicture } from '../scene/ScenePicture';
import { castleScene } from './castle-scene';

interface Props {
  pencil: Pencil;
  hasVolcano: boolean;
  onChoose(castle: Castle): void;
  onClose(): void;
}

/** The ready castles, and an empty base to begin again on. */
export function ReadyDialog({ pencil, hasVolcano, onChoose, onClose }: Props): ReactNode {
  const { t } = useTranslation('siege-build');
  const names: Record<string, string> = t('castles', { returnObjects: true });
  return (
    <Dialog title={t('build.ready')} wide onClose={onClose}>
      <div className="cards sb-castles">
        {[...CASTLES, { id: 'empty', castle: [] }].map(({ id, castle }) => {
          const scene = castleScene(castle, [pencil, pencil]);
          return (
            <button key={id} type="button" className="card" onClick={() => onChoose(castle)}>
              <ScenePicture scene={scene} viewpoint={{ at: 'target', side: 0 }} />
              <span className="hand">{names[id]}</span>
              {hasVolcano && <small>{t('build.lanes', { open: openLanes(scene.pieces, 0).length })}</small>}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
