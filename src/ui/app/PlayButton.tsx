import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { alike } from '../../base/json';
import { classicSetup } from '../../game/battles/setup';
import type { BattlesSetup } from '../../game/battles/state';
import { BATTLES } from '../../host/battles/definition';
import { useLastTable } from '../battles/setup/last-table';
import { Button } from '../kit/Button';
import { beginGame } from '../shell/session';
import { termsOf } from './terms';

const play = (setup: BattlesSetup): unknown => beginGame(BATTLES, setup, { isBlank: true });

/** Starts the last table's game, and says whose that is unless it is the classic one. */
export function PlayButton(): ReactNode {
  const { t } = useTranslation();
  const { setup } = useLastTable();
  const classic = classicSetup();
  const isClassic = alike(setup, classic);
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
          <bdi id="last-table">{termsOf(setup)}</bdi>
          <Button onClick={() => play(classic)}>{t('front.classic')}</Button>
        </p>
      )}
    </div>
  );
}
