import { expect, test } from '@playwright/test';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { letterIn } from '../../src/geometry/map';
import { button, news, openGame, prompt, startClassic } from './battles';
import { blob, tap, through } from './hands';

const letters = (map) => map.countries.map((_, country) => letterIn(map, country)).join('');
const FRAME = through([6, 6], [1594, 6], [1594, 994], [6, 994], [6, 8]);

test('a continent is cut up, and its countries are named, merged and rubbed out', async ({ page }) => {
  const game = await startClassic(page);
  await game.drawCountry(blob(800, 500, 420));
  await game.drawCountry(through([650, 60], [660, 940]));
  await expect(news(page)).toHaveText('B is cut from A.');
  await game.drawCountry(through([330, 480], [660, 470]));
  const drawn = await game.drawCountry(blob(930, 500, 90));
  expect(drawn.state.neighbours).toEqual([[1, 2, 3], [0, 2], [0, 1], [0]]);

  await game.tapCountry(3);
  await tap(button(page, 'Name'));
  await page.getByRole('textbox').fill('<b>Atlantis</b>');
  await game.move(() => page.keyboard.press('Enter'));
  await expect(news(page)).toContainText('<b>Atlantis</b>');

  await game.tapCountry(0);
  await tap(button(page, 'Rub out'));
  await expect(news(page)).toContainText('The map would fall apart');
  await game.tapCountry(1);
  await game.move(() => tap(button(page, 'Rub out')));
  await expect(news(page)).toHaveText('Red rubbed out B.');
  await game.tapCountry(1);
  await tap(button(page, 'Merge'));
  const merged = await game.move(() => game.tapCountry(0));
  expect(letters(merged.map)).toBe('AD');
  await expect(prompt(page)).toContainText('Red');

  await page.reload();
  const again = await game.drawCountry(through([700, 250], [1200, 260]));
  expect(letters(again.map)).toBe('ADB');
});

test('a line that fell short is drawn again, an island gets its lane, and a slide merges', async ({
  page,
}) => {
  const classic = classicSetup();
  const game = await openGame(page, { ...classic, rules: { ...classic.rules, seaLanes: true } });
  await game.drawCountry(blob(600, 500, 400));
  await game.draw(through([500, 250], [505, 750]));
  await expect(prompt(page)).toContainText('finish your country');
  await game.drawCountry(through([510, 40], [495, 960]));
  await expect(news(page)).toHaveText('B is cut from A.');
  await game.drawCountry(blob(1350, 500, 120));
  await expect(news(page)).toHaveText('A sea lane joins C and A.');

  await game.tapCountry(1);
  await tap(button(page, 'Merge'));
  await game.drawCountry(through([230, 500], [960, 500]));
  await expect(news(page)).toHaveText('Two countries are now one: A.');
});

test('a finished map is corrected from the menu, with the opponent’s consent', async ({ page }) => {
  const setup = onMap(classicSetup(), EXAMPLE_MAP);
  const game = await openGame(page, { ...setup, table: { ...setup.table, undo: 'consent' } });
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Correct the map'));
  await game.tapCountry(2);
  await tap(button(page, 'Rub out'));
  await expect(page.getByRole('dialog')).toContainText('Blue: may Red rub out C?');
  await game.move(() => tap(button(page, 'Yes')));
  await tap(button(page, 'Done'));
  await game.place(2, 7);
  await expect(news(page)).toHaveText('Red put 7 armies in D.');
});

test('the computer cuts up a frame drawn round the sheet, or says that there is no room', async ({
  page,
}) => {
  const { table, ...classic } = classicSetup();
  const seats = [table.seats[0], { ...table.seats[1], computer: 'easy' }];
  const setup = { ...classic, table: { ...table, seats }, countries: 8 };
  const game = await openGame(page, setup);
  await game.draw(FRAME);
  await game.after(2);
  await tap(button(page, 'Draw the rest for me'));
  expect((await game.after(8)).state.phase).toBe('occupy');

  await openGame(page, { ...setup, rules: { ...setup.rules, dividing: false } }, [], 'uncut');
  await game.draw(FRAME);
  await expect(news(page)).toHaveText('There is no room to draw more. Countries on the map: 1.');
});
