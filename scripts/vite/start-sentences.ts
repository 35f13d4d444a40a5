import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { OLDEST } from '../browsers/oldest.js';

const LOCALES = new URL('../../src/locales/', import.meta.url);

/** Writes into index.html, hidden and in every language, the sentences that public/start-check.js may have to show. */
export function startSentences(): Plugin {
  const languages = readdirSync(LOCALES).filter((name) => !name.includes('.'));
  return {
    name: 'start-sentences',
    transformIndexHtml: () =>
      languages.flatMap((lang) => {
        const { start } = JSON.parse(readFileSync(new URL(`${lang}/common.json`, LOCALES), 'utf8'));
        return Object.entries<string>(start).map(([why, sentence]) => ({
          tag: 'p',
          attrs: { id: `${why}-${lang}`, lang, role: 'alert', class: 'start-sentence', hidden: true },
          children: sentence.replace(/{{(\w+)}}/g, (_, browser) => OLDEST[browser]),
          injectTo: 'body' as const,
        }));
      }),
  };
}
