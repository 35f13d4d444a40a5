import { expect, test } from '@playwright/test';
import { encode } from '../base/encode';
import { inlineRows, workbook } from '../classroom/roster/support';
import { pickFile } from './files';

const PUPILS = ['Michał Dąbek', 'Żaneta Próbna'];

const open = (page, name, content) => pickFile(page, 'Open a file', { name, content });

test('files are read in a worker, and a wrong encoding can be put right', async ({ page }) => {
  await page.goto('./#/class');
  const names = page.getByRole('main').getByRole('listitem');
  const readers = () => page.workers().filter((worker) => worker.url().includes('roster'));
  const encoding = page.getByRole('combobox', { name: 'Wrong letters? Try' });
  await expect(page.getByLabel('Paste the class list')).toBeVisible();
  expect(readers()).toEqual([]);

  await open(page, '5a.csv', encode(PUPILS.join('\r\n'), 'windows-1250'));
  await expect(names).toHaveText(PUPILS);
  await expect(encoding).toHaveValue('windows-1250');
  expect(readers()).toHaveLength(1);
  await encoding.selectOption('windows-1252');
  await expect(names).toHaveText(['Micha³ D¹bek', '¯aneta Próbna']);

  await open(page, '5a.xlsx', workbook({ A: inlineRows(['Name'], ...PUPILS.map((name) => [name])) }));
  await expect(names).toHaveText(PUPILS);
  await expect(encoding).toBeHidden();
});
