import type { ResourceKey } from 'i18next';
import { wordsOf } from './load';

export { LANGUAGE_CODES as PRINTED_LANGUAGES } from './load';

/** The words that go on paper, for the page and the command alike. */
export async function loadPrintedWords(language: string, namespace: string): Promise<ResourceKey> {
  return (await wordsOf(language))[namespace]!;
}
