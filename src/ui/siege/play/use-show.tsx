import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { useDraft } from '../../shell/use-draft';
import { BEAT_TIMES, beatsOf } from './beats';
import { CardFace } from './CardFace';
import { hitOf, traceOf } from './flight';
import type { Mode } from './mode';
import type { Play } from './use-play';
import { landing, told } from './words';

const REPLAY_SPEED = 0.3;
/** Milliseconds that a beat waits on a screen that has no seat, and so nobody to tap it on. */
const READING_TIME = 3000;

/** Shows the action that has just been played, beat by beat. */
export function useShow({ showing, seen, table, seats, mover, endShowing }: Play): Mode | null {
  const { t } = useTranslation('siege');
  const isRemote = !seats.includes(mover);
  const beats = useMemo(() => (showing ? beatsOf(showing, isRemote) : []), [showing, isRemote]);
  const replay = useMemo(() => showing?.film && hitOf(showing.film), [showing]);
  const [{ index, isReplay }, setPlace] = useDraft(seen, { index: 0, isReplay: false });
  const beat = beats[index];
  const goTo = (index: number, isReplay = false): void => setPlace({ index, isReplay });
  const next = (): void => (index + 1 < beats.length ? goTo(index + 1) : endShowing());

  const isUnattended = seats.length === 0;
  const moveOn = useEffectEvent(next);
  useLayoutEffect(() => {
    if (showing && !beat) moveOn();
  }, [showing, beat]);
  useEffect(() => {
    const isFilm = beat?.kind === 'flight' || beat?.kind === 'settle';
    const time = beat && (BEAT_TIMES[beat.kind] ?? (isUnattended && !isFilm ? READING_TIME : null));
    if (!time) return;
    const timer = setTimeout(moveOn, time);
    return () => clearTimeout(timer);
  }, [beat, isUnattended]);

  if (!showing || !beat) return null;
  const { film, before } = showing;
  const { kind, viewpoint, scene, events, card } = beat;
  const isFilm = kind === 'flight' || kind === 'settle';
  const waits = BEAT_TIMES[kind] === null && !isFilm;
  const onward = (
    <Button
      key="onward"
      className="sg-onward"
      look={waits && !isReplay ? 'solid' : 'word'}
      data-first
      onClick={isReplay ? () => goTo(index) : next}
    >
      {t(waits && !isReplay ? 'show.next' : 'show.skip')}
    </Button>
  );
  if (isReplay && replay) {
    return {
      viewpoint,
      scene: { pieces: before.pieces },
      stage: { playback: { film: replay, speed: REPLAY_SPEED, onEnd: () => goTo(index) } },
      prompt: t('show.slowly'),
      isNameless: true,
      buttons: <>{onward}</>,
    };
  }

  const followsFilm = beats[index - 1]?.kind === 'flight' || beats[index - 1]?.kind === 'settle';
  const trace = film && kind === 'miss' ? traceOf(film) : undefined;
  const isNameless = !['aim', 'flight', 'miss'].includes(kind) && !(kind === 'move' && events.length === 0);
  return {
    viewpoint,
    scene: trace ? { ...scene, trace } : scene,
    stage: isFilm && film ? { playback: { film, speed: 1, onEnd: next } } : { orbit: waits },
    panel: card && (
      <div className="hud-panel sg-shown">
        <CardFace card={card} />
      </div>
    ),
    news: trace
      ? t('news.landed', { where: landing(t, trace, before) })
      : told(t, table, before.pieces, events) || (kind === 'clear-up' && t('news.nothingLost')),
    prompt: t(kind === 'move' && isNameless ? 'show.freed' : `show.${kind}`),
    isNameless,
    buttons: (
      <>
        {onward}
        {kind === 'clear-up' && followsFilm && (
          <Button look="outline" onClick={() => goTo(index, true)}>
            {t('show.replay')}
          </Button>
        )}
      </>
    ),
  };
}
