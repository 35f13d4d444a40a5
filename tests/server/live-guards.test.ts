import { expect, test } from 'vitest';
import { rateLimits } from '../../src/server/limits';
import { lessonSetupWith } from './live';
import { botAt, inSqlite, serverWith } from './rooms';

const KEY = 'k'.repeat(22);
const TABLES = [{ table: 1, game: 'g', sides: [[0], [1]] }];
const roundWith = (setup) => ({ type: 'round', round: 1, lesson: 'one', tables: TABLES, setup });
const place = (country, more = {}) => ({ type: 'occupy', country, armies: 10, ...more });

/** A class with one table, at which a bot has both seats. */
async function classWith(agreed = {}, options = {}) {
  const server = await serverWith(options);
  const [teacher, tablet] = await Promise.all([botAt(server.url), botAt(server.url)]);
  const { code, hostKey } = await teacher.ask('open-class', {});
  await teacher.ask('teach', { code, hostKey, games: [] });
  expect(await teacher.code('order', roundWith(lessonSetupWith(agreed)))).toBe('ok');
  const { pass } = await tablet.ask('attend', { code: code.toLowerCase() });
  await tablet.ask('sit', { game: 'g', key: KEY, seats: [0, 1] });
  await tablet.ask('join', { code: `${code}/g`, key: KEY });
  const report = (from, log, more = {}) =>
    tablet.code('report', { game: 'g', key: KEY, revision: tablet.snapshot.revision, from, log, ...more });
  return { ...server, code, hostKey, pass, teacher, tablet, report };
}

test('a report is replayed under the lesson’s rules, and stored whole or not at all', async () => {
  const { tablet, report } = await classWith({ sums: true, undo: 'off' });
  const sums = { sums: [1, 1] };
  expect(await report(0, [place(0, sums), place(0, sums)])).toBe('occupied');
  expect(await report(0, [place(0)])).toBe('sums-first');
  expect(await report(0, [{ type: 'draw-more' }])).toBe('forbidden');
  expect(await report(1, [place(0, sums)])).toBe('malformed');
  expect(await report(0, [place(0, sums)], { key: 'x'.repeat(22) })).toBe('not-your-seat');
  expect(await report(0, [place(0, sums)], { revision: 0 })).toBe('stale');
  expect(tablet.snapshot.view.reserves).toEqual([100, 100]);
  expect(await report(0, [place(0, sums), place(1, sums)])).toBe('ok');
  expect(await report(1, [place(2, sums)])).toBe('no-undo');
  expect(tablet.snapshot.view.reserves).toEqual([90, 90]);
});

test('moves can be taken back where the lesson allows it, but never the count', async () => {
  const { report } = await classWith({ undo: 'free', hints: true });
  expect(await report(0, [place(0), place(1)])).toBe('ok');
  expect(await report(1, [place(2), { type: 'count-now' }])).toBe('ok');
  expect(await report(2, [])).toBe('no-undo');
});

test('only the teacher’s key steers or watches, and a table’s room opens only to its own key', async () => {
  const { url, code, pass, tablet, database, hostKey } = await classWith();
  expect(await tablet.code('order', { type: 'pause', isPaused: true })).toBe('not-teacher');
  expect(await tablet.code('teach', { code, hostKey: pass, games: [] })).toBe('bad-key');
  const stranger = await botAt(url);
  expect(await stranger.code('order', { type: 'count' })).toBe('not-joined');
  expect(await stranger.code('sit', { game: 'g', key: KEY, seats: [] })).toBe('not-joined');
  expect(await stranger.code('join', { code })).toBe('is-lesson');
  expect(await stranger.code('join', { code: `${code}/g` })).toBe('no-such-room');
  expect(await tablet.code('sit', { game: 'other', key: KEY, seats: [0] })).toBe('no-such-table');
  const stored = JSON.stringify(inSqlite(database, '', 'select body from events'));
  expect([KEY, hostKey].filter((key) => stored.includes(key))).toEqual([]);
});

test('a round with a name in it is refused', async () => {
  const { teacher } = await classWith();
  const setup = lessonSetupWith();
  const seats = setup.table.seats.map((seat) => ({ ...seat, name: 'Ada' }));
  expect(await teacher.code('order', roundWith(lessonSetupWith({ seats })))).toBe('malformed');
});

test('guessing a lesson’s code is throttled, but a tablet that was in it gets back', async () => {
  const { code, pass, tablet } = await classWith({}, { limits: rateLimits() });
  for (const last of 'CDFHJKMNPQ')
    expect(await tablet.code('attend', { code: `33333${last}` })).toBe('no-such-room');
  expect(await tablet.code('attend', { code })).toBe('rate-limited');
  expect(await tablet.code('join', { code })).toBe('rate-limited');
  expect(await tablet.code('attend', { code, pass })).toBe('ok');
});
