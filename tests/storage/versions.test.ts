import { expect, test } from 'vitest';
import { makeLink, routeIn } from '../../src/storage/link';
import { nearestTo, relationOf } from '../../src/storage/versions';

const version = (moves, uid = undefined, setup = { armies: 100 }) => ({ uid, setup, log: [...moves] });

test.each([
  ['abc', 'abc', 'same', 'same'],
  ['abcd', 'ab', 'newer', 'newer'],
  ['a', '', 'newer', 'newer'],
  ['ab', 'abcd', 'older', 'older'],
  ['abx', 'abcd', 'fork', 'fork'],
  ['', 'abc', 'older', 'unrelated'],
  ['x', 'abc', 'fork', 'unrelated'],
])('"%s" to "%s" is %s, and with no uid %s', (incoming, held, known, unknown) => {
  expect(relationOf(version(incoming, 'one'), version(held, 'one'))).toBe(known);
  expect(relationOf(version(incoming), version(held, 'one'))).toBe(unknown);
  expect(relationOf(version(incoming, 'two'), version(held, 'one'))).toBe('unrelated');
  expect(relationOf(version(incoming, 'one', { armies: 10 }), version(held, 'one'))).toBe('unrelated');
});

test('of several versions, a link advances the one that has got furthest, unless another has it all', () => {
  const shelf = ['a', 'abc', 'abx'].map((moves) => version(moves));
  expect(nearestTo(version('abcd'), shelf)).toEqual({ held: shelf[1], relation: 'newer' });
  expect(nearestTo(version('ab'), shelf).relation).toBe('older');
  expect(nearestTo(version('z'), shelf)).toBeNull();
});

const payload = makeLink({ words: Array.from({ length: 60 }, (_, number) => number * 7919) });
const link = `https://example.org/games/#/open/${payload}`;

test.each([
  [link, `open/${payload}`],
  [`Your move: <${link}>. See you on Sunday!`, `open/${payload}`],
  [`> ${link.match(/.{1,40}/g).join('\r\n> ')}\r\n> Good luck`, `open/${payload}`],
  [link.replace('#', '%23'), `open/${payload}`],
  ['try http://example.org/#/puzzles/7, it is hard', 'puzzles/7'],
  ['https://example.org/', null],
])('a pasted message gives its route (%#)', (message, route) => {
  expect(routeIn(message)).toBe(route);
});

test('a game whose player has been renamed is still the same game', () => {
  const named = (name, moves, uid) => version(moves, uid, { table: { seats: [{ name, side: 0 }] } });
  expect(relationOf(named('Ada', 'ab', 'one'), named('', 'a', 'one'))).toBe('newer');
  expect(relationOf(named('Ada', 'ab'), named('', 'a'))).toBe('unrelated');
});
