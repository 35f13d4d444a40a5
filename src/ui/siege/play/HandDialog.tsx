import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { whyIdle } from '../../../game/siege/idle-cards';
import { movablePieces } from '../../../game/siege/movable';
import { DECKS, type SiegeIntent } from '../../../game/siege/state';
import { Dialog } from '../../kit/Dialog';
import { listed } from '../../shell/i18n';
import { sideName } from '../../shell/players';
import { Face } from './CardFace';
import { PlayableCard } from './PlayableCard';
import type { Play } from './use-play';

interface Props {
  play: Play;
  onTrade(): void;
  onClose(): void;
}

/** All that the tactics phase offers. It opens only on request, as the enemy is looking at the same screen. */
export function HandDialog({ play: { view, table, act }, onTrade, onClose }: Props): ReactNode {
  const { t } = useTranslation('siege');
  const { hasPlayed } = view.orders;
  const press = (action: SiegeIntent) => (): void => {
    onClose();
    act(action);
  };
  // Nobody knows which card is on top, so the warning names every one left that would be wasted.
  const blanksIn = (deck: 'volcano' | 'vikings'): string | null => {
    const idle = DECKS[deck]
      .filter((card) => (view.undrawn?.includes(card) ?? true) && whyIdle(view, card))
      .map((card) => t(`cards.${card}.name`));
    return idle.length > 0 ? t('idle.deck', { cards: listed(idle) }) : null;
  };
  return (
    <Dialog title={t('hand.title', { name: sideName(table, view.side) })} wide onClose={onClose}>
      <p>{t(hasPlayed ? 'hand.played' : view.hand.length > 0 ? 'hand.advice' : 'hand.empty')}</p>
      <div className="sg-hand">
        {view.hand.map((card, index) => (
          <PlayableCard
            key={index}
            view={view}
            card={card}
            disabled={hasPlayed}
            onPlay={press({ type: 'play', card })}
          />
        ))}
        {(['volcano', 'vikings'] as const)
          .filter((deck) => view.rules[deck])
          .map((deck) => (
            <Face
              key={deck}
              title={t(`hand.${deck}`)}
              text={t('hand.draw')}
              warning={hasPlayed ? null : blanksIn(deck)}
              disabled={hasPlayed}
              onPress={press({ type: 'draw', deck })}
            />
          ))}
        {movablePieces(view).length > 0 && (
          <Face title={t('hand.trade')} text={t('hand.tradeText')} onPress={onTrade} />
        )}
      </div>
      <p className="aside">
        {t('hand.enemy', {
          name: sideName(table, 1 - view.side),
          cards: view.camps[1 - view.side]!.handSize,
        })}
      </p>
    </Dialog>
  );
}
