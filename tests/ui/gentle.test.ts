import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WARLIKE } from '../warlike';

/** Only the set-up page shows these, and it is never gentle. */
const SET_UP_ONLY = /^battles\.(house|setup\.handicap)/;

const flattened = (words, prefix) =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'object' ? flattened(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

test.each(Object.keys(WARLIKE))('the gentle wording in %s leaves no warlike word in a game', (language) => {
  const read = (name) =>
    JSON.parse(readFileSync(new URL(`../../src/locales/${language}/${name}.json`, import.meta.url), 'utf8'));
  const usual = flattened({ battles: read('battles'), coach: read('coach'), sums: read('lesson').sums }, '');
  const warlike = (entries) =>
    [...new Map(entries)].filter(
      ([key, text]) => !SET_UP_ONLY.test(key) && WARLIKE[language].test(text.replace(/{{.*?}}/g, '')),
    );
  expect(warlike(usual).length).toBeGreaterThan(20);
  expect(warlike([...usual, ...flattened(read('gentle'), '')])).toEqual([]);
});

test('the Russian for a fight is found as a word, and not inside another', () => {
  const texts = ['бой', '3. Бой', 'после боя.', 'любой', 'с собой', 'бойкот'];
  expect(texts.filter((text) => WARLIKE.ru.test(text))).toEqual(texts.slice(0, 3));
});
