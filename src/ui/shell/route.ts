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

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .replace(/^#\/?/, '')
    .split('/');
}
