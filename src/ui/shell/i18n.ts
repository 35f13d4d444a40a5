import i18next, { type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import common from '../../locales/en/common.json';
import { wordsOf } from '../../locales/load';
import { withRetry } from './parts/retry';
import { prefer, usePreferences } from './preferences';

export const LANGUAGES = { en: 'English', de: 'Deutsch', pl: 'Polski', ru: 'Русский' };

/** The gentle wording is a dialect, `en-x-gentle`, so whatever it does not reword falls back to its language. */
export const GENTLE = '-x-gentle';

/** The front page waits for `common` alone. English is built in, to say so if another language does not come. */
const FIRST_WORDS = import.meta.glob<ResourceKey>(['../../locales/*/common.json', '!**/en/*'], {
  import: 'default',
});

const loaded = new Set<string>();

/** Fetches the rest of a language's words. */
export async function loadWords(language: string = currentLanguage()): Promise<void> {
  const { gentle, ...usual } = await wordsOf(language);
  if (loaded.has(language)) return;
  loaded.add(language);
  for (const [part, words] of Object.entries(usual)) i18next.addResourceBundle(language, part, words);
  for (const [part, words] of Object.entries(gentle!))
    i18next.addResourceBundle(language + GENTLE, part, words);
}

/** The players' choice, or else the first of the browser's languages that the game speaks. */
function wantedLanguage(): string {
  const wishes = [usePreferences.getState().language ?? '', ...navigator.languages];
  return wishes.map((tag) => tag.slice(0, 2).toLowerCase()).find((code) => code in LANGUAGES) ?? 'en';
}

let isGentle = false;
let changing: AbortController | undefined;

/** Changes to the wanted wording, and to the wanted language once its words have come. */
export function speak(wording = { isGentle }): void {
  ({ isGentle } = wording);
  const changeTo = (language: string): unknown => i18next.changeLanguage(language + (isGentle ? GENTLE : ''));
  const wanted = wantedLanguage();
  changing?.abort();
  changing = new AbortController();
  changeTo(currentLanguage());
  if (wanted === currentLanguage()) return;
  withRetry(() => loadWords(wanted), changing.signal).then(
    () => changeTo(wanted),
    () => undefined,
  );
}

export function chooseLanguage(language: string): void {
  // Chosen before, but its words did not come.
  if (language === usePreferences.getState().language) speak();
  else prefer({ language });
}

/** Without its dialect. */
export function currentLanguage(): string {
  return i18next.language.replace(GENTLE, '');
}

/** The page's language in one wording, for a game among others that may be worded differently. */
export const wordingFor = (isGentle: boolean): string => currentLanguage() + (isGentle ? GENTLE : '');

export async function startTranslations(): Promise<void> {
  const wanted = wantedLanguage();
  const first = await FIRST_WORDS[`../../locales/${wanted}/common.json`]?.().catch(() => undefined);
  i18next.on('languageChanged', () => (document.documentElement.lang = currentLanguage()));
  await i18next.use(initReactI18next).init({
    lng: first ? wanted : 'en',
    fallbackLng: 'en',
    defaultNS: 'common',
    resources: { en: { common }, ...(first && { [wanted]: { common: first } }) },
    // React escapes what it shows, and a canvas has no markup.
    interpolation: { escapeValue: false },
    showSupportNotice: false,
  });
  usePreferences.subscribe((now, before) => now.language !== before.language && speak());
  speak();
}

/** The page's English is British, in its dates and its commas too. */
export const currentLocale = (): string => (currentLanguage() === 'en' ? 'en-GB' : currentLanguage());

/** "A, B and C", in the page's language. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(currentLocale()).format(items);
}
