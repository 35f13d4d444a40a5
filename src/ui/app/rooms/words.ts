import i18next from 'i18next';
import type { GameKind } from '../../../host/games';

/** The sentence for a refusal by the server, or for a line that is down. */
export function problemText(code: string): string {
  return i18next.t([`problem.${code}`, 'problem.failed'] as 'problem.failed'[], { ns: 'rooms' });
}

export function gameName(game: GameKind): string {
  return i18next.t(game === 'battles' ? 'front.title' : `box.${game}.title`);
}
