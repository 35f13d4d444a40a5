import type { ResourceKey } from 'i18next';

const FILES = import.meta.glob<ResourceKey>('./*/{paper,puzzles,maps}.json', { import: 'default' });

export const PRINTED_LANGUAGES = [...new Set(Object.keys(FILES).map((path) => path.split('/')[1]!))];

/** The words that go on paper, for the page and the command alike. */
export function loadPrintedWords(language: string, namespace: string): Promise<ResourceKey> {
  return FILES[`./${language}/${namespace}.json`]!();
}
