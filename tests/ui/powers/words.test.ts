import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';

const wordsOf = (language, part) => JSON.parse(readFileSync(`src/locales/${language}/${part}.json`, 'utf8'));

test.each(['en', 'de', 'pl', 'ru'])('in %s the rules call a turn what the table calls it', (language) => {
  const [turn] = wordsOf(language, 'powers').turn.toLowerCase().split(' ');
  const { chapter, print, rule } = wordsOf(language, 'powers-cards');
  // The ending changes with the case and the number.
  const stem = turn.slice(0, -1);
  for (const text of [chapter.turn, print.turns, rule.income.text, rule.actions.text, rule.end.text])
    expect(text.toLowerCase()).toContain(stem);
});
