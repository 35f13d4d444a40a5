import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { faceOf, type Face } from '../../../game/powers/cards';
import { onSale } from '../../../game/powers/choices';
import type { PowersAction } from '../../../game/powers/state';
import { Button } from '../../kit/Button';
import { playSound } from '../../kit/sounds';
import { playerName } from '../../shell/players';
import { useDraft } from '../../shell/use-draft';
import { CardFace } from '../cards/CardFace';
import { faceName, faceText } from '../cards/words';
import { needsHand, withCard, withWare, type Draft } from './draft';
import { Goals } from './Goals';
import { isAgainstMover } from './stakes';
import type { Play } from './use-play';

interface CardProps {
  face: Face;
  isPlayable: boolean;
  isChosen: boolean;
  onTap(): void;
}

/** One that cannot be played can still be picked up and read. */
function HeldCard({ face, isPlayable, isChosen, onTap }: CardProps): ReactNode {
  const { t } = useTranslation('powers');
  return (
    <button
      type="button"
      className={isPlayable ? 'pw-held playable' : 'pw-held'}
      aria-label={`${faceName(face.id)}. ${faceText(face)}`}
      aria-description={isPlayable ? t('dock.playable') : undefined}
      aria-pressed={isChosen}
      onClick={() => {
        playSound('ink');
        onTap();
      }}
    >
      <CardFace face={face} />
    </button>
  );
}

function Curtain({ play: { table, view, actor, liftCurtain } }: { play: Play }): ReactNode {
  const { t } = useTranslation('powers');
  return (
    <div className="pw-curtain">
      {actor !== null && (
        <Button look={needsHand(view.stage) ? 'solid' : 'outline'} onClick={liftCurtain}>
          {t('dock.lift', { name: playerName(table, actor) })}
        </Button>
      )}
    </div>
  );
}

interface Props {
  play: Play;
  choices: readonly PowersAction[];
  draft: Draft;
  onDraft(draft: Draft): void;
}

/** The near edge of the table: goals and hand, or the curtain over them, and the supply when it is time to buy. */
export function Dock({ play, choices, draft, onDraft }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const { view, actor, isShared, moment } = play;
  const [showsHand, setShowsHand] = useDraft(moment, false);
  const me = view.players[view.seat];
  const isBuying = actor !== null && view.stage === 'purchase';
  const showsSupply = isBuying && !(me && showsHand);
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A phone shows only part of a hand.
    dock.current!.querySelector('.playable')?.scrollIntoView({ block: 'nearest', inline: 'start' });
  }, [view.stage, view.seat, actor, showsSupply]);
  const isAffordable = ({ id }: Face): boolean => choices.some((each) => 'face' in each && each.face === id);
  const plays = choices.filter((each) => 'card' in each && !isAgainstMover(view, each));
  const turnOver = (): void => {
    setShowsHand(showsSupply);
    onDraft(withCard(view.stage, draft));
  };
  return (
    <div ref={dock} className="pw-dock">
      {me ? (
        <div className="pw-secrets">
          <Goals player={me} />
          <div className="pw-dock-buttons">
            {isShared && <Button onClick={play.dropCurtain}>{t('dock.drop')}</Button>}
            {isBuying && <Button onClick={turnOver}>{t(showsSupply ? 'dock.hand' : 'dock.supply')}</Button>}
          </div>
        </div>
      ) : (
        <Curtain play={play} />
      )}
      {showsSupply && (
        <div
          className="pw-cards supply"
          data-playable={choices.some((each) => 'face' in each)}
          role="group"
          aria-label={t('dock.supply')}
        >
          {onSale(view.supply)
            .sort((a, b) => a.cost - b.cost || a.id.localeCompare(b.id))
            .map((ware) => (
              <HeldCard
                key={ware.id}
                face={ware}
                isPlayable={isAffordable(ware)}
                isChosen={ware === draft.ware}
                onTap={() => onDraft(withWare(draft, ware === draft.ware ? undefined : ware))}
              />
            ))}
        </div>
      )}
      {me && !showsSupply && (
        <div className="pw-cards" data-playable={plays.length > 0} role="group" aria-label={t('dock.hand')}>
          {view.hand.length === 0 && <p className="hand aside">{t('dock.empty')}</p>}
          {view.hand
            .toSorted((a, b) => a - b)
            .map((card) => (
              <HeldCard
                key={card}
                face={faceOf(card)}
                isPlayable={plays.some((each) => 'card' in each && each.card === card)}
                isChosen={card === draft.card}
                onTap={() => onDraft(withCard(view.stage, draft, card === draft.card ? undefined : card))}
              />
            ))}
        </div>
      )}
    </div>
  );
}
