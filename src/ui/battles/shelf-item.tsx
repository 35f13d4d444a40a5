import i18next from 'i18next';
import { accept } from '../../base/outcome';
import { verdictOf } from '../../game/battles/count';
import { mapOf } from '../../game/battles/setup';
import { moverOf, type BattlesMatch } from '../../game/battles/state';
import { stateOf } from '../../game/match/match';
import type { Parsed } from '../../storage/format';
import { BATTLES_FORMAT } from '../../storage/save';
import { adoptGame } from '../app/shelf/games';
import type { Item } from '../app/shelf/kinds';
import { playerName, sideName } from '../shell/players';
import { PlayerTag } from '../shell/PlayerTag';
import { looksOf } from './board/looks';
import { MapPicture } from './board/MapPicture';

const say = i18next.getFixedT(null, 'shelf');

function standingOf(match: BattlesMatch): string {
  const state = stateOf(match);
  const { table } = match.setup;
  if (state.phase !== 'count')
    return say(`battles.${state.phase}`, { name: playerName(table, moverOf(state)) });
  const { winner } = verdictOf(state);
  return winner === null ? say('battles.tied') : say('battles.won', { name: sideName(table, winner) });
}

export default function readBattles(document: unknown): Parsed<Item> {
  const saved = BATTLES_FORMAT.parse(document);
  if (!saved.ok) return saved;
  const { title, match } = saved.value;
  const { table } = match.setup;
  const map = mapOf(match);
  const looks = looksOf(map, stateOf(match).holdings, table);
  return accept({
    title,
    untitled: say('battles.untitled', { count: stateOf(match).agreed }),
    picture:
      looks.length > 0 ? (
        <MapPicture looks={looks} lanes={map.seaLanes} width={260} isLettered={false} />
      ) : (
        <div className="picture squared" />
      ),
    summary: (
      <>
        <p className="hand game-players">
          {table.seats.map((_, seat) => (
            <PlayerTag key={seat} table={table} seat={seat} />
          ))}
        </p>
        <p>{standingOf(match)}</p>
      </>
    ),
    replay: match.log.length > 0 ? 'review' : undefined,
    adopt: () => adoptGame(BATTLES_FORMAT, saved.value),
  });
}
