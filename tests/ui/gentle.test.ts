import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const WARLIKE = {
  en: /arm(y|ies)|attack|crush|fight|enem|conque/i,
  de: /armee|angr[ei]|greif|schl[aäu]g|k[aä]mpf/i,
  pl: /armi|atak|rozbi|walk|walcz|wr[oó]g|podb/i,
  ru: /арми|атак|разб[иье]|враг|враж|\bбой/i,
};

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
