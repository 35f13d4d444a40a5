import i18next, { type TFunction } from 'i18next';
import { verdictOf } from '../../game/battles/count';
import { moverOf, type BattlesState } from '../../game/battles/state';
import type { Table } from '../../game/match/table';
import type { Battles } from '../../host/battles/definition';
import type { GameModule } from '../shell/game';
import { wordingFor } from '../shell/i18n';
import { playerName, sideName } from '../shell/players';
import { looksOf } from './board/looks';
import { MapPicture } from './board/MapPicture';
import { HOSTING } from './computer/hosting';
import { noteMove } from './ladder/climbs';
import { BattlesScreen } from './play/BattlesScreen';
import { lastMoveInWords } from './play/narration';
import { Rules } from './rules/Rules';
import { rememberNames } from './setup/last-table';
import { RoomTerms } from './setup/RoomTerms';

function progressOf(say: TFunction<'shelf'>, state: BattlesState, table: Table): string {
  if (state.phase !== 'count')
    return say(`battles.${state.phase}`, { name: playerName(table, moverOf(state)) });
  const { winner } = verdictOf(state);
  return winner === null ? say('battles.tied') : say('battles.won', { name: sideName(table, winner) });
}

export default {
  ...HOSTING,
  Screen: BattlesScreen,
  Rules,
  Terms: RoomTerms,
  onRenamed: rememberNames,
  onMove: noteMove,
  faceOf(view, table) {
    const { setup, state, map, history } = view;
    const say = i18next.getFixedT(wordingFor(setup.lesson?.gentle ?? false), 'shelf');
    return {
      untitled: setup.mapName ?? say('battles.untitled', { count: state.agreed }),
      picture:
        map.countries.length > 0 ? (
          <MapPicture
            looks={looksOf(map, state.holdings, table)}
            lanes={map.seaLanes}
            width={260}
            isLettered={false}
          />
        ) : (
          <div className="picture squared" />
        ),
      progress: progressOf(say, state, table),
      news: lastMoveInWords(view),
      replay: history.length > 0 ? 'review' : undefined,
    };
  },
} satisfies GameModule<Battles>;
