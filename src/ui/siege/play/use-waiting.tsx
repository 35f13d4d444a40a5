import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { sideName } from '../../shell/players';
import { useDraft } from '../../shell/use-draft';
import { CardFace } from './CardFace';
import type { Mode } from './mode';
import { useLooking } from './use-looking';
import type { Play } from './use-play';
import { awaited } from './words';

/** Somebody else's turn, seen as they see it in `aiming`. A person can be slow, so meanwhile one may read one's cards and look round. */
export function useWaiting({ view, table, seen, mover, own }: Play, aiming: Mode): Mode {
  const { t } = useTranslation('siege');
  const [showsHand, setShowsHand] = useDraft(seen, false);
  const { looking, lookButton } = useLooking(seen, own.side);
  if (looking) return { ...looking, isNameless: true };

  const isComputer = Boolean(table.seats[mover]!.computer);
  const isBuilding = view.phase === 'build';
  const isAiming = view.phase === 'turn';
  return {
    viewpoint: isAiming ? aiming.viewpoint : { at: 'table' },
    scene: isAiming ? { ...aiming.scene, aim: undefined } : {},
    news: view.choice && awaited(t, table, view.turn.side, view.choice),
    prompt: t(isComputer ? 'show.thinking' : isBuilding ? 'show.building' : 'show.elsewhere'),
    tools: own.side >= 0 && !isComputer && !isBuilding && (
      <>
        <Button onClick={() => setShowsHand(true)}>{t('hand.open', { cards: own.hand.length })}</Button>
        {lookButton}
        {showsHand && (
          <Dialog
            title={t('hand.title', { name: sideName(table, own.side) })}
            wide
            onClose={() => setShowsHand(false)}
          >
            {own.hand.length === 0 && <p>{t('hand.empty')}</p>}
            <div className="sg-hand">
              {own.hand.map((card, index) => (
                <CardFace key={index} card={card} />
              ))}
            </div>
          </Dialog>
        )}
      </>
    ),
  };
}
