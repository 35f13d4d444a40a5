import { expect, test } from '@playwright/test';
import { analyse, numberedPuzzle, puzzleFromSeed } from '../../src/classroom/puzzles';
import { dailyPuzzle } from '../../src/classroom/puzzles/daily';
import { countryOf } from '../../src/ai/battles/solution';
import { targetsOf } from '../../src/game/battles/attacks';
import { expectAccessible } from './axe';
import { button, enterKey, key, link, prompt } from './battles';
import { handsOn, tap } from './hands';

const note = (page) => page.getByRole('status');

async function play(page, { map }, move) {
  await expect(prompt(page)).toContainText('Red:');
  await (await handsOn(page)).tapAt(map.countries[countryOf(move)].centre);
  if (move.type === 'attack') return tap(button(page, 'Attack!'));
  for (const digit of String(move.armies)) await tap(key(page, digit));
  await tap(enterKey(page));
}

async function win(page, puzzle) {
  for (const { move } of analyse(puzzle).line.filter(({ before }) => before.turn.side === 0)) {
    await play(page, puzzle, move);
    // The move has landed once the prompt no longer offers it.
    await expect(button(page, /^(Attack!|Place \d)/)).toHaveCount(0);
  }
  await expect(note(page)).toContainText('Solved!');
}

test('a wrong move is refuted, and the right one earns a tick that survives a reload', async ({ page }) => {
  const puzzle = numberedPuzzle(1);
  const [right] = analyse(puzzle).winning;
  await page.goto('./#/puzzles');
  await tap(link(page, /^Puzzle 1$/));
  await expect(note(page)).toContainText('Red to attack and win.');
  await play(page, puzzle, {
    type: 'attack',
    target: targetsOf(puzzle.state).find((each) => each !== right.target),
  });
  await expect(note(page)).toContainText(/What if you crush.*Your opponent crushes.*Try another move/);
  await win(page, puzzle);
  await expect(page.getByText('No other move wins.')).toBeVisible();
  await expectAccessible(page, 'a solved puzzle');
  await tap(link(page, 'Back'));
  await page.reload();
  await expect(link(page, 'solved')).toHaveText('Puzzle 1');
  await expectAccessible(page, 'the puzzles');
});

test('a puzzle from a seed is the one that Node makes, and is won by placing, on a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/puzzles/seed/2/4242');
  await expect(note(page)).toContainText('Place some or all of your 6 armies and win.');
  await tap(button(page, 'Show me'));
  await expect(page.getByRole('dialog')).toContainText('What if you put');
  await expectAccessible(page, 'the explanation');
  await tap(button(page, 'Close'));
  await win(page, puzzleFromSeed(4242, 2));
});

test('the puzzle of the day is the one that Node makes, and midnight takes nothing away', async ({
  page,
}) => {
  await page.clock.install({ time: new Date(2027, 0, 4, 23, 50) });
  await page.addInitScript(() => (localStorage['paper-battles-days'] ??= '{"spoilt'));
  await page.goto('./#/puzzles');
  await tap(link(page, 'Solve it'));
  await expect(note(page)).toContainText('4 January');
  await page.clock.setSystemTime(new Date(2027, 0, 5, 23, 50));
  await win(page, dailyPuzzle('2027-01-04'));
  await tap(link(page, 'Back'));
  await expect(link(page, 'solved')).toHaveText('Mon4');
  await tap(link(page, 'Solve it'));
  await win(page, dailyPuzzle('2027-01-05'));
  await tap(link(page, 'Back'));
  await page.reload();
  await expect(page.getByText('Tuesday 5 January. Solved! 2 days in a row')).toBeVisible();
  await page.clock.setSystemTime(new Date(2027, 0, 6, 0, 1));
  await expect(page.getByText('Wednesday 6 January. 2 days in a row')).toBeVisible();
  await page.goto('./#/puzzles/day/2027-02-01');
  await expect(page.getByText('That day has not come yet.')).toBeVisible();
});

test('a teacher sets a position, and a pupil opens its link in gentle words', async ({ page, browser }) => {
  await page.goto('./#/puzzles/editor');
  await expect(note(page)).toContainText('has no move');
  await expect(button(page, 'Share')).toBeDisabled();
  // A country in the picture, which has no role: its twin for a screen reader is the list below.
  await tap(page.locator('path[data-repeats]').first());
  await page.getByLabel('Armies').fill('20');
  await page.getByLabel('Red’s reserve').fill('3');
  await page.getByLabel('Title').fill('<b>Ours</b>');
  await page.getByLabel('Gentle words').check();
  await page.reload();
  await expect(note(page)).toContainText('Proved');
  await expectAccessible(page, 'the editor');
  await tap(button(page, 'Share'));
  const address = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

  const pupil = await browser.newPage();
  await pupil.goto(address);
  await button(pupil, 'Solve it').click();
  await pupil.reload();
  await expect(note(pupil)).toContainText(
    '<b>Ours</b>: You are Red. Place some or all of your 3 counters and win.',
  );
  await expect(pupil.getByRole('main')).not.toContainText(/armies|attack/i);
  await pupil.close();
});
