import { expect, test } from '@playwright/test';
import { stateOf } from '../../src/game/match/match';
import { plainSeats } from '../../src/game/match/table';
import { expectAccessible } from './axe';
import { button, news, prompt } from './battles';
import { tap } from './hands';
import { matchWhere, openMatch, savedMatch, skipTo, slingOn } from './siege-table';

const MISS = { type: 'shoot', shot: { flank: 1, gap: 0, aim: 0.3, power: 0 }, moved: [] };
const play = (card) => ({ type: 'play', card });
const holding = (card) => matchWhere([], ({ camps }) => camps[0].hand.includes(card));
const drawing = (deck, card, before = []) =>
  matchWhere([...before, { type: 'draw', deck }], ({ choice }) => choice?.card === card);
const saved = (page, type) =>
  expect.poll(async () => (await savedMatch(page)).log.findLast((action) => action.type === type));

async function pick(page, label) {
  await page.getByRole('combobox', { name: label }).selectOption({ index: 1 });
}

test('Rapid fire locks all but the power, March moves by keyboard, and Lucky passes the device', async ({
  page,
}) => {
  await openMatch(page, holding('rapid-fire'));
  await tap(button(page, /^Cards/));
  await expectAccessible(page, 'hand');
  await tap(button(page, /^Rapid fire/));
  const sling = await slingOn(page);
  await sling.shoot({ aim: 0.2, power: 0.1 });
  await skipTo(page, /shoot again/);
  await expect(page.getByRole('radio')).toHaveCount(0);
  await sling.shoot({ aim: -0.3, power: 0.2 });
  await saved(page, 'shoot').toMatchObject({ shot: { aim: 0.2, power: 0.2 } });

  await openMatch(page, matchWhere([play('march')]));
  await pick(page, 'Which figure?');
  await button(page, 'Put down').focus();
  for (let rows = 0; rows < 6; rows++) await page.keyboard.press('ArrowDown');
  for (let columns = 0; columns < 5; columns++) await page.keyboard.press('ArrowLeft');
  await expectAccessible(page, 'moving');
  await page.keyboard.press('Enter');
  await saved(page, 'move').toMatchObject({ to: { column: 0, row: 7 } });
  await button(page, 'Done').press('Enter');
  await expect(prompt(page)).toContainText('pull back');

  await openMatch(page, drawing('vikings', 'lucky', [play('thief'), MISS, MISS]));
  await expect(news(page)).toContainText('look away');
  await tap(button(page, /^Thief/));
  await expect(prompt(page)).toContainText('Blue: take the device');
  await tap(button(page, 'Ready'));
  await tap(button(page, /^Thief/));
  await expect(news(page)).toContainText('Blue: right!');
  await skipTo(page, /Red: pull back/);
});

test('a swap, a lane, a viking and a trade are chosen without the picture', async ({ page }) => {
  await openMatch(page, drawing('volcano', 'exchange'));
  for (const whose of ['your', 'their']) {
    await expect(prompt(page)).toContainText(`choose ${whose} figure`);
    await pick(page, 'Which figure?');
    await button(page, 'This one').press('Enter');
  }
  await skipTo(page, /pull back/);

  await openMatch(page, drawing('volcano', 'lava-flow'));
  await page.getByRole('slider', { name: 'Lane' }).press('Home');
  await button(page, 'Roll!').press('Enter');
  await skipTo(page, /pull back/);

  await openMatch(page, drawing('vikings', 'charge'));
  await page
    .getByRole('group', { name: 'Steps from Red' })
    .getByRole('radio', { name: 'Left: 4' })
    .press('Space');
  await button(page, 'This one').press('Enter');
  await expect(news(page)).toContainText('3 steps from Red');

  const moved = [14, 34].map((brick) => [brick, { at: [0, 1, 40 + brick], turn: [0, 0, 0, 1] }]);
  const actions = [{ type: 'draw', deck: 'volcano' }, { ...MISS, moved }, MISS];
  await openMatch(
    page,
    matchWhere(actions, ({ camps }) => camps[0].loot.length > 0),
  );
  await tap(button(page, /^Cards/));
  await tap(button(page, /^Trade loot/));
  await button(page, 'Put down').focus();
  for (const key of Array(6).fill(['ArrowDown', 'ArrowLeft']).flat()) await page.keyboard.press(key);
  await page.keyboard.press('Enter');
  await saved(page, 'move').toMatchObject({ to: { column: 0, row: 7 } });
  await expect(prompt(page)).toContainText('pull back');
});

test('a viking is picked on the field of a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await openMatch(page, drawing('vikings', 'charge'));
  const right = page.getByRole('group', { name: 'Steps from Blue' }).getByRole('radio', { name: 'Right: 4' });
  const { x, y, width, height } = await page.locator('[data-seating]').boundingBox();
  await expect(async () => {
    await page.touchscreen.tap(x + width * 0.72, y + height * 0.85);
    await expect(right).toBeChecked({ timeout: 1000 });
  }).toPass();
  await expect(news(page)).toContainText('Steps left after this one: 3');
  await expectAccessible(page, 'vikings');
  await tap(button(page, 'This one'));
  await saved(page, 'viking').toMatchObject({ piece: 42 });
});

test('no card is wasted without a question', async ({ page }) => {
  await openMatch(page, holding('double-attack'));
  await tap(button(page, /^Cards/));
  await expect(button(page, /^Viking deck/)).toContainText('Wasted if drawn now: Lucky.');
  const card = button(page, /^Double attack.*can do nothing now/);
  await tap(card);
  await tap(button(page, 'No'));
  await tap(card);
  await tap(button(page, 'Use it up'));
  await saved(page, 'play').toEqual(play('double-attack'));

  const luckyIsGone = ({ played, phase }) => played[0] === 'lucky' && phase === 'turn';
  await openMatch(page, matchWhere([{ type: 'draw', deck: 'vikings' }, MISS], luckyIsGone));
  await tap(button(page, /^Cards/));
  await expect(button(page, /^Viking deck/)).not.toContainText('Wasted');

  await openMatch(page, matchWhere([play('march')]));
  await tap(button(page, 'Done'));
  await tap(button(page, 'No'));
  await expect(prompt(page)).toContainText('choose a figure');
  await tap(button(page, 'Done'));
  await tap(button(page, 'Give it up'));
  await saved(page, 'done').toBeDefined();
});

test('an aim outlasts a slack band and a card, and Shoot is in sight on a low screen', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 320 });
  await openMatch(page, holding('thief'));
  const sling = await slingOn(page);
  for (const right of [-75, -50]) {
    await sling.pull(right, 0);
    await sling.release();
  }
  await tap(button(page, /^Cards/));
  await tap(button(page, /^Thief/));
  await expect(news(page)).toContainText(/The stolen card is “[A-Z][a-z ]+”/);
  await skipTo(page, /pull back/);
  await tap(button(page, 'Sliders'));
  await expect(button(page, 'Shoot!')).toBeInViewport({ ratio: 1 });
  await tap(button(page, 'Shoot!'));
  await saved(page, 'shoot').toMatchObject({ shot: { aim: 0.05, power: 0.5 } });
});

test('the computer takes its turn, team-mates alternate, and a side may resign', async ({ page }) => {
  const seats = plainSeats([0, 1, 0]).map((seat) => (seat.side ? { ...seat, computer: 'easy' } : seat));
  await openMatch(page, matchWhere([MISS], undefined, seats));
  await skipTo(page, /Red Line: pull back/);
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Resign'));
  await tap(button(page, 'Resign'));
  await expect(prompt(page)).toContainText('Victory for Blue');
  await expect(news(page)).toHaveText('Red Foxes resigned.');
  await expect.poll(async () => stateOf(await savedMatch(page)).verdict?.by).toBe('resignation');
});
