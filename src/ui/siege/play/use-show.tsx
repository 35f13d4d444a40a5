import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { useDraft } from '../../shell/use-draft';
import { beatsOf } from './beats';
import { CardFace } from './CardFace';
import { hitOf, landingOf } from './flight';
import type { Mode } from './mode';
import { BEAT_TIMES, type Beat } from './storyboard';
import { usePace } from './use-pace';
import type { Play } from './use-play';
import type { Showing } from './use-showing';
import { landing, told, type Words } from './words';

const REPLAY_SPEED = 0.3;
/** The beats in which a player does something, and is named. */
const DEEDS: readonly Beat['kind'][] = ['aim', 'flight', 'miss', 'move'];

function newsOf(t: Words, { table, stolen }: Play, { film, before }: Showing, { kind, news }: Beat): string {
  if (kind === 'miss' || kind === 'shaken')
    return film ? t('news.landed', { where: landing(t, landingOf(film, before)) }) : '';
  if (kind !== 'opening') return told(t, table, before.pieces, news, stolen);
  const threats = (['volcano', 'vikings'] as const).filter((threat) => before.rules[threat]);
  return threats
    .map((threat) =>
      t(`news.opening.${threat === 'volcano' && before.rules.crossingLoses ? 'deadly' : threat}`),
    )
    .join(' ');
}

/** Shows the action that has just been played, beat by beat. */
export function useShow(play: Play): Mode | null {
  const { t } = useTranslation('siege');
  const { showing, seen, seats, mover } = play;
  const isRemote = !seats.includes(mover);
  const beats = useMemo(() => (showing ? beatsOf(showing, isRemote) : []), [showing, isRemote]);
  const { index, next, skip } = usePace(play, beats);
  const [replayed, setReplayed] = useDraft<number | null>(seen, null);
  const [previous, beat] = [beats[index - 1], beats[index]];
  const replay = useMemo(() => previous?.film && hitOf(previous.film), [previous]);
  const isReplay = replayed === index;
  const endReplay = (): void => setReplayed(null);

  if (!showing || !beat) return null;
  const { kind, viewpoint, scene, score, card, film } = beat;
  const waits = BEAT_TIMES[kind] === null && !film;
  const onward = (
    <Button
      key="onward"
      className="sg-onward"
      look={waits && !isReplay ? 'solid' : 'outline'}
      data-first
      onClick={isReplay ? endReplay : waits ? next : skip}
    >
      {t(waits && !isReplay ? 'show.next' : 'show.skip')}
    </Button>
  );
  if (isReplay && previous && replay) {
    return {
      viewpoint,
      score: previous.score,
      scene: { pieces: previous.scene.pieces },
      stage: { playback: { film: replay, speed: REPLAY_SPEED, onEnd: endReplay }, onTap: endReplay },
      prompt: t('show.slowly'),
      isNameless: true,
      buttons: <>{onward}</>,
    };
  }

  const what = t(`show.${kind === 'settled' ? 'settle' : kind}`);
  const opensRound = score.round !== (previous?.score ?? showing.before).round;
  return {
    viewpoint,
    scene,
    score,
    stage: { playback: film && { film, speed: 1, onEnd: next }, orbit: waits, onTap: next },
    panel: card && (
      <div className="hud-panel sg-shown">
        <CardFace card={card} />
      </div>
    ),
    news: newsOf(t, play, showing, beat),
    prompt: opensRound ? t('show.round', { round: score.round, what }) : what,
    isNameless: !DEEDS.includes(kind),
    buttons: (
      <>
        {onward}
        {waits && replay && (
          <Button look="outline" onClick={() => setReplayed(index)}>
            {t('show.replay')}
          </Button>
        )}
      </>
    ),
  };
}
