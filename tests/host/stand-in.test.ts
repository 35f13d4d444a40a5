import { describe, expect, test } from 'vitest';
import { ONLOOKER } from '../../src/game/match/table';
import { battlesJobs } from '../../src/host/battles/jobs';
import { drawings, game, occupy, play, workedExample } from '../game/games';
import { atTable, hosted, pass, useFakeClock } from './hosting';

useFakeClock();

const placing = (table) => atTable(play(game({ countries: 6 }), ...drawings(6)), table);

describe('a computer', () => {
  test('plays a whole game with three others, from an empty sheet, and an onlooker can start another', async () => {
    const computers = ['easy', 'fair', 'fair', 'easy'];
    const { snapshot, log, send } = hosted(
      atTable(game({ sides: [0, 1, 0, 1], countries: 8 }), { computers }),
    );
    await pass(60_000);
    expect(snapshot().over).toBe(true);
    expect(new Set(log().map(({ type }) => type))).toEqual(new Set(['draw', 'occupy', 'attack']));
    expect(await send(ONLOOKER, { type: 'rematch' })).toBe('ok');
  });

  test('shows its attack before it lands', async () => {
    const { snapshot, log } = hosted(atTable(workedExample(), { computers: ['easy'] }));
    const moves = log().length;
    await pass(600);
    const { announced } = snapshot();
    expect(announced.type).toBe('attack');
    expect(log()).toHaveLength(moves);
    await pass(100);
    expect(log().slice(moves)).toEqual([announced]);
    expect(snapshot().announced).toBeNull();
  });

  test('says that it failed, and tries again', async () => {
    let tries = 0;
    const chooseMove = (...args) =>
      ++tries < 3 ? Promise.reject(new Error()) : battlesJobs.chooseMove(...args);
    const { snapshot } = hosted(placing({ computers: ['easy'] }), { jobs: { chooseMove } });
    await pass(4000);
    expect(snapshot()).toMatchObject({ hasFailed: true, actors: [0] });
    await pass(4000);
    expect(snapshot()).toMatchObject({ hasFailed: false, actors: [1] });
  });

  test('waits while the host is paused, and while nobody listens', async () => {
    const { pause, stop, subscribe, snapshot } = hosted(placing({ computers: ['easy'] }));
    const [first, second] = [pause(), pause()];
    first();
    first();
    await pass(5000);
    second();
    stop();
    await pass(5000);
    expect(snapshot().revision).toBe(0);
    subscribe(() => {});
    await pass(400);
    expect(snapshot().revision).toBe(1);
  });
});

describe('the clock', () => {
  test('lets the computer make that one move for a person who is late', async () => {
    const { snapshot, send } = hosted(placing({ clock: 15 }));
    await pass(14_900);
    expect(snapshot()).toMatchObject({ revision: 0, standIn: null, deadline: Date.now() + 100 });
    await pass(200);
    expect(snapshot().standIn).toBe('clock');
    expect(await send(0, occupy('A', 1))).toBe('not-your-turn');
    await pass(250);
    expect(snapshot()).toMatchObject({
      actors: [1],
      wasLate: true,
      standIn: null,
      deadline: Date.now() + 15_000,
    });
    await send(1, { type: 'occupy', country: snapshot().view.state.holdings.indexOf(null), armies: 1 });
    expect(snapshot()).toMatchObject({ revision: 2, wasLate: false });
  });

  test('loses no time to a pause, and gains none from a proposal', async () => {
    const { snapshot, pause, send } = hosted(placing({ clock: 15, undo: 'consent' }));
    await pass(10_000);
    const resume = pause();
    await pass(60_000);
    resume();
    await send(1, { type: 'undo' });
    expect(snapshot()).toMatchObject({ revision: 1, pausedAt: null, deadline: Date.now() + 5000 });
  });

  test('starts in full after a move that is made in a pause', async () => {
    const { snapshot, pause, send } = hosted(placing({ clock: 15 }));
    const resume = pause();
    await pass(4000);
    await send(0, occupy('A', 1));
    await pass(4000);
    resume();
    expect(snapshot().deadline).toBe(Date.now() + 15_000);
  });

  test('does not run for a computer', () => {
    expect(hosted(placing({ clock: 15, computers: ['easy'] })).snapshot().deadline).toBeNull();
  });
});

describe('drawing on request', () => {
  test('finishes the map, takes no move meanwhile, and then hands the turn back', async () => {
    const { send, snapshot } = hosted(game({ countries: 6 }));
    await send(0, { type: 'delegate' });
    await pass(150);
    expect(await send(snapshot().actors[0], { type: 'stop-drawing' })).toBe('not-your-turn');
    await pass(5000);
    expect(snapshot()).toMatchObject({
      standIn: null,
      view: { state: { phase: 'occupy', reserves: [100, 100] } },
    });
    expect(snapshot().view.map.countries).toHaveLength(6);
  });

  test('stops at an undo', async () => {
    const { send, snapshot, log } = hosted(game({ countries: 6 }));
    await send(0, { type: 'delegate' });
    await pass(150);
    await send(snapshot().undoSeat, { type: 'undo' });
    await pass(5000);
    expect(log()).toHaveLength(1);
  });
});
