import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { POWERS_FORMAT } from '../../storage/powers';
import type { ScreenProps } from '../app/App';
import { SessionRoute } from '../shell/SessionRoute';
import { SetupPage } from './setup/SetupPage';
import { TableScreen } from './table/TableScreen';

export default function PowersRoute({ path: [id] }: ScreenProps): ReactNode {
  // The cards' words are looked up outside React, so they are fetched here, before anything is drawn.
  useTranslation(['powers', 'powers-cards']);
  if (!id) return <SetupPage />;
  return (
    <SessionRoute format={POWERS_FORMAT} id={id}>
      {(session) => <TableScreen session={session} />}
    </SessionRoute>
  );
}
