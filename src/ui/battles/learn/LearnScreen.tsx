import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LAST_COAST } from '../../../game/battles/example';
import { battles } from '../../../game/battles/rules';
import { classicSetup } from '../../../game/battles/setup';
import { startMatch } from '../../../game/match/match';
import { letterIn } from '../../../geometry/map';
import { BATTLES } from '../../../host/battles/definition';
import { GUIDE, GUIDED_SETUP, wantedCountry } from '../../../host/battles/guide';
import { Button } from '../../kit/Button';
import { PENCILS } from '../../kit/pencils';
import { hostHere } from '../../shell/game';
import { href } from '../../shell/route';
import { beginGame } from '../../shell/session';
import { HOSTING } from '../computer/hosting';
import { BattlesScreen } from '../play/BattlesScreen';
import type { Slots } from '../play/play';

/** By the number of moves made. */
const STEPS = [
  'draw',
  'first',
  'wait',
  'second',
  'wait',
  'third',
  'wait',
  'attack',
  'wait',
  'again',
  'count',
] as const;

/** A first game that teaches the four phases by playing them. It is not saved. */
export default function LearnScreen(): ReactNode {
  const { t } = useTranslation(['learn', 'common']);
  const [connection] = useState(() =>
    hostHere(HOSTING, startMatch(battles, GUIDED_SETUP), { policy: GUIDE }),
  );
  const slots: Slots = {
    note: ({ view }) => t(`steps.${STEPS[view.history.length]!}`),
    onRefusal: ({ code }) =>
      code === 'off-script'
        ? {
            problem: t(connection.snapshot().view.state.phase === 'draw' ? 'followLine' : 'followNote'),
            lines: [],
          }
        : null,
    objectTo: (country, { view }) => {
      const wanted = wantedCountry(view);
      return wanted === null || wanted === country
        ? null
        : t('tapThis', { country: letterIn(view.map, wanted) });
    },
    decorate: (scene, { view, isWaiting, draft }) => {
      const wanted = isWaiting ? null : wantedCountry(view);
      const ring = draft.chosen === wanted ? undefined : PENCILS[0].colour;
      const looks = scene.looks.map((look, country) => ({
        ...look,
        ring: country === wanted ? ring : undefined,
      }));
      return { ...scene, looks, tracing: view.history.length === 0 ? LAST_COAST : undefined };
    },
    ending: () => (
      <div className="hud-panel">
        <Button look="solid" onClick={() => beginGame(BATTLES, classicSetup(), { isBlank: true })}>
          {t('play')}
        </Button>
        <a className="button" href={href()}>
          {t('common:menu.leave')}
        </a>
      </div>
    ),
  };
  return <BattlesScreen connection={connection} slots={slots} />;
}
