import { useTranslation } from 'react-i18next';
import { movablePieces } from '../../../game/siege/movable';
import { isOnTable } from '../../../game/siege/pieces';
import { Button } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { useDraft } from '../../shell/use-draft';
import { usePlacer } from '../build/use-placer';
import { PiecePicker } from './fields';
import type { Mode } from './mode';
import type { Play } from './use-play';

/** Choosing a piece and putting it somewhere else: for a card, or else for a looted brick's trade. */
export function useMoving(play: Play, trade: { end(): void } | null): Mode | null {
  const { t } = useTranslation('siege');
  const { view, seen, act, isOpen } = play;
  const choice = view.choice && 'moved' in view.choice ? view.choice : null;
  const offered = isOpen && (choice || trade) ? movablePieces(view) : [];
  const [picked, setPicked] = useDraft<number | null>(seen, null);
  const [isAsking, setAsking] = useDraft(seen, false);
  const piece = choice ? offered.find(({ id }) => id === picked) : offered[0];
  const placer = usePlacer({
    piece: piece ?? null,
    pieces: view.pieces,
    onPlace: (to) => piece && act({ type: 'move', piece: piece.id, to }),
  });
  if (!choice && !trade) return null;

  const card = choice?.card ?? 'trade';
  const side = piece?.home ?? (card === 'prisoner' || card === 'false-orders' ? 1 - view.side : view.side);
  const kind = card === 'rebuild' || card === 'trade' ? 'brick' : 'figure';
  const ids = offered.map(({ id }) => id);
  const lost = offered.find(({ pose }) => !pose);
  const finish = (): void => act({ type: 'done' });
  const putBack = (): void => {
    placer.dismiss();
    setPicked(null);
    trade?.end();
  };
  const advice = (): string => {
    if (!choice) return t('hand.tradeText');
    if (!piece && choice.moved.length === 0) return t(`cards.${choice.card}.text`);
    return t('choose.left', { card: t(`cards.${choice.card}.name`), left: choice.left });
  };
  return {
    viewpoint: { at: 'base', side },
    scene: piece ? { ...placer.scene, grid: side, marked: [piece.id] } : { marked: ids },
    spots: piece && { side, spots: placer.spots },
    stage: piece ? placer.stage : { orbit: true, among: ids, onTap: (pick) => setPicked(pick.piece) },
    panel: (
      <div className="hud-panel">
        {choice && offered.some(isOnTable) && (
          <PiecePicker label={t(`pick.${kind}`)} offered={offered} chosen={piece} onChoose={setPicked} />
        )}
        {placer.controls ??
          (lost && (
            <Button look="outline" onClick={() => setPicked(lost.id)}>
              {t('pick.lostBrick')}
            </Button>
          ))}
      </div>
    ),
    news: placer.problem ? <span className="problem">{placer.problem}</span> : advice(),
    prompt: placer.prompt ?? t(piece ? 'choose.place' : `choose.${kind}`),
    // With a piece in hand, Done would be taken for the way to put it down.
    buttons:
      piece || !choice ? (
        <Button look="outline" onClick={putBack}>
          {t('look.back')}
        </Button>
      ) : (
        <Button look="outline" onClick={choice.moved.length > 0 ? finish : () => setAsking(true)}>
          {t('choose.done')}
        </Button>
      ),
    tools: isAsking && (
      <Question
        question={t('idle.unmoved')}
        yes={t('idle.giveUp')}
        onYes={finish}
        onClose={() => setAsking(false)}
      />
    ),
  };
}
