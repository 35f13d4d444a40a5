import { createInstance, type ResourceKey } from 'i18next';

const NAMESPACES = ['paper', 'puzzles', 'maps'];

/** Fetches one file of src/locales, which this layer may not import. */
export type LoadWords = (language: string, namespace: string) => Promise<ResourceKey>;

/** `key` starts with its namespace, as in `paper:name`. */
export type Say = (key: string, values?: Readonly<Record<string, string | number>>) => string;

/** A sum is not broken across lines. */
const keptTogether = (text: string): string => text.replace(/(\d) ([+>]) (?=\d)/g, '$1\u00a0$2\u00a0');

/** A separate i18next instance, since a worksheet need not be in the language of the page. */
export async function worksheetWords(load: LoadWords, language: string, isGentle: boolean): Promise<Say> {
  const wordsIn = async (code: string): Promise<[string, Record<string, ResourceKey>]> => [
    code,
    Object.fromEntries(await Promise.all(NAMESPACES.map(async (name) => [name, await load(code, name)]))),
  ];
  const t = await createInstance().init({
    lng: language,
    fallbackLng: 'en',
    resources: Object.fromEntries(await Promise.all([language, 'en'].map(wordsIn))),
    interpolation: { escapeValue: false },
    showSupportNotice: false,
  });
  const translate = t as unknown as (keys: string[], values?: object) => string;
  return (key, values) =>
    keptTogether(translate(isGentle ? [key.replace(':', ':gentle.'), key] : [key], values));
}
