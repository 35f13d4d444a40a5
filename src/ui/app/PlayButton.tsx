import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { alike } from '../../base/json';
import { classicSetup } from '../../game/battles/setup';
import type { BattlesSetup } from '../../game/battles/state';
import { sidesOf } from '../../game/match/table';
import { BATTLES } from '../../host/battles/definition';
import { useLastTable } from '../battles/setup/last-table';
import { Button } from '../kit/Button';
import { listed } from '../shell/i18n';
import { sideName } from '../shell/players';
import { beginGame } from '../shell/session';

const play = (setup: BattlesSetup): unknown => beginGame(BATTLES, setup, { isBlank: true });

/** Starts the last table's game, and says whose that is unless it is the classic one. */
export function PlayButton(): ReactNode {
  const { t } = useTranslation();
  const { setup } = useLastTable();
  const classic = classicSetup();
  const { table, countries, rules } = setup;
  const { fairStart, ...others } = rules;
  const isClassic = alike(setup, classic);
  const terms = [
    listed(sidesOf(table.seats).map((_, side) => sideName(table, side))),
    t('front.countries', { count: countries }),
    fairStart && t('front.fair'),
    !alike(others, classic.rules) && t('front.house'),
  ];
  return (
    <div className="front-start">
      <Button
        look="solid"
        className="front-play"
        aria-describedby={isClassic ? undefined : 'last-table'}
        onClick={() => play(setup)}
      >
        {t('front.play')}
      </Button>
      {!isClassic && (
        <p className="front-table">
          <bdi id="last-table">{terms.filter(Boolean).join(' · ')}</bdi>
          <Button onClick={() => play(classic)}>{t('front.classic')}</Button>
        </p>
      )}
    </div>
  );
}
