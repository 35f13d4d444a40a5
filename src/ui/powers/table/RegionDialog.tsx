import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { faceOf } from '../../../game/powers/cards';
import { defenceOf, moneyIn } from '../../../game/powers/holdings';
import { Dialog } from '../../kit/Dialog';
import { Art } from '../cards/Art';
import { CardFace, RegionFace } from '../cards/CardFace';
import { regionName } from '../cards/words';
import { atLeast, type SeenRegion } from './stakes';

/** A region's cards, spread out at full size. */
export function RegionDialog({ region, onClose }: { region: SeenRegion; onClose(): void }): ReactNode {
  const { t } = useTranslation('powers');
  const { id, printed, buildings, units, moneyCards } = region;
  const figures = {
    defence: atLeast(defenceOf(region), [region]),
    income: printed.income,
    money: moneyIn(region),
  };
  return (
    <Dialog title={regionName(id)} wide onClose={onClose}>
      <p>{t('region.label', { region: regionName(id), ...figures })}</p>
      <div className="pw-spread">
        <div>
          <RegionFace region={printed} />
        </div>
        {[...buildings, ...units, ...moneyCards].map((card, place) =>
          card === null ? (
            <div key={place} className="pw-back">
              <Art id="back" />
              {t('story.hidden')}
            </div>
          ) : (
            <div key={place}>
              <CardFace face={faceOf(card)} />
            </div>
          ),
        )}
      </div>
    </Dialog>
  );
}
