import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { BattlesRoute } from '../battles/BattlesRoute';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { useRoute } from '../shell/route';
import { FileDrop } from './FileDrop';
import { FrontPage } from './FrontPage';

export interface ScreenProps {
  /** What follows the screen's name in the address. */
  path: string[];
}

/** A game of Battles is at hand from the start; everything else is fetched when it is asked for. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ['battles', BattlesRoute],
  ['setup', lazy(() => import('../battles/setup/SetupPage'))],
  ['maps', lazy(() => import('../battles/gallery/GalleryPage'))],
  ['review', lazy(() => import('../battles/review/ReviewScreen'))],
  ['learn', lazy(() => import('../battles/learn/LearnScreen'))],
  ['shelf', lazy(() => import('./shelf/ShelfPage'))],
  ['open', lazy(() => import('./shelf/OpenLink'))],
  ['teachers', lazy(() => import('../classroom/TeachersPage'))],
  ['class', lazy(() => import('../classroom/class/ClassPage'))],
  ['puzzles', lazy(() => import('../classroom/puzzles/PuzzlesPage'))],
  ['powers', lazy(() => import('../powers/PowersRoute'))],
  ['siege', lazy(() => import('../siege/SiegeRoute'))],
  ['rules', lazy(() => import('../battles/rules/RulesPage'))],
]);

export function App(): ReactNode {
  const [name = '', ...path] = useRoute();
  const Screen = SCREENS.get(name) ?? FrontPage;
  return (
    <>
      <ErrorBoundary key={[name, ...path].join('/')}>
        <Suspense>
          <Screen path={path} />
        </Suspense>
      </ErrorBoundary>
      <FileDrop />
    </>
  );
}
