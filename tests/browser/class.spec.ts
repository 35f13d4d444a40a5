import { expect, test } from '@playwright/test';
import { battlesView } from '../../src/host/battles/view';
import { lessonId, lessonSetup } from '../../src/storage/lesson';
import { makeLink } from '../../src/storage/link';
import { makeResult, resultOf } from '../../src/storage/result';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { randomGame } from '../game/random-games';
import { expectAccessible } from './axe';
import { battlesOn, button, link } from './battles';
import { downloaded, pickFile } from './files';
import { tap } from './hands';
import { layoutFaults } from './layout/faults';
import { asStaticHost } from './static-host';

const tables = (page) => button(page, /^Table \d/);

test.beforeEach(({ page }) => asStaticHost(page));

async function firstRound(page, names) {
  await page.goto('./#/class');
  await page.getByLabel('Paste the class list').fill(names.join('\n'));
  await tap(button(page, 'Use this list'));
  await tap(button(page, 'Start round 1'));
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  return page.url().split('/').at(-3);
}

test('results land once, on their own table, while another tab watches', async ({ page, context }) => {
  const group = await firstRound(page, ['Ada Lee', 'Ben Ode', 'Ada Lee', 'Dan Roy', 'Ewa Lis']);
  const tag = {
    lesson: lessonId(PRESETS.first),
    group,
    round: 1,
    table: 2,
    game: 'g',
    sums: false,
    gentle: false,
  };
  const result = resultOf(battlesView(randomGame(await lessonSetup(PRESETS.first), 3)), tag);
  const tab = await context.newPage();
  const handIn = async (fields, message) => {
    await tab.goto(`./#/open/${makeLink(makeResult({ ...result, ...fields }))}`);
    await expect(tab.getByRole('dialog')).toContainText(message);
  };
  const other = result.winner === 0 ? 1 : 0;
  await handIn({ winner: other }, 'refused');
  await handIn({ tag: { ...tag, group: 'nobody' } }, 'not in this browser');
  await handIn({ tag: { ...tag, round: 2 } }, 'no such round');
  await handIn({ tag: { ...tag, table: 3 } }, 'Nobody sits');
  await handIn({ log: null }, 'The result is in');
  await expect(page.getByText('Results: 1 of 2')).toBeVisible();
  await handIn({ log: null, winner: other }, 'different result');
  await tap(button(tab, 'Replace it'));
  await expect(tables(page).nth(1)).toContainText(other ? 'Blue won' : 'Red won');
  await handIn({}, 'different result');
  await tap(button(tab, 'Replace it'));
  await expect(tab.getByRole('dialog')).toContainText('The result is in');
  await handIn({ log: null }, 'there already');

  await tap(link(page, 'Compare games'));
  await expect(page.getByRole('img', { name: /Chosen first\. [A-E]: 1$/ })).toBeVisible();
  await tap(tables(page));
  await expect(page).toHaveURL(/#\/review\//);
  await tap(button(page, 'Back'));
  await expect(page.getByRole('heading', { name: 'The games of round 1' })).toBeVisible();
});

test('a class plays on paper on a phone, with an absence, a correction and a reload', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await firstRound(page, ['Ada Lee', 'Ben Ode', 'Cas Roy', 'Dan Roy', 'Ewa Lis']);
  await tap(button(page, 'Who is here?'));
  await tap(page.getByRole('checkbox', { name: 'Ben Ode' }));
  await page.getByLabel('Somebody new').fill('=Flo');
  await tap(button(page, 'Add'));
  await tap(button(page, 'Close'));
  await expect(tables(page).filter({ hasText: '=Flo' })).toHaveCount(1);
  await expect(tables(page).filter({ hasText: 'Ben Ode' })).toHaveCount(0);
  for (const verdict of ['Red won', 'A draw']) {
    await tap(tables(page).filter({ hasText: '=Flo' }));
    await tap(button(page, verdict));
    await expect(tables(page).filter({ hasText: '=Flo' })).toContainText(verdict);
  }
  await expectAccessible(page, 'round');
  await tap(link(page, 'Standings'));
  await page.reload();
  await expect(page.locator('.class-podium')).toContainText('=Flo');
  await expect(page.locator('main')).not.toContainText('Ben Ode');
  await tap(button(page, 'Whole table'));
  await expect(page.getByRole('row', { name: '1 =Flo 1 0 1' })).toBeVisible();
  expect(await layoutFaults(page)).toEqual([]);
  expect(String((await downloaded(page, 'Save as CSV')).content)).toContain(`1,"'=Flo",1,0,1,0,1`);
});

/** A finished game of the first preset, in which every move came with a sum that Red got right and Blue did not. */
async function resultAt(group, table) {
  const tag = {
    lesson: lessonId(PRESETS.first),
    group,
    round: 1,
    table,
    game: `g${table}`,
    sums: true,
    gentle: true,
  };
  const view = battlesView(randomGame(await lessonSetup(PRESETS.first), 3));
  const { seats, winner } = resultOf(view, { ...tag, sums: false });
  const log = view.history.map(({ action, seat }) => ({ ...action, sums: [1, 1 - seat] }));
  return { tag, seats, winner, log };
}

test('a late result reaches those who played, is corrected everywhere, and travels in the class’s file', async ({
  page,
  browser,
  baseURL,
}) => {
  const group = await firstRound(page, ['Ada', 'Ben', 'Cas', 'Dan', 'Ewa', 'Flo', 'Gus']);
  const sides = await tables(page).evaluateAll((cards) =>
    cards.map((card) => [...card.querySelectorAll('bdi')].map((name) => name.textContent)),
  );
  const table = sides.findIndex((names) => !String(names).includes(', '));
  const [red, blue] = sides[table];
  const result = await resultAt(group, table + 1);
  await tap(button(page, 'Who is here?'));
  await tap(page.getByRole('checkbox', { name: red }));
  await expect(page.getByRole('checkbox', { name: blue })).toContainText('Table 4');
  await page.goto(`./#/open/${makeLink(makeResult(result))}`);
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${red}.*${blue}.*The result is in`));
  await tap(button(page, 'Round 1'));
  await expect(page.getByText('Results: 1 of 3')).toBeVisible();
  await tap(tables(page).nth(table));
  const verdict = result.winner === 0 ? 'Blue won' : 'Red won';
  await tap(button(page, verdict));
  await expect(tables(page).nth(table)).toContainText(verdict);
  await expect(tables(page).nth(table).locator('.class-sides')).not.toContainText(/\d/);
  await tap(link(page, 'Back'));
  const file = await downloaded(page, 'Save as a file');

  const other = await (await browser.newContext({ baseURL, hasTouch: true })).newPage();
  const open = async () => {
    await other.goto('./#/class');
    await pickFile(other, 'Open a saved class', file);
    await tap(button(other, 'Open this class'));
  };
  await open();
  await tap(other.getByText('Sums right first time'));
  await expect(other.locator('.class-sums li', { hasText: red })).toHaveText(/([1-9]) of \1/);
  await expect(other.locator('.class-sums li', { hasText: blue })).toHaveText(/0 of [1-9]/);
  await tap(button(other, 'Edit names'));
  await other.getByLabel('Pupil 1').fill('Adele');
  await tap(button(other, 'Keep these names'));
  await expect(other.getByRole('checkbox', { name: 'Adele' })).toBeVisible();
  await other.goto(`./#/class/${group}/games/1`);
  await expect(other.getByRole('region', { name: 'Red against Blue' })).toContainText(`${verdict}: 1`);
  await expect(tables(other)).toContainText('Corrected by hand');
  await open();
  await expect(other.getByRole('alert')).toContainText('a newer copy');
  await tap(button(other, 'Keep both'));
  await expect(other.getByRole('heading', { name: 'Class 1 (copy)' })).toBeVisible();
  await other.context().close();
});

test('each class keeps its lesson, and a change goes to the next round that is started', async ({ page }) => {
  const names = ['Ada', 'Ben', 'Cas', 'Dan'];
  const lesson = page.locator('.projector-title');
  const startNext = async (group, round) => {
    await page.goto(`./#/class/${group}`);
    await tap(button(page, `Start round ${round}`));
    await expect(page.getByRole('dialog')).toContainText('Tables with no result yet: 1, 2.');
    await tap(button(page, 'Start anyway'));
  };
  const first = await firstRound(page, names);
  await page.goto('./#/teachers');
  await tap(button(page, /From 9/));
  await firstRound(page, names);
  await expect(lesson).toContainText(/Round 1.*counters: 20/);
  await page.goto(`./#/class/${first}/round/1`);
  await page.reload();
  await expect(lesson).toContainText(/Round 1.*The chain/);
  await startNext(first, 2);
  await expect(lesson).toContainText(/Round 2.*The chain/);
  await page.goto('./#/teachers');
  await page.getByLabel('Allow hints').check();
  await startNext(first, 3);
  await expect(lesson).toContainText(/Round 3.*counters: 20.*hints/);
});

test('a round that is drawn again starts new games, and asks about those of its first draw', async ({
  page,
}) => {
  const group = await firstRound(page, ['Ada', 'Ben', 'Cas', 'Dan']);
  const join = async () => {
    await tap(button(page, 'Link or file'));
    await page.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
    await tap(button(page, 'Table 1'));
    await expect(page).toHaveURL(/#\/battles\//);
    return (await (await battlesOn(page)).now()).match.setup.lesson;
  };
  const first = await join();
  await page.goto(`./#/class/${group}`);
  await tap(button(page, 'Take back round 1'));
  await tap(button(page.getByRole('dialog'), 'Take back round 1'));
  await tap(button(page, 'Start round 1'));
  const second = await join();
  expect(second.game).not.toBe(first.game);
  const handIn = async (tag, message) => {
    await page.goto(`./#/open/${makeLink(makeResult({ ...(await resultAt(group, 1)), tag }))}`);
    await expect(page.getByRole('dialog')).toContainText(message);
  };
  await handIn(first, 'before the round was taken back');
  await handIn(second, 'The result is in');
  await handIn({ ...first, table: 2 }, 'before the round was taken back');
  await tap(button(page, 'Count it'));
  await expect(page.getByRole('dialog')).toContainText('The result is in');
});

test('nothing on a class’s page moves from under a finger once it has appeared', async ({ page }) => {
  await page.goto('./#/class');
  await page.getByLabel('Paste the class list').fill('Ada\nBen');
  await page.evaluate(() => {
    window.tops = new Set();
    new MutationObserver(() => {
      const start = [...document.querySelectorAll('button')].find((each) => /^Start/.test(each.textContent));
      if (start) window.tops.add(start.offsetParent.offsetTop + start.offsetTop);
    }).observe(document.body, { subtree: true, childList: true });
  });
  await tap(button(page, 'Use this list'));
  await expect(page.getByText('The chain')).toBeVisible();
  expect(await page.evaluate(() => [...window.tops])).toHaveLength(1);
});
