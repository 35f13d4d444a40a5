import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { practiceOf } from '../../../game/battles/lesson';
import { moverOf } from '../../../game/battles/state';
import { BATTLES, type Battles } from '../../../host/battles/definition';
import { actionsOf, viewsLeadingTo } from '../../../host/battles/view';
import type { Connection } from '../../../host/connection';
import { Button, IconButton } from '../../kit/Button';
import { ZoomButtons } from '../../kit/sheet/ZoomButtons';
import { GameRoute } from '../../shell/GameRoute';
import { useGentle } from '../../shell/gentle';
import { Hud } from '../../shell/Hud';
import { playerName } from '../../shell/players';
import { go, useRoute, type ScreenProps } from '../../shell/route';
import { useSavedGame } from '../../shell/saved-game';
import { beginGame } from '../../shell/session';
import { MapSheet, useMapViewport } from '../board/MapSheet';
import battles from '../game';
import { lastMoveInWords } from '../play/narration';
import { Scores } from '../play/Scores';
import { CoachPanel } from './CoachPanel';
import { Retry } from './Retry';
import { moversPencil, plainScene, sceneAfter, withMove } from './scenes';
import { usePlace } from './use-place';
import { useReview } from './use-review';
import './review.css';

/** Pixels of an upright phone that the coach and the bars take. */
const HEIGHT_TAKEN = 320;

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
  const [at, setAt] = usePlace(last);
  // Until the game is over this is only a replay, so that it is no way round "no hints" or "no undo".
  const findings = useReview(views, isOver);
  const point = findings.points.find((each) => each.at === at);
  const mistakes = findings.points.filter((each) => connection.seats.includes(view.history[each.at]!.seat));
  const [retried, setRetried] = useState(-1);
  // Whoever left a round of all the mistakes half way takes it up there.
  const [leftAt, setLeftAt] = useState(0);
  const shown = views[at]!;
  const { state } = shown;
  const [viewport, frame] = useMapViewport(view.map, false, isOver ? HEIGHT_TAKEN : 0);
  const playOn = (): unknown => beginGame(BATTLES, practiceOf(view.setup), { title, log: actionsOf(shown) });
  if (!isReady) return null;
  const mistake = mistakes[retried];
  if (mistake) {
    return (
      <Retry
        key={retried}
        view={views[mistake.at]!}
        point={mistake}
        number={retried + 1}
        total={mistakes.length}
        onNext={() => (setRetried(retried + 1), setLeftAt(0))}
        onLeave={() => (setRetried(-1), setLeftAt(at === last ? retried : 0))}
      />
    );
  }
  const pencil = moversPencil(shown);
  const scene = point
    ? withMove(
        withMove(plainScene(shown), point.played.move, 'bad', pencil),
        point.better.move,
        'good',
        pencil,
      )
    : sceneAfter(shown);
  const toRetry = at === last && mistakes.length > 0 ? leftAt : mistakes.findIndex((each) => each === point);
  return (
    <main className="game review">
      <h1 className="unseen">{t('review.title')}</h1>
      {viewport && <MapSheet viewport={viewport} state={state} table={table} map={shown.map} scene={scene} />}
      <Hud
        pencil={pencil}
        frame={frame}
        top={<Scores state={state} table={table} />}
        panel={
          isOver && (
            <CoachPanel views={views} findings={findings} at={at} onGo={setAt}>
              {toRetry >= 0 && (
                <Button look="solid" className="coach-retry" onClick={() => setRetried(toRetry)}>
                  {t(point ? 'retry.this' : 'retry.all')}
                </Button>
              )}
              {mayPlayOn && at < last && (
                <Button look="outline" onClick={playOn}>
                  {t('review.playOn')}
                </Button>
              )}
            </CoachPanel>
          )
        }
        news={
          point ? (
            <mark>
              {t('review.turning', {
                name: playerName(table, moverOf(state)),
                number: findings.points.indexOf(point) + 1,
                total: findings.points.length,
              })}
            </mark>
          ) : (
            `${t('review.move', { at, last })} ${lastMoveInWords(shown)}`
          )
        }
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
