import { expect, test } from '@playwright/test';
import { targetsOf } from '../../src/game/battles/attacks';
import { EXAMPLE_MAP, LAST_COAST } from '../../src/game/battles/example';
import { letterOf } from '../../src/geometry/map';
import { HATCH_TILE, PENCILS } from '../../src/ui/kit/pencils';
import { expectAccessible } from './axe';
import { battlesOn, button, key, link, news, prompt } from './battles';
import { blob, handsOn, tap } from './hands';

async function tabTo(page, target) {
  await target.waitFor({ state: 'attached' });
  for (
    let presses = 0;
    presses < 40 && !(await target.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('a whole game is played with the keyboard alone, and every move is announced', async ({ page }) => {
  await page.goto('./');
  await tabTo(page, button(page, 'Play'));
  await page.keyboard.press('Enter');
  const game = await battlesOn(page);
  const announced = page.getByRole('log');
  await tabTo(page, button(page, 'Draw a country for me'));
  for (let count = 0; count < 4; count++) await game.move(() => page.keyboard.press('Enter'));
  await expect(announced).toContainText('D borders');
  await tabTo(page, button(page, 'That’s enough'));
  await game.move(() => page.keyboard.press('Enter'));

  const list = page.getByRole('listbox', { name: 'Countries' });
  await expect(list).toBeFocused();
  const choose = async (country) => {
    await page.keyboard.press('Home');
    for (let step = 0; step <= country; step++) await page.keyboard.press('ArrowDown');
  };
  for (const [country, armies] of [30, 20, 10, 5].entries()) {
    await choose(country);
    await game.move(() => page.keyboard.type(`${armies}\n`));
    await expect(announced).toContainText(`put ${armies} armies in ${letterOf(country)}.`);
  }
  await expect(list.getByRole('option').nth(2)).toHaveText(/^B: Blue, 20\. Can be crushed\. Borders A/);
  let { state } = await game.now();
  while (state.phase === 'fight') {
    const [target] = targetsOf(state);
    await choose(target);
    ({ state } = await game.move(() => page.keyboard.press('Enter')));
    await expect(announced).toContainText(`crushed ${letterOf(target)}.`);
  }
  await expect(announced).toContainText(/Victory|draw/);
  await tabTo(page, button(page, 'Rematch'));
});

test('axe finds nothing on the pages, and a game of eight in teams is set up', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Play the computer').waitFor();
  await expectAccessible(page, 'front page');
  await tap(button(page, 'Play the computer'));
  await expectAccessible(page, 'levels');
  await page.goto('./#/setup');
  for (let more = 0; more < 6; more++) await tap(button(page, 'Add a player'));
  await tap(page.getByLabel('Play in teams'));
  await page.getByLabel('Name').first().fill('<b>North</b>');
  await tap(page.getByText('House rules'));
  await tap(page.getByLabel('Handicap'));
  await expectAccessible(page, 'set-up');
  await tap(button(page, 'Start'));
  await expect(prompt(page)).toContainText('<b>North</b>');
  expect((await (await battlesOn(page)).now()).state.sideOfSeat).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
  await expectAccessible(page, 'eight players');
  await page.goto('./#/rules');
  await page.getByText('Order matters').waitFor();
  await expectAccessible(page, 'rules');
  await page.goto('./#/maps');
  await button(page, /Africa/).waitFor();
  await expectAccessible(page, 'maps');
  await tap(button(page, /The ring/));
  await expectAccessible(page, 'a map');
});

test('the eight hatchings differ with no colour at all', async ({ page }) => {
  const tiles = await page.evaluate(
    ([pencils, size]) =>
      pencils.map(({ hatch, width }) => {
        const pen = Object.assign(new OffscreenCanvas(size, size).getContext('2d'), {
          lineWidth: width,
          lineCap: 'round',
        });
        pen.stroke(new Path2D(hatch));
        return [...pen.getImageData(0, 0, size, size).data.filter((_, index) => index % 4 === 3)];
      }),
    [PENCILS, HATCH_TILE],
  );
  const overlap = (a, b) =>
    a.reduce((sum, ink, at) => sum + Math.min(ink, b[at]), 0) /
    a.reduce((sum, ink, at) => sum + Math.max(ink, b[at]), 0);
  expect(Math.max(...tiles.flatMap((a, at) => tiles.slice(0, at).map((b) => overlap(a, b))))).toBeLessThan(
    0.5,
  );
});

test('the guided game teaches all four phases, and keeps to its script', async ({ page }) => {
  await page.goto('./');
  await tap(link(page, 'Learn in a minute'));
  const hands = await handsOn(page);
  const note = page.getByRole('status');
  await note.waitFor();
  await expectAccessible(page, 'guided game');
  await hands.draw(blob(130, 400, 110));
  await expect(news(page)).toContainText('Follow the dots');
  await hands.draw(LAST_COAST);
  await hands.tapAt(EXAMPLE_MAP.countries[3].centre);
  await expect(news(page)).toHaveText('This time, tap A: it is circled.');
  for (const [words, country, armies] of [
    ['Tap A', 0, '15'],
    ['25 in C', 2, '25'],
    ['60 in F', 5, '60'],
    ['Tap B', 1],
    ['Attack E', 4],
  ]) {
    await expect(note).toContainText(words);
    await hands.tapAt(EXAMPLE_MAP.countries[country].centre);
    for (const digit of armies ?? '') await tap(key(page, digit));
    await tap(button(page, armies ? /^Place/ : 'Attack!'));
  }
  await expect(prompt(page)).toHaveText('Victory for Red!');
  await tap(button(page, 'Play a real game'));
  await expect(prompt(page)).toContainText('any shape');
});
