import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '../../../base/arithmetic';
import { reservesOn } from '../../../game/battles/fair-start';
import type { BattlesSetup } from '../../../game/battles/state';
import { sidesOf } from '../../../game/match/table';
import { Tick } from '../../kit/fields';
import { sideName } from '../../shell/players';

interface Props {
  setup: Pick<BattlesSetup, 'table' | 'rules' | 'countries'>;
  /** Left out for somebody who is only told. */
  onChange?(isOn: boolean): void;
}

/** The tick for a fair start, and what it comes to on a map of the agreed size. Only two sides can have one. */
export function FairStart({ setup: { table, rules, countries }, onChange }: Props): ReactNode {
  const { t } = useTranslation('battles');
  const sides = sidesOf(table.seats);
  if (sides.length !== 2 || !(onChange || rules.fairStart)) return null;
  const { firstSide } = table;
  const reserves = reservesOn({ rules, sides, firstSide }, countries);
  const [first, second] = [firstSide, 1 - firstSide].map((side) =>
    sum(sides[side]!.map((seat) => reserves[seat]!)),
  );
  const values = { countries, first, second, name: sideName(table, 1 - firstSide) };
  return (
    <div>
      {onChange && <Tick label={t('fair.tick')} checked={Boolean(rules.fairStart)} onChange={onChange} />}
      {rules.fairStart && (
        <p className="aside" role="status">
          {!onChange && t('fair.told')} {t(first === second ? 'fair.even' : 'fair.armies', values)}
        </p>
      )}
    </div>
  );
}
