import { expect, test } from '@playwright/test';
import { battlesView } from '../../src/host/battles/view';
import { lessonId, lessonSetup } from '../../src/storage/lesson';
import { makeLink } from '../../src/storage/link';
import { makeResult, resultOf } from '../../src/storage/result';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { randomGame } from '../game/random-games';
import { expectAccessible } from './axe';
import { button, link } from './battles';
import { downloaded } from './files';
import { tap } from './hands';
import { layoutFaults } from './layout/faults';

const tables = (page) => button(page, /^Table \d/);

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
  await expect(page.getByRole('row', { name: '1 =Flo 1 0 1' })).toBeVisible();
  expect(await layoutFaults(page)).toEqual([]);
  expect(String((await downloaded(page, 'Save as CSV')).content)).toContain(`1,"'=Flo",1,0,1,0,1`);
});
