import { useSyncExternalStore } from 'react';

export interface ScreenProps {
  /** What follows the screen's name in the address. */
  path: string[];
}

/** Routes live after the `#`, so any static host can serve them, and what a link carries never reaches a server. */
export function href(...parts: string[]): string {
  return `#/${parts.join('/')}`;
}

export function go(...parts: string[]): void {
  location.hash = href(...parts);
}

/** Goes on without leaving a step for the Back button. */
export function goInstead(...parts: string[]): void {
  location.replace(href(...parts));
}

const screenOf = (hash: string): string => hash.split('/')[1] ?? '';

/** The latest address of each screen on the way here from the front page. Coming back to one drops those after it. */
const trail = [location.hash];

window.addEventListener('hashchange', () => {
  const screen = screenOf(location.hash);
  const known = screen ? trail.map(screenOf).indexOf(screen) : 0;
  if (known >= 0) trail.length = known;
  trail.push(location.hash);
});

/** Where Back leads from a screen that is reached in several ways. */
export const cameFrom = (): string => trail.at(-2) || href();

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .replace(/^#\/?/, '')
    .split('/');
}
