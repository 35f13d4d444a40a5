import { expect, test } from '@playwright/test';
import { parseLink } from '../../src/storage/link';
import { expectAccessible } from './axe';
import { battlesOn, button, enterKey, link, news, prompt, records } from './battles';
import { tap } from './hands';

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
  await prompt(page).waitFor();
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
  await expect(one.getByText('Red: 5 of 6 sums right first time')).toBeVisible();
  await expect(one.getByText('Blue: 4 of 4 sums right first time')).toBeVisible();

  const result = await handIn(one, teacher);
  await tap(button(teacher, 'Standings'));
  await teacher.reload();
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
