import { describe, expect, test } from 'vitest';
import { COUNT_NOW, drawings, game, occupy, play, RED_WINS, workedExample } from '../game/games';
import { atTable, hosted, pass, useFakeClock } from './hosting';

useFakeClock();

const [UNDO, REDO, REMATCH] = [{ type: 'undo' }, { type: 'redo' }, { type: 'rematch' }];
const [YES, NO] = [true, false].map((agrees) => ({ type: 'answer', agrees }));
const placed = (table = {}, sides = [0, 1]) =>
  atTable(play(game({ countries: 6, sides }), ...drawings(6), occupy('A', 10)), table);

describe('undo', () => {
  test('raises the revision, as redo does', async () => {
    const { send, snapshot, log } = hosted(placed());
    expect(snapshot()).toMatchObject({ undoSeat: 0, redoSeat: null });
    expect(await send(0, UNDO)).toBe('ok');
    expect(snapshot()).toMatchObject({ revision: 1, actors: [0], undoSeat: 1, redoSeat: 0 });
    expect(await send(1, REDO)).toBe('no-undo');
    expect(await send(0, REDO)).toBe('ok');
    expect(snapshot().revision).toBe(2);
    expect(log()).toEqual(placed().log);
  });

  test('is refused where the table has none', async () => {
    const { send, snapshot } = hosted(placed({ undo: 'off' }));
    expect(snapshot().undoSeat).toBeNull();
    expect(await send(0, UNDO)).toBe('no-undo');
  });

  test("takes the computer's reply back too, and redo brings both", async () => {
    const { send, log } = hosted(placed({ computers: [null, 'easy'] }));
    await pass(1000);
    const played = log();
    expect(played).toHaveLength(8);
    await send(0, UNDO);
    await pass(5000);
    expect(log()).toHaveLength(6);
    await send(0, REDO);
    expect(log()).toEqual(played);
  });

  test('calls off a computer that is thinking', async () => {
    const { send, log } = hosted(placed({ computers: [null, 'easy'] }));
    await pass(100);
    await send(0, UNDO);
    await pass(5000);
    expect(log()).toHaveLength(6);
  });

  test('does not lead back from the count where hints are off', async () => {
    const counted = (hints) => hosted(atTable(play(workedExample(), ...RED_WINS), { hints }));
    expect(await counted(true).send(0, UNDO)).toBe('ok');
    expect(await counted(false).send(0, UNDO)).toBe('forbidden');
    expect(counted(false).snapshot().undoSeat).toBeNull();
  });
});

describe('undo by consent', () => {
  test('waits for the opponent, who alone can agree', async () => {
    const { send, snapshot, log } = hosted(placed({ undo: 'consent' }, [0, 1, 0]));
    await send(0, UNDO);
    expect(snapshot()).toMatchObject({ moment: 0, proposal: { seat: 0, intent: UNDO, waiting: [1] } });
    expect(await send(0, YES)).toBe('not-asked');
    expect(await send(2, YES)).toBe('not-asked');
    expect(await send(0, UNDO)).toBe('proposal-open');
    expect(log()).toHaveLength(7);
    expect(await send(1, YES)).toBe('ok');
    expect(log()).toHaveLength(6);
    expect(snapshot().proposal).toBeNull();
  });

  test.each([
    ['a no', 1, NO, 7],
    ['being withdrawn', 0, NO, 7],
    ['a move', 1, occupy('B', 1), 8],
  ])('is dropped by %s', async (_, seat, intent, moves) => {
    const { send, log } = hosted(placed({ undo: 'consent' }));
    await send(0, UNDO);
    expect(await send(seat, intent)).toBe('ok');
    expect(await send(1, YES)).toBe('no-proposal');
    expect(log()).toHaveLength(moves);
  });

  test('is always granted by a computer', async () => {
    const { send, log } = hosted(placed({ undo: 'consent', computers: [null, 'easy'] }));
    await send(0, UNDO);
    expect(log()).toHaveLength(6);
  });
});

describe('people on other devices', () => {
  test.each([UNDO, COUNT_NOW])('must each agree to %o, once for all their seats', async (intent) => {
    const { device, snapshot, log } = hosted(placed({}, [0, 1, 2, 3]));
    await device([0]).send(0, intent);
    expect(snapshot().proposal.waiting).toEqual([1, 2, 3]);
    await device([1, 3]).send(3, YES);
    expect(snapshot().proposal.waiting).toEqual([2]);
    expect(log()).toHaveLength(7);
    await device([2]).send(2, YES);
    expect(log()).toHaveLength(intent === UNDO ? 6 : 8);
  });

  test('are waited for by a computer', async () => {
    const { device, snapshot, log } = hosted(placed({ computers: [null, 'easy'] }, [0, 1, 2]));
    await device([0]).send(0, UNDO);
    await pass(5000);
    expect([snapshot().proposal.waiting, log().length]).toEqual([[2], 7]);
    await device([2]).send(2, NO);
    await pass(5000);
    expect(log()).toHaveLength(8);
  });

  test('have agreed to a rematch when both ask for one', async () => {
    const { device, snapshot } = hosted(play(workedExample(), ...RED_WINS));
    await device([0]).send(0, REMATCH);
    expect(snapshot().over).toBe(true);
    await device([1]).send(1, REMATCH);
    expect(snapshot().over).toBe(false);
  });
});

test('people at one device count now without a proposal', async () => {
  const { send, snapshot } = hosted(placed());
  await send(0, COUNT_NOW);
  expect(snapshot().over).toBe(true);
});
