import { expect, test } from 'vitest';
import { timeLeft } from '../../src/classroom/live/orders';
import { actionsOf } from '../../src/host/battles/view';
import { pass, useFakeClock } from '../host/hosting';
import { lesson, lessonSetupWith, ROUND_ONE, ROUND_TWO } from './live';

useFakeClock();

const placesOf = (views) => views.map(({ setup: { lesson } }) => [lesson.round, lesson.table]).sort();

test('a shared tablet plays to the end through a cut and a reload, and its result lands once', async () => {
  const { teacher, shared, settle, trouble } = await lesson();
  await shared.play();
  expect(teacher.at(1).view.history).toHaveLength(1);
  shared.cut();
  await shared.play();
  shared.reload({ isOnline: false });
  await pass(10);
  expect(shared.view().history).toHaveLength(2);
  while (shared.view().state.phase !== 'count') expect(await shared.play()).toBe('ok');
  expect(trouble(1)).toEqual({ type: 'away', seats: [0, 1] });
  expect(shared.end.state.isReported).toBe(false);
  shared.dial();
  await settle();
  expect(shared.end.state.isReported).toBe(true);
  teacher.reload();
  await settle();
  expect(teacher.landed.map(actionsOf)).toEqual([actionsOf(shared.view())]);
  expect(trouble(1)).toBeNull();
});

test('a pause stops the tables that the server hosts, their turn clocks and the teacher’s clock', async () => {
  const { teacher, red, settle } = await lesson(lessonSetupWith({ clock: 60 }));
  await teacher.order({ type: 'time', seconds: 120 });
  await teacher.order({ type: 'pause', isPaused: true });
  await settle(200);
  expect(await red.play()).toBe('not-your-turn');
  expect(teacher.at(2).view.history).toEqual([]);
  await teacher.order({ type: 'pause', isPaused: false });
  await teacher.order({ type: 'time', seconds: 120 });
  expect(timeLeft(red.end.state.orders, red.end.now()) / 1000).toBeCloseTo(240, 0);
  expect(await red.play()).toBe('ok');
});

test('when the time runs out the games are counted, but a tablet that was cut off first hears of more time', async () => {
  const { teacher, shared, red, settle } = await lesson();
  await Promise.all([shared.play(), red.play()]);
  await teacher.order({ type: 'time', seconds: 5 });
  shared.cut();
  await settle(7);
  expect(placesOf(teacher.landed)).toEqual([[1, 2]]);
  await teacher.order({ type: 'time', seconds: 120 });
  shared.dial();
  await settle();
  expect(await shared.play()).toBe('ok');
  await teacher.order({ type: 'count' });
  await settle();
  expect(teacher.landed[1].history.map(({ action }) => action.type)).toEqual([
    'occupy',
    'occupy',
    'count-now',
  ]);
});

test('a game in which nothing was placed gives no result', async () => {
  const { teacher, settle } = await lesson();
  await teacher.order({ type: 'count' });
  teacher.start(2, ROUND_TWO);
  await settle(2);
  expect(teacher.landed).toEqual([]);
});

test('the next round keeps a shared tablet at its table, and takes a pupil’s own to their new seat', async () => {
  const { teacher, shared, red, blue, settle } = await lesson();
  await shared.play();
  await blue.sit(2, []);
  await red.sit(2, [0, 1]);
  await red.play();
  red.cut();
  teacher.start(2, ROUND_TWO);
  await settle(2);
  expect(shared.end.state.place).toMatchObject({ round: 2, table: 1, seats: [0, 1] });
  teacher.cut();
  await red.play();
  red.dial();
  await settle(2);
  teacher.reload();
  await settle();
  expect(red.end.state.place).toMatchObject({ round: 2, table: 2 });
  expect(placesOf(teacher.landed)).toEqual([
    [1, 1],
    [1, 2],
  ]);
  expect(teacher.landed[1].history).toHaveLength(3);
});

test('with a tablet each, every pupil is taken to their own seat', async () => {
  const { school, teacher, shared, red, blue, settle } = await lesson();
  const fourth = school.tablet(teacher.end.state.code);
  await settle();
  expect(await fourth.sit(1, [1])).toBe('seat-taken');
  await shared.play();
  expect(await fourth.sit(1, [1], true)).toBeNull();
  expect(shared.end.state.connection.seats).toEqual([0]);
  expect(await fourth.play()).toBe('ok');
  teacher.start(2, ROUND_TWO);
  await settle(2);
  const seatOf = ({ end: { state } }) => [state.place.table, ...state.connection.seats];
  expect([shared, fourth, red, blue].map(seatOf)).toEqual([
    [1, 1],
    [2, 0],
    [2, 1],
    [1, 0],
  ]);
});

test('a spare tablet takes a table’s game over, and one that has lost its shelf gets it back', async () => {
  const { school, teacher, shared, settle } = await lesson(lessonSetupWith({ undo: 'free' }));
  await shared.play();
  shared.cut();
  const spare = school.tablet(teacher.end.state.code);
  await settle();
  await spare.sit(1, [0, 1], true);
  await spare.play();
  shared.dial();
  spare.shelf.clear();
  spare.reload();
  await settle();
  expect(shared.end.state).toMatchObject({ place: null, unseated: 'taken' });
  expect([spare.view().history.length, teacher.at(1).view.history.length]).toEqual([2, 2]);
});

test('a table that is started again or given up has no result, and the others play on', async () => {
  const { teacher, shared, red, settle } = await lesson();
  await Promise.all([shared.play(), red.play()]);
  void teacher.end.restart(shared.end.state.place.game);
  await settle(2);
  expect([shared.view().history.length, red.view().history.length]).toEqual([0, 1]);
  await shared.play();
  teacher.start(1, [null, [[2], [3, 1]]]);
  await settle(2);
  expect(shared.end.state).toMatchObject({ place: null, unseated: 'moved' });
  expect(red.view().history).toHaveLength(1);
  expect(teacher.landed).toEqual([]);
});

test('a table that is started again while the teacher is cut off gets its new game, also after a reload', async () => {
  const { teacher, shared, settle } = await lesson();
  await shared.play();
  teacher.cut();
  void teacher.end.restart(shared.end.state.place.game);
  teacher.reload();
  await settle(2);
  expect(shared.view().history).toEqual([]);
});

test('a pupil who is marked absent by a slip, and here again, finds the game as it was', async () => {
  const { teacher, shared, red, blue, settle } = await lesson();
  await Promise.all([shared.play(), red.play()]);
  for (const sides of [[null, ROUND_ONE[1]], ROUND_ONE, [ROUND_ONE[0]], ROUND_ONE]) {
    teacher.start(1, sides);
    await settle(2);
  }
  expect([await shared.play(), await blue.play()]).toEqual(['ok', 'ok']);
  expect([1, 2].map((table) => teacher.at(table).view.history.length)).toEqual([2, 2]);
});

test.each([
  ['in touch', () => {}],
  ['cut off', (teacher) => teacher.reload({ isOnline: false })],
])('a round that a teacher takes back while %s gives no result, and starts afresh', async (_, mishap) => {
  const { teacher, shared, red, settle } = await lesson();
  await Promise.all([shared.play(), red.play()]);
  await teacher.order({ type: 'time', seconds: 600 });
  shared.cut();
  while (shared.view().state.phase !== 'count') await shared.play();
  mishap(teacher);
  teacher.takeBack(1);
  await settle();
  teacher.reload();
  await settle(2);
  expect(teacher.end.state.orders.tables).toEqual([]);
  teacher.start(1, [
    [[1], [0]],
    [[3], [2]],
  ]);
  await settle(2);
  shared.dial();
  await settle(2);
  expect([shared.view().history, red.view().history, teacher.landed]).toEqual([[], [], []]);
  expect(teacher.end.state.orders.endsAt).toBeNull();
  await shared.play();
  teacher.start(2, ROUND_TWO);
  await settle(2);
  expect(teacher.landed.map(({ history }) => history.length)).toEqual([2]);
});

test('a round that is taken back and drawn alike has new games', async () => {
  const { teacher, shared, red, blue, settle } = await lesson();
  await Promise.all([shared.play(), red.play()]);
  teacher.takeBack(1);
  await settle(2);
  expect(await blue.play()).toBe('not-your-turn');
  teacher.start(1, ROUND_ONE);
  await settle(2);
  expect([shared, red, blue].map((tablet) => tablet.view().history)).toEqual([[], [], []]);
});

test('moves that a pair made at the wrong table are not counted for those who belong there', async () => {
  const { teacher, shared, settle } = await lesson();
  await shared.play();
  await shared.sit(2, [0, 1], true);
  await shared.play();
  await teacher.order({ type: 'count' });
  teacher.start(2, ROUND_TWO);
  await settle(2);
  expect(placesOf(teacher.landed)).toEqual([[1, 2]]);
});

test('a table that was given up while its tablet was away is not counted by the next round', async () => {
  const { teacher, shared, settle } = await lesson();
  await shared.play();
  shared.cut();
  teacher.start(1, [null, ROUND_ONE[1]]);
  await settle();
  teacher.start(2, ROUND_ONE);
  await settle();
  shared.dial();
  await settle(2);
  expect(shared.end.state.place.round).toBe(2);
  expect(teacher.landed).toEqual([]);
});

test('the teacher can count the game of a tablet that has gone, and still hears how it really ended', async () => {
  const { teacher, shared, settle } = await lesson();
  await shared.play();
  shared.cut();
  await shared.play();
  await teacher.end.countAsSeen(shared.end.state.place.game);
  await teacher.order({ type: 'count' });
  shared.dial();
  await settle();
  expect(teacher.landed.map(({ history, state }) => [history.length, state.phase])).toEqual([
    [2, 'count'],
    [3, 'count'],
  ]);
});

test('a table is stuck after a minute and a half without a move, of which a pause is no part', async () => {
  const { teacher, shared, settle, trouble } = await lesson();
  await settle(70);
  await shared.play();
  await settle(60);
  teacher.reload();
  await settle();
  expect([trouble(1), trouble(2)]).toEqual([null, { type: 'stuck', minutes: 2 }]);
  await teacher.order({ type: 'pause', isPaused: true });
  await settle(60);
  await teacher.order({ type: 'pause', isPaused: false });
  expect([trouble(1), trouble(2)]).toEqual([null, null]);
});
