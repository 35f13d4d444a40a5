import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SIEGE_FORMAT } from '../../storage/siege';
import type { ScreenProps } from '../app/App';
import { SessionRoute } from '../shell/SessionRoute';
import { SiegeScreen } from './play/SiegeScreen';
import { SetupPage } from './setup/SetupPage';

export default function SiegeRoute({ path: [id] }: ScreenProps): ReactNode {
  // Fetched together, so that the screen does not go blank in mid-game to wait for words.
  useTranslation(['siege', 'siege-build']);
  if (!id) return <SetupPage />;
  return (
    <SessionRoute format={SIEGE_FORMAT} id={id}>
      {(session) => <SiegeScreen session={session} />}
    </SessionRoute>
  );
}
