import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { faceOf, type BuildingFace, type Card, type UnitFace } from '../../../game/powers/cards';
import { defenceOf, isFaceDown, moneyIn } from '../../../game/powers/holdings';
import { Art } from '../cards/Art';
import { faceName, regionName } from '../cards/words';
import { atLeast, type SeenRegion } from './stakes';

function Piece({ card, isDown = false }: { card: Card | null; isDown?: boolean }): ReactNode {
  if (card === null) {
    return (
      <span className="pw-piece back">
        <Art id="back" />
      </span>
    );
  }
  const face = faceOf<UnitFace | BuildingFace>(card);
  return (
    <span className={`pw-piece ${face.kind} ${isDown ? 'down' : ''}`}>
      <Art id={face.id} />
      {face.kind === 'unit' ? `${face.attack}/${face.defence}` : face.defence}
    </span>
  );
}

interface Props {
  region: SeenRegion;
  isTarget: boolean;
  isChosen: boolean;
  /** Money about to come or go. */
  change: number;
  onTap(): void;
}

export function RegionTile({ region, isTarget, isChosen, change, onTap }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const { id, units, buildings } = region;
  const { terrain, income } = region.printed;
  const [defence, money] = [atLeast(defenceOf(region), [region]), moneyIn(region)];
  const label = [
    t('region.label', { region: regionName(id), defence, income, money }),
    ...[...buildings, ...units].map((card) =>
      card === null ? t('story.hidden') : faceName(faceOf(card).id),
    ),
  ];
  return (
    <button
      type="button"
      className={`pw-region hand ${isTarget ? 'target' : ''} ${isChosen ? 'chosen' : ''}`}
      aria-label={label.join(', ')}
      aria-pressed={isTarget ? isChosen : undefined}
      aria-haspopup={isTarget ? undefined : 'dialog'}
      onClick={onTap}
    >
      <span className="pw-region-name">
        <Art id={terrain} />
        <span>{regionName(id)}</span>
      </span>
      <span className="pw-figures">
        <span>
          <Art id="defence" />
          {defence}
        </span>
        <span>
          <Art id="coin" />
          <span key={money} className="pw-money">
            {money}
          </span>
          {change === 0 ? (
            <small>+{income}</small>
          ) : (
            <span className="pw-change">{change > 0 ? `+${change}` : `−${-change}`}</span>
          )}
        </span>
      </span>
      <span className="pw-pieces">
        {buildings.map((card) => (
          <Piece key={card} card={card} />
        ))}
        {units.map((card, place) => (
          <Piece key={`unit ${place}`} card={card} isDown={isFaceDown(place)} />
        ))}
      </span>
    </button>
  );
}
