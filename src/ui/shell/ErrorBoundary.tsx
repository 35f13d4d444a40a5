import { t } from 'i18next';
import { Component, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Page } from './Page';

/** Whatever goes wrong on one screen, the way to the others stays open. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title={t('failure.title')}>
        <p role="alert">{t('failure.advice')}</p>
        <div className="row">
          <Button look="solid" onClick={() => location.reload()}>
            {t('failure.reload')}
          </Button>
        </div>
      </Page>
    );
  }
}
