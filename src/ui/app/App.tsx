import type { ComponentType, ReactNode } from 'react';
import { GAME_KINDS, type GameKind } from '../../host/games';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { lazyPage } from '../shell/parts';
import { MissingParts } from '../shell/parts/MissingParts';
import { useRoute, type ScreenProps } from '../shell/route';
import { FileDrop } from './FileDrop';
import { FrontPage } from './FrontPage';
import { loadGame } from './games';

function gamePage(kind: GameKind): ComponentType<ScreenProps> {
  return lazyPage(async (signal) => {
    const [game, { GameRoute }] = await Promise.all([loadGame(kind, signal), import('../shell/GameRoute')]);
    return {
      default: ({ path: [id = ''] }: ScreenProps) =>
        !id && game.Setup ? <game.Setup /> : <GameRoute game={game} id={id} />,
    };
  });
}

/** Each page is fetched when it is asked for. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ...GAME_KINDS.map((kind) => [kind, gamePage(kind)] as const),
  ['setup', lazyPage(() => import('../battles/setup/SetupPage'))],
  ['maps', lazyPage(() => import('../battles/gallery/GalleryPage'))],
  ['review', lazyPage(() => import('../battles/review/ReviewScreen'))],
  ['learn', lazyPage(() => import('../battles/learn/LearnScreen'))],
  ['invite', lazyPage(() => import('./rooms/InvitePage'))],
  ['room', lazyPage(() => import('./rooms/RoomPage'))],
  ['shelf', lazyPage(() => import('./shelf/ShelfPage'))],
  ['open', lazyPage(() => import('./shelf/OpenLink'))],
  ['teachers', lazyPage(() => import('../classroom/TeachersPage'))],
  ['class', lazyPage(() => import('../classroom/class/ClassPage'))],
  ['lesson', lazyPage(() => import('../classroom/live/pupil/LessonPage'))],
  ['wall', lazyPage(() => import('../classroom/live/teacher/OpenLessonPage'))],
  ['puzzles', lazyPage(() => import('../classroom/puzzles/PuzzlesPage'))],
  ['placing', lazyPage(() => import('../battles/placing/PlacingPage'))],
  ['rules', lazyPage(() => import('../battles/rules/RulesPage'))],
]);

export function App(): ReactNode {
  const [name = '', ...path] = useRoute();
  const Screen = SCREENS.get(name) ?? FrontPage;
  return (
    <>
      <ErrorBoundary key={[name, ...path].join('/')}>
        <Screen path={path} />
      </ErrorBoundary>
      <FileDrop />
      <MissingParts />
    </>
  );
}
