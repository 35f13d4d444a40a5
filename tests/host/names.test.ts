import { expect, test } from 'vitest';
import { game, occupy, play } from '../game/games';
import { hosted } from './hosting';

test('a device renames its own seats, and the move in the making and the redo are kept', async () => {
  const { device, send, snapshot } = hosted(play(game({ drawn: 4 }), occupy('A', 5)));
  await send(0, { type: 'undo' });
  const { moment } = snapshot();
  expect(await device([0]).rename(1, 'Bo')).toMatchObject({ code: 'not-your-seat' });
  expect((await device([0]).rename(0, 'Ada')).ok).toBe(true);
  expect(snapshot()).toMatchObject({
    moment,
    redoSeat: 0,
    table: { seats: [{ name: 'Ada' }, { name: '' }] },
  });
});
