import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import battles from '../../locales/en/battles.json';
import common from '../../locales/en/common.json';
import { usePreferences } from './preferences';

export const LANGUAGES = { en: 'English', de: 'Deutsch', pl: 'Polski', ru: 'Русский' };

/** The gentle wording is a dialect, `en-x-gentle`, so whatever it does not reword falls back to its language. */
export const GENTLE = '-x-gentle';

const FILES = import.meta.glob<ResourceKey>(
  ['../../locales/*/*.json', '!../../locales/en/{common,battles}.json'],
  {
    import: 'default',
  },
);

/** Each language's words for each part of the site are fetched when they are first needed. */
const onDemand: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, part, done) {
    const isDialect = language.endsWith(GENTLE);
    const load = FILES[`../../locales/${language.replace(GENTLE, '')}/${isDialect ? 'gentle' : part}.json`];
    if (!load) return done(null, {});
    load().then(
      (words) => done(null, isDialect ? ((words as Record<string, ResourceKey>)[part] ?? {}) : words),
      (error: Error) => done(error, false),
    );
  },
};

/** The players' choice, or else the first of the browser's languages that the game speaks. */
function wantedLanguage(): string {
  const wishes = [usePreferences.getState().language ?? '', ...navigator.languages];
  return wishes.map((tag) => tag.slice(0, 2).toLowerCase()).find((code) => code in LANGUAGES) ?? 'en';
}

let isGentle = false;

/** Changes to the wanted language and wording. */
export function speak(wording = { isGentle }): void {
  ({ isGentle } = wording);
  void i18next.changeLanguage(wantedLanguage() + (isGentle ? GENTLE : ''));
}

/** Without its dialect. */
export function currentLanguage(): string {
  return i18next.language.replace(GENTLE, '');
}

export async function startTranslations(): Promise<void> {
  i18next.on('languageChanged', () => (document.documentElement.lang = currentLanguage()));
  usePreferences.subscribe((now, before) => now.language !== before.language && speak());
  await i18next
    .use(onDemand)
    .use(initReactI18next)
    .init({
      lng: wantedLanguage(),
      fallbackLng: 'en',
      ns: ['common', 'battles'],
      defaultNS: 'common',
      partialBundledLanguages: true,
      resources: { en: { common, battles } },
      // React escapes what it shows, and a canvas has no markup.
      interpolation: { escapeValue: false },
      showSupportNotice: false,
    });
}

/** "A, B and C", in the page's language. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(currentLanguage() === 'en' ? 'en-GB' : currentLanguage()).format(items);
}
