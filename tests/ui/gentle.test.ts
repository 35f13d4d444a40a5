import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WARLIKE } from '../warlike';

/** All that a gentle lesson never shows. Any other word, in any file, has to be gentle or have a gentle twin. */
const NEVER_GENTLE = [
  /^(powers|siege|learn)/,
  /^common\.(front\.pitch|offline|box)/,
  /^battles\.setup\.(handicap|child)/,
  /^(lesson\.presets|guide)\.classic/,
  // Their screens choose between these and `counters`.
  /^(puzzles\.editor|class\.lesson)\.armies/,
];

/** The pages that speak the gentle dialect. A twin in any other file would never be shown. */
const IN_DIALECT = /^(battles|coach|common|lesson|maps|shelf)\./;

const flattened = (words, prefix) =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'object' ? flattened(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

/** The usual words by key, and their twins: those of `gentle.json`, and those under `gentle` in a file of their own. */
function wordsIn(language) {
  const folder = new URL(`../../src/locales/${language}/`, import.meta.url);
  const all = readdirSync(folder).flatMap((file) =>
    flattened(JSON.parse(readFileSync(new URL(file, folder), 'utf8')), file.replace(/json$/, '')),
  );
  const isTwin = ([key]) => /^(\w+\.)?gentle\./.test(key);
  const twins = all.filter(isTwin).map(([key, text]) => [key.replace('gentle.', ''), text]);
  const dialect = all
    .filter(([key]) => key.startsWith('gentle.'))
    .map(([key]) => key.slice('gentle.'.length));
  return { usual: all.filter((entry) => !isTwin(entry)), twins, dialect };
}

test.each(Object.keys(WARLIKE))('the gentle wording in %s leaves no warlike word', (language) => {
  const { usual, twins, dialect } = wordsIn(language);
  const warlike = (entries) =>
    [...new Map(entries)].filter(
      ([key, text]) =>
        !NEVER_GENTLE.some((keys) => keys.test(key)) && WARLIKE[language].test(text.replace(/{{.*?}}/g, '')),
    );
  expect(warlike(usual).length).toBeGreaterThan(60);
  expect(warlike([...usual, ...twins])).toEqual([]);
  expect(dialect.filter((key) => !IN_DIALECT.test(key))).toEqual([]);
  expect(twins.filter(([key]) => !new Map(usual).has(key))).toEqual([]);
});

test('the Russian for a fight is found as a word, and not inside another', () => {
  const texts = ['бой', '3. Бой', 'после боя.', 'любой', 'с собой', 'бойкот'];
  expect(texts.filter((text) => WARLIKE.ru.test(text))).toEqual(texts.slice(0, 3));
});
