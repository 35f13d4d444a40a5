import type { ResourceLanguage } from 'i18next';

const FILES = import.meta.glob<ResourceLanguage>('./[a-z][a-z].ts', { import: 'default' });

export const LANGUAGE_CODES = Object.keys(FILES).map((path) => path.slice('./'.length, -'.ts'.length));

/** All the words of a language, by namespace. They are one file, so they are either all there or all missing. */
export async function wordsOf(language: string): Promise<ResourceLanguage> {
  const files = Object.entries(await FILES[`./${language}.ts`]!());
  return Object.fromEntries(files.map(([path, words]) => [/([^/]+)\.json$/.exec(path)![1], words]));
}
