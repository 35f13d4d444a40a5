import i18next from 'i18next';
import type { Table } from '../../game/match/table';
import { figuresOf } from '../../game/siege/state';
import type { SiegeView } from '../../game/siege/view';
import { SIEGE, type Siege } from '../../host/siege/definition';
import type { GameModule } from '../shell/game';
import { sideName } from '../shell/players';
import { pencilsOf } from './build/side-pencils';
import { jobs } from './play/engine';
import { SiegeScreen } from './play/SiegeScreen';
import { told } from './play/words';
import { Rules } from './Rules';
import { ScenePicture } from './scene/ScenePicture';
import { SetupPage } from './setup/SetupPage';

const say = i18next.getFixedT(null, 'siege-build');

function progressOf({ verdict, phase, round, pieces }: SiegeView, table: Table): string {
  if (verdict?.winner === null) return say('shelf.draw');
  if (verdict) return say('shelf.won', { names: sideName(table, verdict.winner) });
  if (phase === 'build') return say('shelf.building');
  return say('shelf.round', {
    round,
    score: [0, 1].map((side) => figuresOf(pieces, side).length).join(' : '),
  });
}

export default {
  definition: SIEGE,
  workers: () => jobs,
  Screen: SiegeScreen,
  Rules,
  Setup: SetupPage,
  faceOf: (view, table) => ({
    untitled: i18next.t('box.siege.title'),
    picture: (
      <ScenePicture
        scene={{ pieces: view.pieces, pencils: pencilsOf(table), expansions: view.rules }}
        viewpoint={{ at: 'target', side: table.firstSide }}
      />
    ),
    news: told(i18next.getFixedT(null, 'siege'), table, view.pieces, view.events) || progressOf(view, table),
    progress: progressOf(view, table),
  }),
} satisfies GameModule<Siege>;
