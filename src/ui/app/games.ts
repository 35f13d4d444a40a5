import type { GameKind } from '../../host/games';
import type { GameModule } from '../shell/game';
import { loadPart, prefetchPart } from '../shell/parts';

interface Entry {
  load(signal?: AbortSignal): Promise<{ default: GameModule }>;
  /** For a game under "Also in the box": an SVG path on a 64 × 40 grid. */
  readonly sketch?: string;
}

/** The screens of each of the host's games, fetched when one is played or shown on the shelf. */
export const GAMES: Record<GameKind, Entry> = {
  battles: { load: (signal) => loadPart(() => import('./battles'), signal) },
  powers: {
    load: (signal) => loadPart(() => import('../powers/game'), signal),
    sketch:
      'M10 12L26 6L35 32L19 38ZM30 5H46V33H36M47 8L58 12L50 37L42 34M19 24L22 15L28 22ZM36 14H41M36 19H41',
  },
  siege: {
    load: (signal) => loadPart(() => import('../siege/game'), signal),
    sketch:
      'M40 37V14H44V18H48V14H52V18H56V14H60V37ZM47 37V31A3 3 0 0 1 53 31V37M4 37H22M8 37L13 29L18 37M18 34L6 21M11 16Q20 3 31 7M34 9a2 2 0 1 0 .1 0',
  },
};

export async function loadGame(kind: GameKind, signal?: AbortSignal): Promise<GameModule> {
  return (await GAMES[kind].load(signal)).default;
}

/** While the front page is being read: first what one tap needs, then what a game may need when the network has gone. */
export async function prefetchBattles(): Promise<void> {
  await prefetchPart(() => Promise.all([import('./battles'), import('../shell/GameRoute')]));
  await Promise.all([
    prefetchPart(() => import('../battles/computer/LevelDialog')),
    prefetchPart(() => import('../battles/play/MenuDialogs')),
    prefetchPart(async () => (await import('../battles/computer/brain')).think((brain) => brain.start())),
  ]);
}
