import { expect, test } from '@playwright/test';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { EMPTY_MAP } from '../../src/geometry/map';
import { countryFrom } from '../../src/geometry/label';
import { pencilOf } from '../../src/ui/shell/players';
import { occupy } from '../game/games';
import { button, openGame, prompt } from './battles';
import { tap } from './hands';

async function setUpTeams(page) {
  await page.goto('./#/setup');
  for (let more = 0; more < 2; more++) await tap(button(page, 'Add a player'));
  await tap(page.getByLabel('Play in teams'));
  await page.getByLabel('Name of team 1').fill('<i>Otters</i>');
}

test('a team’s name and colours go from the set-up to the game, the shelf and the next game', async ({
  page,
}) => {
  await setUpTeams(page);
  await expect(page.getByLabel('Name of team 2')).toHaveAttribute('placeholder', 'Blue Whales');
  const colours = (patches) =>
    page
      .locator(`${patches} .swatch > path`)
      .evaluateAll((all) => all.map((one) => one.getAttribute('stroke')).sort());
  const promised = await colours('.seat');
  await tap(button(page, 'Start'));
  await expect(prompt(page)).toContainText('Red Stripe(<i>Otters</i>)');
  expect(await colours('.scores')).toEqual(promised);
  await tap(button(page, 'Draw it for me'));
  await expect(page.getByRole('group', { name: 'Keypad' })).toBeVisible({ timeout: 60_000 });
  await page.goto('./#/shelf');
  await expect(page.locator('.team-name')).toHaveText(['<i>Otters</i>:', 'Blue Whales:']);
  await page.goto('./#/');
  await page.reload();
  await expect(page.getByText('<i>Otters</i> and Blue Whales')).toBeVisible();
  await page.goto('./#/setup');
  await expect(page.getByLabel('Name of team 1')).toHaveValue('<i>Otters</i>');
});

test('a room carries a team’s name', async ({ page }) => {
  await setUpTeams(page);
  await tap(button(page, /^Invite/));
  await expect(page.getByRole('group', { name: 'Red Line' })).toContainText('<i>Otters</i>');
});

test('the outline runs round a team’s standing land, and a crushed country fades', async ({ page }) => {
  // A row of squares: two of the reds', one of the blues' that they crush, and one more of the blues'.
  const countries = [200, 500, 800, 1100].map((x) =>
    countryFrom([
      [
        [
          [x, 300],
          [x + 300, 300],
          [x + 300, 600],
          [x, 600],
          [x, 300],
        ],
      ],
    ]),
  );
  const setup = onMap(classicSetup([0, 1, 0, 1]), {
    ...EMPTY_MAP,
    countries,
    borders: [
      [0, 1],
      [1, 2],
      [2, 3],
    ],
  });
  const game = await openGame(page, setup, [occupy('A', 9), occupy('D', 50), occupy('B', 9), occupy('C', 2)]);
  const [red, blue] = [0, 1].map((seat) => pencilOf(setup.table, seat).family);
  const colourAt = async (point, aside = 0) => {
    const [{ x, y }] = await game.onScreen([point]);
    return page.evaluate(
      ([x, y]) => {
        const layer = window.Konva.stages[0].children[0].getCanvas();
        const { data } = layer.getContext().getImageData(x * layer.pixelRatio, y * layer.pixelRatio, 1, 1);
        return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
      },
      [x + aside, y],
    );
  };
  const across = async (x) => [await colourAt([x, 350], -3), await colourAt([x, 350], 3)];
  expect(await across(800)).toEqual([red, blue]);
  expect((await across(200))[1]).toBe(red);
  expect(await across(500)).not.toContain(red);
  expect(await across(1100)).not.toContain(blue);
  await game.attack(2);
  expect(await across(800)).not.toContain(blue);
  expect((await across(1100))[1]).toBe(blue);
  const [r, , b] = (await colourAt([850, 350])).match(/\w\w/g).map((part) => parseInt(part, 16));
  expect(b - r).toBeGreaterThan(2);
});
