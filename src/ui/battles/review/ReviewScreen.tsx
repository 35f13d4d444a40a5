import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { practiceOf } from '../../../game/battles/lesson';
import { moverOf } from '../../../game/battles/state';
import { BATTLES, type Battles } from '../../../host/battles/definition';
import { actionsOf, viewsLeadingTo, type BattlesView } from '../../../host/battles/view';
import type { Connection } from '../../../host/connection';
import { Button, IconButton } from '../../kit/Button';
import { ZoomButtons } from '../../kit/sheet/ZoomButtons';
import { GameRoute } from '../../shell/GameRoute';
import { useGentle } from '../../shell/gentle';
import { Hud } from '../../shell/Hud';
import { pencilOf } from '../../shell/players';
import { go, useRoute, type ScreenProps } from '../../shell/route';
import { useSavedGame } from '../../shell/saved-game';
import { beginGame } from '../../shell/session';
import type { Scene } from '../board/Board';
import { arrowsOf, looksOf } from '../board/looks';
import { MapSheet, useMapViewport } from '../board/MapSheet';
import battles from '../game';
import { lastMoveInWords } from '../play/narration';
import { Scores } from '../play/Scores';
import { CoachPanel } from './CoachPanel';
import './review.css';

/** The position, with the move that led to it picked out. */
function sceneAfter({ setup, state, map, history }: BattlesView): Scene {
  const looks = looksOf(map, state.holdings, setup.table);
  const action = history.at(-1)?.action;
  const moved = action?.type === 'attack' ? action.target : action?.type === 'occupy' ? action.country : null;
  if (moved !== null) looks[moved] = { ...looks[moved]!, glow: 'highlighter' };
  const arrows = action?.type === 'attack' ? arrowsOf(looks, action) : [];
  return { looks, arrows, links: [], lanes: map.seaLanes };
}

/** It does not subscribe, so no computer plays on behind a replay. */
export function Review({
  connection,
  mayPlayOn = true,
}: {
  connection: Connection<Battles>;
  mayPlayOn?: boolean;
}): ReactNode {
  const { t } = useTranslation(['coach', 'common']);
  const { title, route } = useSavedGame()!;
  const [, , ...origin] = useRoute();
  const back = route ?? (origin.length > 0 ? origin : ['shelf']);
  const { view, table, over: isOver } = connection.snapshot();
  const views = useMemo(() => viewsLeadingTo(view), [view]);
  const isReady = useGentle(view.setup.lesson?.gentle ?? false);
  const last = view.history.length;
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      views.findIndex(({ state }) => state.phase !== 'draw'),
    ),
  );
  const shown = views[at]!;
  const { state } = shown;
  const [viewport, frame] = useMapViewport(view.map, false);
  const playOn = (): unknown => beginGame(BATTLES, practiceOf(view.setup), { title, log: actionsOf(shown) });
  if (!isReady) return null;
  return (
    <main className="game review">
      <h1 className="unseen">{t('review.title')}</h1>
      {viewport && (
        <MapSheet viewport={viewport} state={state} table={table} map={shown.map} scene={sceneAfter(shown)} />
      )}
      <Hud
        pencil={pencilOf(table, moverOf(state))}
        frame={frame}
        top={<Scores state={state} table={table} />}
        // Until the game is over this is only a replay, so that it is no way round "no hints" or "no undo".
        panel={
          isOver && (
            <CoachPanel views={views} at={at} onGo={setAt}>
              {mayPlayOn && (
                <Button look="outline" disabled={at === last} onClick={playOn}>
                  {t('review.playOn')}
                </Button>
              )}
            </CoachPanel>
          )
        }
        news={`${t('review.move', { at, last })} ${lastMoveInWords(shown)}`}
        prompt={
          <>
            <IconButton
              data-repeats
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
              data-repeats
              look="outline"
              icon="next"
              label={t('review.next')}
              disabled={at === last}
              onClick={() => setAt(at + 1)}
            />
          </>
        }
        left={<Button onClick={() => go(...back)}>{t('common:kit.back')}</Button>}
        right={viewport && <ZoomButtons viewport={viewport} />}
      />
    </main>
  );
}

const REVIEWED = { ...battles, Screen: Review };

/** `#/review/ID`, followed by the route that Back leads to, unless that is the shelf. */
export default function ReviewScreen({ path: [id = ''] }: ScreenProps): ReactNode {
  return <GameRoute game={REVIEWED} id={id} />;
}
