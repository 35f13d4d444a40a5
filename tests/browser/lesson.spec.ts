import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { makeLink, parseLink } from '../../src/storage/link';
import { makeInvitation } from '../../src/storage/lesson';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { WARLIKE } from '../warlike';
import { expectAccessible } from './axe';
import { battlesOn, button, enterKey, link, news, prompt, records } from './battles';
import { tap } from './hands';
import { asStaticHost } from './static-host';

test.beforeEach(({ page }) => asStaticHost(page));

const PUPILS = ['Sample Ash', 'Sample Birch', 'Sample Cedar', 'Sample Douglas'];
const sharedLink = (page) => page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

/** A tablet with a browser profile of its own. */
async function tablet(browser, baseURL) {
  const context = await browser.newContext({
    baseURL,
    hasTouch: true,
    viewport: { width: 1180, height: 820 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  return context.newPage();
}

async function join(page, invitation, table) {
  await page.goto(invitation);
  await tap(button(page, `Table ${table}`));
  await page.getByRole('log').waitFor();
  const game = await battlesOn(page);
  const answer = async (number) => {
    await game.type(number);
    await tap(button(page, 'Check'));
  };
  const offer = async (country, counters) => {
    await game.tapCountry(country);
    await game.type(counters);
    await tap(enterKey(page));
  };
  const place = (country, counters, left) =>
    game.move(() => offer(country, counters).then(() => answer(left)));
  return { ...game, answer, offer, place };
}

async function handIn(pupil, teacher) {
  await tap(button(pupil, 'Hand it in'));
  await expect(pupil.getByRole('img', { name: 'The QR code with your result' })).toBeVisible();
  const address = await sharedLink(pupil);
  await teacher.goto(address);
  await expect(teacher.getByRole('dialog')).toContainText('The result is in.');
  return address;
}

test('a whole lesson: from the teacher’s link, through a table’s game, to the standings', async ({
  page: teacher,
  browser,
  baseURL,
}) => {
  await teacher.goto('./');
  await tap(link(teacher, 'For teachers'));
  await tap(button(teacher, 'Teacher’s guide'));
  await expect(teacher.getByRole('heading', { name: 'Questions to ask' })).toHaveCount(3);
  await expectAccessible(teacher, 'guide');
  await tap(button(teacher, 'Use this lesson').last());
  await expect(button(teacher, /From 11/)).toHaveAttribute('aria-pressed', 'true');
  await expect(teacher.getByLabel('Pupils do the sums')).not.toBeChecked();
  await tap(button(teacher, /From 7/));
  await expectAccessible(teacher, 'for teachers');
  await tap(button(teacher, 'Run it with your class'));
  await teacher.getByLabel('Paste the class list').fill(PUPILS.join('\n'));
  await tap(button(teacher, 'Use this list'));
  await tap(button(teacher, 'Start round 1'));
  await expect(button(teacher, /^Table \d/)).toHaveCount(2);
  const [first] = (await button(teacher, /^Table \d/).allTextContents()).map((text) =>
    text.match(/Sample [A-Z][a-z]+/g),
  );
  await tap(button(teacher, 'Link or file'));
  const invitation = await sharedLink(teacher);

  const one = await tablet(browser, baseURL);
  let game = await join(one, invitation, 1);
  await expect(button(one, 'Hint')).toHaveCount(0);
  await game.offer(0, 3);
  await game.answer(13);
  await expect(news(one)).toHaveText('13 is what you get by adding. Take them away instead.');
  await expectAccessible(one, 'a sum');
  await game.move(() => game.answer(7));
  await expect(news(one)).toHaveText('Red put 3 counters in A.');
  await game.place(1, 6, 4);

  // Scanning again is no way to start afresh.
  game = await join(one, invitation, 1);
  await game.after(2);
  await game.place(2, 4, 3);
  await game.place(3, 4, 0);
  await game.place(4, 3, 0);
  await game.tapCountry(3);
  await game.answer(7);
  await tap(button(one, /less than/));
  await expect(news(one)).toContainText('Which is bigger, 7 or 4?');
  await game.tapCountry(1);
  await game.answer(7);
  await game.move(() => tap(button(one, /more than/)));
  await game.tapCountry(2);
  await tap(button(one, /the same as/));
  await expect(news(one)).toContainText('Right: 4 = 4.');
  await game.tapCountry(4);
  await game.move(() => tap(button(one, /more than/)));
  await expect(prompt(one)).toHaveText('Victory for Red!');
  // The wrong sign counts too, though Red then chose another country.
  await expect(one.getByText('Red: 5 of 7 sums right first time')).toBeVisible();
  await expect(one.getByText('Blue: 4 of 4 sums right first time')).toBeVisible();

  const result = await handIn(one, teacher);
  await tap(button(teacher, 'Standings'));
  await teacher.reload();
  await tap(button(teacher, 'Whole table'));
  for (const [name, points] of [
    [first[0], '2'],
    [first[1], '0'],
  ]) {
    await expect(teacher.getByRole('row', { name }).getByRole('cell').last()).toHaveText(points);
  }
  expect(JSON.stringify(await records(one))).not.toContain('Sample');
  for (const address of [invitation, result])
    expect(JSON.stringify(parseLink(address.split('/').at(-1)).value)).not.toContain('Sample');
});

const INVITATION = `./#/open/${makeLink(makeInvitation({ lesson: PRESETS.first, group: 'class', round: 1 }))}`;
const wordsOn = (page) => page.locator('body').ariaSnapshot();

async function countNow(page) {
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Count now'));
  await tap(button(page, 'Count now'));
  await button(page, 'Hand it in').waitFor();
}

test('a table’s game stays one game, on the shelf, in the bin, in a backup and in a second tab', async ({
  page,
  context,
}) => {
  const game = await join(page, INVITATION, 1);
  await game.place(0, 3, 7);
  const address = page.url();
  await tap(button(page, 'Menu'));
  await expect(button(page, 'Count now')).toBeVisible();
  await expect(button(page, /Share|Invite|Send|export/)).toHaveCount(0);

  await page.goto('./#/shelf');
  await expect(page.getByText('Blue to place counters')).toBeVisible();
  await expect(button(page, 'Share')).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save everything'))]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).records).toEqual([]);
  await expect(page.getByText('Left out of the file: 1.')).toBeVisible();
  await tap(link(page, 'Replay'));
  await expect(news(page)).toContainText('Red put 3 counters in A.');
  await expect(button(page, 'Play on from here')).toHaveCount(0);
  await tap(button(page, 'Back'));
  await tap(button(page, 'Delete'));
  await page.getByText('Deleted lately (1)').waitFor();
  const again = await join(page, INVITATION, 1);
  await again.after(1);

  const second = await context.newPage();
  await second.goto(address);
  await countNow(second);
  await page.bringToFront();
  await again.offer(1, 6);
  await again.answer(4);
  await expect(page.getByRole('alert')).toContainText('went on in another tab');
  await expect(button(page, 'Hand it in')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();

  await join(page, INVITATION, 1);
  await expect(button(page, 'Hand it in')).toBeVisible();
  const games = (await records(page)).filter(({ kind }) => kind !== 'lesson');
  expect(games.map(({ document }) => document.log.map(({ type }) => type))).toEqual([
    ['occupy', 'count-now'],
  ]);
});

test('a sum is the largest writing on a phone, and its first try outlasts a reload and an undo', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const game = await join(page, INVITATION, 1);
  await game.offer(0, 3);
  await expect(page.getByRole('img', { name: 'Ten-frame. Counters: 10. Crossed out: 3.' })).toBeVisible();
  const [sum, ...others] = await page
    .locator('.working p, .hud :not(.working p, .working p *)')
    .evaluateAll((all) =>
      all
        .sort((a, b) => b.matches('.working p') - a.matches('.working p'))
        .map((each) => parseFloat(getComputedStyle(each).fontSize)),
    );
  expect(sum).toBeGreaterThan(Math.max(44, ...others));
  await game.answer(6);
  await game.answer(5);
  await page.reload();
  await game.offer(1, 3);
  await game.answer(4);
  await expect(news(page)).toContainText('It is 7.');
  await game.place(0, 3, 7);
  await tap(button(page, 'Undo'));
  await tap(button(page, 'Yes, take it back'));
  await game.after(0);
  await game.place(0, 4, 6);
  await countNow(page);
  await expect(page.getByText('Red: 1 of 2 sums right first time')).toBeVisible();
});

test('the teacher’s settings suit the map and outlast a reload, and she plays them in gentle words', async ({
  page,
}) => {
  await page.goto('./#/teachers');
  await tap(page.getByText('Map, undo and house rules'));
  const counters = page.getByLabel('Counters', { exact: true });
  await tap(button(page, /Draw/));
  await page.getByLabel('Countries', { exact: true }).fill('29');
  await expect(counters).toHaveValue('100');
  await counters.fill('12');
  await page.reload();
  await page.getByLabel('Countries', { exact: true }).fill('30');
  await expect(page.getByRole('alert')).toContainText('12 is too few');
  await tap(button(page, 'Give each side 100'));
  await expect(counters).toHaveValue('100');

  await tap(button(page, /From 7/));
  await tap(button(page, 'Play it on the projector'));
  await prompt(page).waitFor();
  await tap(button(page, 'Menu'));
  await tap(button(page, 'How to play'));
  expect(await wordsOn(page)).not.toMatch(WARLIKE.en);
  await tap(button(page, 'Close'));
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Count now'));
  await tap(button(page, 'Count now'));
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(button(page, /Hand it in|Next round/)).toHaveCount(0);
  await tap(button(page, 'Menu'));
  await tap(link(page.getByRole('dialog'), 'Back to the lesson'));
  await expect(page).toHaveURL(/#\/teachers$/);
  await page.goto('./#/puzzles/31');
  await expect(page.getByText('Place some or all')).toBeVisible();
  expect(await wordsOn(page)).not.toMatch(WARLIKE.en);
});

test('the sign of an attack that a hint has named is not right first time', async ({ page }) => {
  const lesson = { ...PRESETS.first, hints: true };
  const game = await join(page, `./#/open/${makeLink(makeInvitation({ lesson, group: null, round: 1 }))}`, 1);
  await game.place(1, 10, 0);
  await game.place(2, 9, 1);
  await game.place(4, 1, 0);
  await tap(button(page, /hint/i));
  await tap(button(page, /is more than/));
  await expect(page.getByText('Red: 1 of 2 sums right first time')).toBeVisible();
});
