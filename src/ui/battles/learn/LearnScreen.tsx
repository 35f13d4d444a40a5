import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LAST_COAST } from '../../../game/battles/example';
import { battles } from '../../../game/battles/rules';
import { classicSetup } from '../../../game/battles/setup';
import { startMatch } from '../../../game/match/match';
import { letterOf } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { PENCILS } from '../../kit/pencils';
import { looseSession } from '../../shell/loose-session';
import { href } from '../../shell/route';
import { beginBattles } from '../begin';
import { BattlesScreen } from '../play/BattlesScreen';
import type { Director } from '../play/director';
import { followsGuide, GUIDED_SETUP, LAST_COUNTRY, scriptedMove, wantedCountry } from './guide';

/** By the length of the log. */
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
  const [session] = useState(() => looseSession(startMatch(battles, GUIDED_SETUP)));
  const director = useMemo(
    (): Director => ({
      note: ({ match }) => t(`steps.${STEPS[match.log.length]!}`),
      vet: (match, action) =>
        followsGuide(match, action) ? null : t(match.log.length === 0 ? 'followLine' : 'followNote'),
      isScripted: true,
      vetChoice: (match, country) => {
        const wanted = wantedCountry(match);
        return wanted === null || wanted === country ? null : t('tapThis', { country: letterOf(wanted) });
      },
      reply: scriptedMove,
      standIn: LAST_COUNTRY,
      decorate: (scene, { match, computer, draft }) => {
        const wanted = computer ? null : wantedCountry(match);
        const ring = draft.chosen === wanted ? undefined : PENCILS[0].colour;
        const looks = scene.looks.map((look, country) => ({
          ...look,
          ring: country === wanted ? ring : undefined,
        }));
        return { ...scene, looks, tracing: match.log.length === 0 ? LAST_COAST : undefined };
      },
      ending: () => (
        <div className="hud-panel">
          <Button look="solid" onClick={() => beginBattles(classicSetup())}>
            {t('play')}
          </Button>
          <a className="button" href={href()}>
            {t('common:menu.leave')}
          </a>
        </div>
      ),
    }),
    [t],
  );
  return <BattlesScreen session={session} director={director} />;
}
