import { expect, test } from '@playwright/test';
import { encode } from '../base/encode';
import { inlineRows, workbook } from '../classroom/roster/support';
import { button } from './battles';
import { pickFile } from './files';
import { tap } from './taps';

const PUPILS = ['Michał Dąbek', 'Żaneta Próbna'];

const open = (page, name, content) => pickFile(page, 'Open a file', { name, content });
const fields = (page) => page.getByRole('textbox', { name: "Pupil's name" });
const tick = (page, name) => page.getByRole('checkbox', { name: `In the class: ${name}` });
const expectTicked = (page, names) =>
  expect
    .poll(() =>
      page.locator('li:not(.unticked) > [type=text]').evaluateAll((all) => all.map(({ value }) => value)),
    )
    .toEqual(names);

test('files are read in a worker, and a wrong encoding or sheet can be put right', async ({ page }) => {
  await page.goto('./#/class');
  const readers = () => page.workers().filter((worker) => worker.url().includes('roster'));
  const encoding = page.getByRole('combobox', { name: 'Wrong letters? Try' });
  await expect(page.getByLabel('Paste the class list')).toBeVisible();
  expect(readers()).toEqual([]);

  await open(page, '5a.csv', encode(PUPILS.join('\r\n'), 'windows-1250'));
  await expectTicked(page, PUPILS);
  await expect(encoding).toHaveValue('windows-1250');
  expect(readers()).toHaveLength(1);
  await fields(page).last().fill('Żanna Próbna');
  await encoding.selectOption('windows-1252');
  await expectTicked(page, ['Micha³ D¹bek', 'Żanna Próbna']);

  const A = inlineRows(['Name'], ...PUPILS.map((name) => [name]));
  await open(page, '5a.xlsx', workbook({ A, B: inlineRows(['Anna'], ['Ben']), C: '' }));
  await expectTicked(page, PUPILS);
  await expect(encoding).toBeHidden();
  await expect(page.getByText('You changed rows that are not in this list: Żanna Próbna')).toBeVisible();
  await tap(tick(page, PUPILS[0]));
  const sheet = page.getByRole('combobox', { name: 'Sheet' });
  await sheet.selectOption('C');
  await expect(page.getByRole('alert')).toHaveText('There is nothing in it.');
  await sheet.selectOption('B');
  await expectTicked(page, ['Anna', 'Ben']);
  await sheet.selectOption('A');
  await expectTicked(page, [PUPILS[1]]);
});

test('the class is what was ticked and typed in the preview', async ({ page }) => {
  await page.goto('./#/class');
  const paste = page.getByLabel('Paste the class list');
  await paste.fill('Mira, Tobias\nInes, Ben');
  await expectTicked(page, ['Mira', 'Tobias', 'Ines', 'Ben']);
  await tap(page.getByRole('radio', { name: 'one pupil' }));
  await expectTicked(page, ['Tobias Mira', 'Ben Ines']);

  const rows = ['Name,Role', 'Eva Test,Teacher', 'Anna Sample,Pupil', 'Ben Example,Pupil'];
  await paste.fill(rows.join('\n'));
  await expect(tick(page, 'Eva Test')).toHaveAccessibleDescription('Role: Teacher');
  await tap(tick(page, 'Eva Test'));
  await tap(tick(page, 'Ben Example'));
  await fields(page).first().fill('');
  await expect(button(page, 'Use this list')).toBeDisabled();
  await fields(page).first().fill('Annie Sample');
  await paste.fill(rows.toSpliced(1, 0, 'Max Muster,Pupil').join('\n'));
  await expectTicked(page, ['Max Muster', 'Annie Sample', 'Eva Test']);
  await tap(button(page, 'Use this list'));
  await expect(page.locator('.class-register button')).toHaveText(['Max Muster', 'Eva Test', 'Annie Sample']);
});
