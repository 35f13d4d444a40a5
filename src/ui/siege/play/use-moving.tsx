import { useTranslation } from 'react-i18next';
import { movablePieces } from '../../../game/siege/movable';
import { Button } from '../../kit/Button';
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
  return {
    viewpoint: { at: 'base', side },
    scene: piece
      ? { grid: side, ghost: placer.ghost ?? undefined, marked: [piece.id] }
      : { marked: offered.map(({ id }) => id) },
    spots: piece && { side, spots: placer.spots },
    stage: piece
      ? placer.stage
      : {
          orbit: true,
          onTap: (pick) => offered.some(({ id }) => id === pick.piece) && setPicked(pick.piece),
        },
    panel: (
      <div className="hud-panel">
        {choice && (
          <PiecePicker
            play={play}
            label={t(`pick.${kind}`)}
            offered={offered}
            chosen={piece}
            onChoose={setPicked}
          />
        )}
        {piece && placer.controls}
      </div>
    ),
    news:
      piece && placer.problem ? (
        <span className="problem">{placer.problem}</span>
      ) : choice ? (
        t('choose.left', { card: t(`cards.${choice.card}.name`), left: choice.left })
      ) : (
        t('hand.tradeText')
      ),
    prompt: t(piece ? 'choose.place' : `choose.${kind}`),
    buttons: (
      <Button look="outline" onClick={() => (choice ? act({ type: 'done' }) : trade?.end())}>
        {t(choice ? 'choose.done' : 'look.back')}
      </Button>
    ),
  };
}
