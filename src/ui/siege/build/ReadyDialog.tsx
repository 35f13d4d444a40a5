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
  name: string;
  pencil: Pencil;
  last: Castle | undefined;
  hasVolcano: boolean;
  onChoose(castle: Castle): void;
  onClose(): void;
}

/** The ready castles, and an empty base to begin again on. In a rematch the last castle and the empty base come first. */
export function ReadyDialog({ name, pencil, last, hasVolcano, onChoose, onClose }: Props): ReactNode {
  const { t } = useTranslation('siege-build');
  const names: Record<string, string> = t('castles', { returnObjects: true });
  const empty = { id: 'empty', castle: [] };
  const offered = last?.length ? [{ id: 'last', castle: last }, empty, ...CASTLES] : [...CASTLES, empty];
  return (
    <Dialog title={last?.length ? t('build.again', { name }) : t('build.ready')} wide onClose={onClose}>
      <div className="cards sb-castles">
        {offered.map(({ id, castle }) => {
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
