import { expect, test } from '@playwright/test';
import { faultsOn, readPdf } from '../print/read-pdf';
import { expectAccessible } from './axe';
import { button } from './battles';
import { downloaded } from './files';
import { tap } from './hands';
import { layoutFaults } from './layout/faults';

test.use({ viewport: { width: 360, height: 740 } });

test('a player with a phone downloads a pack of Powers to print', async ({ page }) => {
  await page.goto('./#/powers');
  await tap(button(page, 'Print and play'));
  const dialog = page.getByRole('dialog');
  for (const name of ['Europe', 'A4']) await dialog.getByRole('radio', { name }).check();
  await expect(dialog).toContainText('Poland, Germany, Italy, Sweden and France');
  await dialog.getByLabel('Only the nations').check();
  await expectAccessible(page, 'print and play');
  expect(await layoutFaults(page)).toEqual([]);

  const file = await downloaded(page, 'Download the PDF');
  await expect(dialog.getByRole('status')).toContainText('in your downloads');
  expect(file.name).toBe('powers-europe-en-a4.pdf');
  const pages = await readPdf(file.content);
  expect(pages[0].width).toBeCloseTo(210, 1);
  expect(pages[2].text).toContain('Gdańsk');
  expect(pages.flatMap(faultsOn)).toEqual([]);
});
