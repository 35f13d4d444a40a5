import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mapOf } from '../../../game/battles/setup';
import { moverOf, type BattlesMatch, type BattlesSetup } from '../../../game/battles/state';
import { rewound, stateOf } from '../../../game/match/match';
import type { SheetMap } from '../../../geometry/map';
import { BATTLES_FORMAT } from '../../../storage/save';
import type { ScreenProps } from '../../app/App';
import { Button, IconButton } from '../../kit/Button';
import { ZoomButtons } from '../../kit/sheet/ZoomButtons';
import { useGentle } from '../../shell/gentle';
import { Hud } from '../../shell/Hud';
import { pencilOf } from '../../shell/players';
import { go } from '../../shell/route';
import { beginSession, type SessionState } from '../../shell/session';
import { SessionRoute } from '../../shell/SessionRoute';
import type { Scene } from '../board/Board';
import { arrowsOf, looksOf } from '../board/looks';
import { MapSheet, useMapViewport } from '../board/MapSheet';
import { lastMoveInWords } from '../play/narration';
import { Scores } from '../play/Scores';
import { CoachPanel } from './CoachPanel';
import './review.css';

/** The position, with the move that led to it picked out. */
function sceneAfter(match: BattlesMatch, map: SheetMap): Scene {
  const { holdings } = stateOf(match);
  const looks = looksOf(map, holdings, match.setup.table);
  const action = match.log.at(-1);
  const moved = action?.type === 'attack' ? action.target : action?.type === 'occupy' ? action.country : null;
  if (moved !== null) looks[moved] = { ...looks[moved]!, glow: 'highlighter' };
  const arrows = action?.type === 'attack' ? arrowsOf(looks, action) : [];
  return { looks, arrows, links: [], lanes: map.seaLanes };
}

/** A lesson's game that is played on from the review is only practice: it names no class, so it cannot be handed in. */
function practiceOf(setup: BattlesSetup): BattlesSetup {
  return setup.lesson ? { ...setup, lesson: { ...setup.lesson, group: null } } : setup;
}

function Review({ id, title, match }: SessionState<BattlesMatch>): ReactNode {
  const { t } = useTranslation(['coach', 'common']);
  const { table } = match.setup;
  const isReady = useGentle(match.setup.lesson?.gentle ?? false);
  const last = match.log.length;
  const isOver = stateOf(match).phase === 'count';
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      match.states.findIndex(({ phase }) => phase !== 'draw'),
    ),
  );
  const shown = rewound(match, at);
  const state = stateOf(shown);
  const map = useMemo(() => mapOf(match), [match]);
  const [viewport, frame] = useMapViewport(map, false);
  const playOn = (): void =>
    beginSession(BATTLES_FORMAT, { title, match: { ...shown, setup: practiceOf(match.setup), undone: [] } });
  const drawn = state.holdings.length === map.countries.length ? map : mapOf(shown);
  if (!isReady) return null;
  return (
    <main className="game">
      <h1 className="unseen">{t('review.title')}</h1>
      {viewport && (
        <MapSheet
          viewport={viewport}
          state={state}
          table={table}
          map={drawn}
          scene={sceneAfter(shown, drawn)}
        />
      )}
      <Hud
        pencil={pencilOf(table, moverOf(state))}
        frame={frame}
        top={<Scores state={state} table={table} />}
        // Until the game is over this is only a replay, so that it is no way round "no hints" or "no undo".
        panel={
          isOver && (
            <CoachPanel match={match} map={map} at={at} onGo={setAt}>
              <Button look="outline" disabled={at === last} onClick={playOn}>
                {t('review.playOn')}
              </Button>
            </CoachPanel>
          )
        }
        news={`${t('review.move', { at, last })} ${lastMoveInWords(shown, map)}`}
        prompt={
          <>
            <IconButton
              look="outline"
              icon="previous"
              label={t('review.previous')}
              disabled={at === 0}
              onClick={() => setAt(at - 1)}
            />
            <input
              type="range"
              className="scrubber"
              aria-label={t('review.title')}
              max={last}
              value={at}
              onChange={({ target }) => setAt(target.valueAsNumber)}
            />
            <IconButton
              look="outline"
              icon="next"
              label={t('review.next')}
              disabled={at === last}
              onClick={() => setAt(at + 1)}
            />
          </>
        }
        left={<Button onClick={() => go('battles', id)}>{t('common:kit.back')}</Button>}
        right={viewport && <ZoomButtons viewport={viewport} />}
      />
    </main>
  );
}

export default function ReviewScreen({ path: [id = ''] }: ScreenProps): ReactNode {
  return (
    <SessionRoute format={BATTLES_FORMAT} id={id}>
      {(session) => <Review {...session.getState()} />}
    </SessionRoute>
  );
}
