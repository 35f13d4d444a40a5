import { expect, test } from 'vitest';
import { codePageOf } from '../../src/base/encodings';
import { decodeText, unicodeOf } from '../../src/base/text';
import { encode } from './encode';

test.each(['utf-8', 'utf-16le', 'utf-16be'])(
  'the mark tells %s in any script, and is dropped',
  (encoding) => {
    expect(decodeText(encode('\uFEFF样本', encoding))).toEqual({ text: '样本', encoding, guessed: false });
  },
);

test.each(['utf-16le', 'utf-16be'])('the first two bytes of JSON tell %s', (encoding) => {
  for (const start of ['\uFEFF', '{', '\n']) expect(unicodeOf(encode(start, encoding))).toBe(encoding);
});

test.each([
  ['windows-1252', 'Chloé'],
  ['windows-1252', 'Šárka Œuvre 5 € m²'],
  ['windows-1252', 'Søren Bøe, João Simões, Mòrag'],
  ['windows-1250', 'Szűcs Gergő'],
  ['windows-1250', 'Ivana Petrić'],
  ['windows-1251', 'Анна Тестова, anna@example.org'],
])('guesses %s for %j, however far into the file', (encoding, words) => {
  for (const text of [words, `${'1,2\n'.repeat(10_000)}${words}`])
    expect(decodeText(encode(text, encoding))).toEqual({ text, encoding, guessed: true });
});

test('the likely code page wins a close call, and no other', () => {
  const read = (text, language) =>
    decodeText(encode(text, 'windows-1250'), { likely: codePageOf(language) }).text;
  expect([read('Ďuro', 'SK'), read('Ďuro', 'fr-CA'), read('Michał', 'fr')]).toEqual([
    'Ďuro',
    'Ïuro',
    'Michał',
  ]);
});

test('a damaged letter does not turn the rest of UTF-8 into a code page', () => {
  for (const start of ['Анна Тестова ', '\uFEFFJörg '])
    expect(decodeText(Buffer.concat([Buffer.from(start), Buffer.from('Zoë Test', 'latin1')]))).toEqual({
      text: `${start.replace('\uFEFF', '')}Zo\uFFFD Test`,
      encoding: 'utf-8',
      guessed: false,
    });
});
