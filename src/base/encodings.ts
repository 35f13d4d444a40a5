/** Windows' encodings of one byte a letter: western European, central European and Cyrillic. */
export const CODE_PAGES = ['windows-1252', 'windows-1250', 'windows-1251'] as const;
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', ...CODE_PAGES] as const;

export type CodePage = (typeof CODE_PAGES)[number];
export type Encoding = (typeof ENCODINGS)[number];

export function isCodePage(name: string | undefined): name is CodePage {
  return CODE_PAGES.some((page) => page === name);
}

/** English and German are left out, since they read the same in the first two. */
const LANGUAGES: Record<CodePage, readonly string[]> = {
  'windows-1252': ['ca', 'da', 'es', 'fi', 'fr', 'is', 'it', 'nb', 'nl', 'no', 'pt', 'sv'],
  'windows-1250': ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl'],
  'windows-1251': ['be', 'bg', 'mk', 'ru', 'uk'],
};

/** The code page in which Windows saves a language such as "pl" or "pt-BR". */
export function codePageOf(language = ''): CodePage | undefined {
  return CODE_PAGES.find((page) => LANGUAGES[page].includes(language.slice(0, 2).toLowerCase()));
}
