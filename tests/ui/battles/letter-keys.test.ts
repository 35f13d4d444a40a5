import { expect, test } from 'vitest';
import { countryTyped } from '../../../src/ui/battles/play/letter-keys';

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
  expect(countryTyped(press(key, code), null, 6)).toBe(country);
});

test('two quick letters are one name, if the map has it', () => {
  const [a, b] = [press('ф', 'KeyA'), press('и', 'KeyB', 300)];
  expect(countryTyped(b, a, 30)).toBe(27);
  expect(countryTyped(b, a, 27)).toBe(1);
  expect(countryTyped({ ...b, timeStamp: 2000 }, a, 30)).toBe(1);
  expect(countryTyped(b, press('Enter', 'Enter'), 30)).toBe(1);
});
