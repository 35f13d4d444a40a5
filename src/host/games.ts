import type { Definition } from './definition';

/** Every game that a host can run. Each is fetched only when it is played. */
export const DEFINITIONS = {
  battles: async () => (await import('./battles/definition')).BATTLES,
  powers: async () => (await import('./powers/definition')).POWERS,
  siege: async () => (await import('./siege/definition')).SIEGE,
} satisfies Record<string, () => Promise<Definition>>;

export type GameKind = keyof typeof DEFINITIONS;

export const GAME_KINDS = Object.keys(DEFINITIONS) as GameKind[];

export const isGameKind = (kind: unknown): kind is GameKind => GAME_KINDS.includes(kind as GameKind);
