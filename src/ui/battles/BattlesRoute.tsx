import { lazy, type ReactNode } from 'react';
import { BATTLES_FORMAT } from '../../storage/save';
import type { ScreenProps } from '../app/App';
import { SessionRoute } from '../shell/SessionRoute';
import { BattlesScreen } from './play/BattlesScreen';

const LessonGame = lazy(() => import('../classroom/lesson/LessonGame'));

export function BattlesRoute({ path: [id = ''] }: ScreenProps): ReactNode {
  return (
    <SessionRoute format={BATTLES_FORMAT} id={id}>
      {(session) => {
        const { lesson } = session.getState().match.setup;
        return lesson ? <LessonGame session={session} tag={lesson} /> : <BattlesScreen session={session} />;
      }}
    </SessionRoute>
  );
}
