import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { faultsOn, readPdf } from '../print/read-pdf';
import { expectAccessible } from './axe';
import { button } from './battles';
import { tap } from './hands';
import { textFaults } from './text-faults';

test.use({ viewport: { width: 360, height: 740 } });

test('a player with a phone downloads a pack of Powers to print', async ({ page }, info) => {
  await page.goto('./#/powers');
  await tap(button(page, 'Print and play'));
  const dialog = page.getByRole('dialog');
  for (const name of ['Europe', 'A4']) await dialog.getByRole('radio', { name }).check();
  await expect(dialog).toContainText('Poland, Germany, Italy, Sweden and France');
  await dialog.getByLabel('Only the nations').check();
  await expectAccessible(page, 'print and play');
  expect(await textFaults(page)).toEqual([]);

  const downloaded = page.waitForEvent('download', { timeout: 60_000 });
  await tap(button(page, 'Download the PDF'));
  const file = await downloaded;
  await expect(dialog.getByRole('status')).toContainText('in your downloads');
  await page.screenshot({ path: info.outputPath('print.png') });

  expect(file.suggestedFilename()).toBe('powers-europe-en-a4.pdf');
  const pages = await readPdf(readFileSync(await file.path()));
  expect(pages[0].width).toBeCloseTo(210, 1);
  expect(pages[2].text).toContain('Gdańsk');
  expect(pages.flatMap(faultsOn)).toEqual([]);
});
