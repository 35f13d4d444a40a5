import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '../../src/host/games';
import { parseLive } from '../../src/storage/live';
import { parseSave } from '../../src/storage/save';
import { botAt, inSqlite, playOne, rejoined, scratchDatabase, serverWith } from './rooms';

// Each fixture is a database as some release left it, named for its last migration, and is never rewritten.
// Its rooms are dated far ahead, so that they do not expire. The JSON has their keys, and what each seat saw.
const FOLDER = new URL('./fixtures/', import.meta.url);
const NAMES = readdirSync(FOLDER).flatMap((file) => /(.+)\.sqlite$/.exec(file)?.[1] ?? []);

test.each(NAMES)('the database %s opens, and its games go on', async (name) => {
  const database = scratchDatabase();
  copyFileSync(new URL(`${name}.sqlite`, FOLDER), database);
  const { url } = await serverWith({ database });
  const rooms = JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8'));
  expect(Object.keys(rooms)).toEqual(expect.arrayContaining(['battles', 'powers', 'siege']));
  for (const [game, room] of Object.entries(rooms)) {
    const bots = await rejoined(url, room);
    expect(bots.map(({ snapshot }) => snapshot)).toMatchObject(
      room.views.map((view) => ({ ...room.snapshot, game, view })),
    );
    if (game === 'battles') {
      const { save } = await bots[0].ask('save', { rematch: 0 });
      expect(parseSave(await DEFINITIONS.battles(), save).value.match.states.at(-1).phase).toBe('count');
      await playOne(bots);
    }
    await bots[1].ask('join', { code: room.code, hostKey: room.hostKey });
    expect(await bots[1].code('manage', { type: 'name', seat: 0, name: 'x' })).toBe('ok');
  }
});

test('every migration has a fixture', async () => {
  const { database, store } = await serverWith();
  await store.probe(true);
  expect(inSqlite(database, '', 'select name from kysely_migration').map(({ name }) => name)).toEqual(NAMES);
});

test('a live class opens from its stored events, with the tickets that its devices kept', async () => {
  const { tickets, orders, events } = JSON.parse(readFileSync(new URL('live-class.json', FOLDER), 'utf8'));
  const { url, store } = await serverWith();
  for (const { room, revision, body } of events)
    await (revision
      ? store.append(room, revision, JSON.parse(body))
      : store.add(room, 1e6, JSON.parse(body)));
  const { taught, open, attended } = parseLive(tickets);
  expect({ taught, open, attended }).toEqual({
    taught: tickets.taught,
    open: tickets.open,
    attended: tickets.attended,
  });
  const [teacher, tablet] = await Promise.all([botAt(url), botAt(url)]);
  expect(await teacher.ask('teach', taught.class)).toMatchObject({ orders });
  expect(teacher.last('table').snapshot.view.reserves).toEqual([40, 100]);
  await tablet.ask('attend', attended);
  const log = [{ type: 'occupy', country: 1, armies: 5 }];
  expect(
    await tablet.code('report', { game: attended.place.game, key: attended.key, revision: 2, from: 1, log }),
  ).toBe('ok');
});
