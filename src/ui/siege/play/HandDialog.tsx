import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { movablePieces } from '../../../game/siege/movable';
import type { SiegeIntent } from '../../../game/siege/state';
import { Dialog } from '../../kit/Dialog';
import { sideName } from '../../shell/players';
import { CardFace, Face } from './CardFace';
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
  return (
    <Dialog title={t('hand.title', { name: sideName(table, view.side) })} wide onClose={onClose}>
      <p>{t(hasPlayed ? 'hand.played' : view.hand.length > 0 ? 'hand.advice' : 'hand.empty')}</p>
      <div className="sg-hand">
        {view.hand.map((card, index) => (
          <CardFace key={index} card={card} disabled={hasPlayed} onPress={press({ type: 'play', card })} />
        ))}
        {(['volcano', 'vikings'] as const)
          .filter((deck) => view.rules[deck])
          .map((deck) => (
            <Face
              key={deck}
              title={t(`hand.${deck}`)}
              text={t('hand.draw')}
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
