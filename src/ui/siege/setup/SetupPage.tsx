import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SIEGE } from '../../../host/siege/definition';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { InviteButton } from '../../shell/InviteButton';
import { Page } from '../../shell/Page';
import type { GameToHost } from '../../shell/rooms';
import { beginGame } from '../../shell/session';
import { Rules } from '../Rules';
import { Illustration } from './Illustration';
import { Options } from './Options';
import { buildsFor, duel, hasBothSides, setupOf, type Plan } from './plan';
import './setup.css';

function begin(plan: Plan, isBlank = false): void {
  const setup = setupOf(plan);
  beginGame(SIEGE, setup, { log: buildsFor(setup), isBlank });
}

function invitationTo(plan: Plan): GameToHost {
  const setup = setupOf(plan);
  return { game: SIEGE.kind, setup, log: buildsFor(setup) };
}

export function SetupPage(): ReactNode {
  const { t } = useTranslation(['siege-build', 'common']);
  const [plan, setPlan] = useState(() => duel('own', 'fair'));
  const [showsRules, setShowsRules] = useState(false);
  const hasPhysics = typeof WebAssembly === 'object';
  return (
    <Page title={t('common:box.siege.title')}>
      <div className="columns sb-welcome">
        <Illustration of="castle" />
        <div className="stack">
          <p className="hand">{t('setup.pitch')}</p>
          {hasPhysics ? (
            <div className="row">
              <Button look="solid" onClick={() => begin(duel('ready', 'easy'), true)}>
                {t('common:front.computer')}
              </Button>
              <Button look="solid" onClick={() => begin(duel('ready'), true)}>
                {t('setup.friend')}
              </Button>
              <InviteButton look="outline" to={() => invitationTo(duel('ready'))} />
            </div>
          ) : (
            <Alert>{t('setup.noPhysics')}</Alert>
          )}
          <div className="row">
            <Button onClick={() => setShowsRules(true)}>{t('common:front.rules')}</Button>
          </div>
        </div>
      </div>
      {hasPhysics && (
        <>
          <h2>{t('setup.custom')}</h2>
          <Options plan={plan} onChange={setPlan} />
          <div className="row sb-start">
            <Button look="solid" disabled={!hasBothSides(plan)} onClick={() => begin(plan)}>
              {t(plan.castles === 'own' ? 'setup.build' : 'setup.start')}
            </Button>
            <InviteButton look="outline" disabled={!hasBothSides(plan)} to={() => invitationTo(plan)} />
          </div>
        </>
      )}
      {showsRules && (
        <Dialog title={t('common:front.rules')} wide onClose={() => setShowsRules(false)}>
          <Rules />
        </Dialog>
      )}
    </Page>
  );
}
