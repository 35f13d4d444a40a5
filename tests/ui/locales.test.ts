import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';

const ROOT = new URL('../../src/locales/', import.meta.url);
const LANGUAGES = readdirSync(ROOT).filter((name) => !name.includes('.'));

const namespacesOf = (language) =>
  Object.fromEntries(
    readdirSync(new URL(language, ROOT)).map((file) => [
      file.replace(/\.json$/, ''),
      JSON.parse(readFileSync(new URL(`${language}/${file}`, ROOT), 'utf8')),
    ]),
  );

const flattened = (words, prefix = '') =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'object' ? flattened(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

const placeholdersIn = (text) => [...new Set(text.match(/{{.*?}}/g))].sort().join(' ');
const PLURAL = /_(zero|one|two|few|many|other)$/;

/** Everything that keeps `translation` from standing in for `english`. */
function faultsOf(english, translation, language) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const wanted = new Map<string, string>(
    flattened(english).flatMap(([key, text]) =>
      PLURAL.test(key)
        ? pluralCategories.map((form) => [key.replace(PLURAL, `_${form}`), text])
        : [[key, text]],
    ),
  );
  const given = new Map<string, string>(flattened(translation));
  const faults = [...given.keys()].filter((key) => !wanted.has(key)).map((key) => `surplus: ${key}`);
  for (const [key, text] of wanted) {
    if (!given.get(key)?.trim()) faults.push(`missing: ${key}`);
    else if (placeholdersIn(given.get(key)) !== placeholdersIn(text)) faults.push(`placeholders: ${key}`);
  }
  return faults.sort();
}

test('the comparison finds each kind of fault', () => {
  const english = {
    top: { lost: 'Lost', blank: 'Blank', hello: 'Hello, {{name}}' },
    map_one: '{{count}} map',
    map_other: '{{count}} maps',
  };
  const polish = {
    top: { blank: ' ', hello: 'Cześć, {{imie}}', extra: 'Więcej' },
    map_one: '{{count}} mapa',
    map_many: 'Dużo map',
    map_other: '{{count}} mapy',
  };
  expect(faultsOf(english, polish, 'pl')).toEqual([
    'missing: map_few',
    'missing: top.blank',
    'missing: top.lost',
    'placeholders: map_many',
    'placeholders: top.hello',
    'surplus: top.extra',
  ]);
});

describe.each(LANGUAGES)('%s', (language) => {
  test('has every key, plural form and placeholder of the English, and no others', () => {
    expect(faultsOf(namespacesOf('en'), namespacesOf(language), language)).toEqual([]);
  });
});

test.each([
  ['en', ['1 country', '2 countries', '5 countries', '21 countries', '22 countries']],
  ['de', ['1 Land', '2 Länder', '5 Länder', '21 Länder', '22 Länder']],
  ['pl', ['1 kraj', '2 kraje', '5 krajów', '21 krajów', '22 kraje']],
  ['ru', ['1 страна', '2 страны', '5 стран', '21 страна', '22 страны']],
])('i18next counts countries in %s', async (lng, expected) => {
  const t = await createInstance().init({
    lng,
    resources: { [lng]: namespacesOf(lng) },
    showSupportNotice: false,
  });
  expect([1, 2, 5, 21, 22].map((count) => t('maps:countries', { count }))).toEqual(expected);
});
