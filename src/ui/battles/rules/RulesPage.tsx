import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BATTLES } from '../../../host/battles/definition';
import { Button } from '../../kit/Button';
import { Page } from '../../shell/Page';
import { beginGame } from '../../shell/session';
import { useLastTable } from '../setup/last-table';
import { Rules } from './Rules';

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const { setup } = useLastTable();
  return (
    <Page title={t('front.rules')}>
      <Rules />
      <div className="row page-foot">
        <Button look="solid" onClick={() => beginGame(BATTLES, setup, { isBlank: true })}>
          {t('front.play')}
        </Button>
      </div>
    </Page>
  );
}
