import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { isGameKind, type GameKind } from '../../host/games';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { GameRoute } from '../shell/GameRoute';
import { useRoute, type ScreenProps } from '../shell/route';
import { useLoaded } from '../shell/use-loaded';
import { FileDrop } from './FileDrop';
import { FrontPage } from './FrontPage';
import { loadGame } from './games';

function GameScreens({ kind, id }: { kind: GameKind; id?: string }): ReactNode {
  const game = useLoaded(() => loadGame(kind), [kind]);
  if (!game) return null;
  return !id && game.Setup ? <game.Setup /> : <GameRoute game={game} id={id ?? ''} />;
}

/** The pages that are no game's own route. Each is fetched when it is asked for. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ['setup', lazy(() => import('../battles/setup/SetupPage'))],
  ['maps', lazy(() => import('../battles/gallery/GalleryPage'))],
  ['review', lazy(() => import('../battles/review/ReviewScreen'))],
  ['learn', lazy(() => import('../battles/learn/LearnScreen'))],
  ['shelf', lazy(() => import('./shelf/ShelfPage'))],
  ['open', lazy(() => import('./shelf/OpenLink'))],
  ['teachers', lazy(() => import('../classroom/TeachersPage'))],
  ['class', lazy(() => import('../classroom/class/ClassPage'))],
  ['puzzles', lazy(() => import('../classroom/puzzles/PuzzlesPage'))],
  ['rules', lazy(() => import('../battles/rules/RulesPage'))],
]);

export function App(): ReactNode {
  const [name = '', ...path] = useRoute();
  const Screen = SCREENS.get(name) ?? FrontPage;
  return (
    <>
      <ErrorBoundary key={[name, ...path].join('/')}>
        <Suspense>
          {isGameKind(name) ? <GameScreens kind={name} id={path[0]} /> : <Screen path={path} />}
        </Suspense>
      </ErrorBoundary>
      <FileDrop />
    </>
  );
}
