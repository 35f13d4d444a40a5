import { expect, test } from 'vitest';
import { countryTyped } from '../../../src/ui/battles/play/letter-keys';

const mapOf = (length) => ({ countries: Array.from({ length }) });
const press = (key, code, timeStamp = 0) => ({ key, code, timeStamp });

test.each([
  ['an English layout', 'c', 'KeyC', 2],
  ['Shift', 'C', 'KeyC', 2],
  ['a French layout, which has A elsewhere', 'a', 'KeyQ', 0],
  ['a Russian layout', 'ф', 'KeyA', 0],
  ['a Greek layout', 'ψ', 'KeyC', 2],
  ['a letter past the last country', 'z', 'KeyZ', null],
  ['a key with no Latin letter on it', 'ж', 'Semicolon', null],
  ['a digit', '1', 'Digit1', null],
  ['an arrow', 'ArrowDown', 'ArrowDown', null],
])('the country for a key, with %s', (_, key, code, country) => {
  expect(countryTyped(press(key, code), null, mapOf(6))).toBe(country);
});

test('two quick letters are one name, if the map has it', () => {
  const [a, b] = [press('ф', 'KeyA'), press('и', 'KeyB', 300)];
  expect(countryTyped(b, a, mapOf(30))).toBe(27);
  expect(countryTyped(b, a, mapOf(27))).toBe(1);
  expect(countryTyped({ ...b, timeStamp: 2000 }, a, mapOf(30))).toBe(1);
  expect(countryTyped(b, press('Enter', 'Enter'), mapOf(30))).toBe(1);
});

test('a key names the country that bears its letter, on a map with gaps', () => {
  const map = { ...mapOf(3), letters: [0, 4, 2] };
  expect([...'abce'].map((key) => countryTyped(press(key, ''), null, map))).toEqual([0, null, 2, 1]);
});
