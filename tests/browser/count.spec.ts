import { expect, test } from '@playwright/test';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { COUNT_NOW, occupy } from '../game/games';
import { button, link, openGame, prompt } from './battles';
import { tap } from './hands';
import { layoutFaults } from './layout/faults';

const NAMES = ['Bartholomew-James', 'Maximiliane', 'Aleksandra', 'Konstantin'];

function setupFor(sides, fields) {
  const setup = onMap(classicSetup(sides), randomMap(8, 2));
  const seats = setup.table.seats.map((seat, at) => ({ ...seat, ...fields(at) }));
  return { ...setup, table: { ...setup.table, seats } };
}

test('round a table the result faces every edge, and a 6 is told from a 9', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.addInitScript(() => localStorage.setItem('paper-battles', '{"seating":"round"}'));
  const moves = [occupy('A', 6), occupy('B', 9), occupy('C', 25), COUNT_NOW];
  const game = await openGame(
    page,
    setupFor([1, 0, 1, 0], (at) => ({ name: NAMES[at] })),
    moves,
  );
  await game.onScreen([]);
  const verdicts = await page
    .locator('.far-verdict')
    .getByText('Victory for Blue Whales!')
    .evaluateAll((lines) =>
      lines.map((line) => {
        const [first, last] = [0, line.textContent.length - 1].map((at) => {
          const range = new Range();
          range.setStart(line.firstChild, at);
          range.setEnd(line.firstChild, at + 1);
          return range.getBoundingClientRect();
        });
        const gaps = {
          left: first.x,
          top: first.y,
          right: innerWidth - first.x,
          bottom: innerHeight - first.y,
        };
        const [edge] = Object.keys(gaps).sort((a, b) => gaps[a] - gaps[b]);
        return [
          edge,
          Math.round((Math.atan2(last.y - first.y, last.x - first.x) * 180) / Math.PI + 360) % 360,
        ];
      }),
    );
  expect(Object.fromEntries(verdicts)).toEqual({ left: 90, top: 180, right: 270 });
  await expect(page.locator('.headline')).toHaveText('Victory for Blue Whales!');
  await expect(page.getByRole('rowheader')).toHaveText([/^Blue Whales.*James.*Aleksandra$/, /^Red Foxes/]);
  expect(await layoutFaults(page)).toEqual([]);
  const underlined = await page.evaluate(() =>
    window.Konva.stages[0].find('.underline').map((line) => line.parent.children[line.index - 1].text()),
  );
  expect(underlined).toEqual(['6', '9']);
});

test('only people are offered to resign', async ({ page }) => {
  await openGame(
    page,
    setupFor([0, 1, 2], (at) => (at === 1 ? { computer: 'easy' } : {})),
  );
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Resign'));
  await expect(page.getByRole('dialog', { name: 'Who resigns?' }).getByRole('button')).toHaveText([
    '',
    'Red',
    'Green',
  ]);
});

test('Back from a replay leads to where it was opened, also after a reload', async ({ page }) => {
  await openGame(
    page,
    setupFor([0, 1], () => ({})),
    [occupy('A', 6), COUNT_NOW],
  );
  await tap(link(page, 'Review'));
  await page.reload();
  await tap(button(page, 'Back'));
  await expect(prompt(page)).toHaveText('Victory for Red!');
  await page.goto('./#/shelf');
  await tap(link(page, 'Replay'));
  await tap(button(page, 'Back'));
  await expect(page).toHaveURL(/#\/shelf$/);
});
