import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { readPdf } from '../print/read-pdf';
import { expectAccessible } from './axe';
import { button } from './battles';
import { tap } from './hands';
import { hostInFolder } from './host';
import { textFaults } from './text-faults';

const SLOW = { timeout: 60_000 };

test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 740 } });

test('a teacher with a phone and no network downloads the lesson’s worksheet', async ({
  page,
  baseURL,
}, info) => {
  const host = await hostInFolder(baseURL);
  try {
    await page.goto(`${host.url}#/teachers`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  } finally {
    host.close();
  }
  await page.context().setOffline(true);

  await tap(button(page, /Print worksheets/));
  for (const name of ['A4', 'Polski', 'New ones']) await page.getByRole('radio', { name }).check();
  await page.getByLabel('Set no.').fill('42');
  await expectAccessible(page, 'worksheet');
  expect(await textFaults(page)).toEqual([]);

  const downloaded = page.waitForEvent('download', SLOW);
  await tap(button(page, 'Download the PDF'));
  const file = await downloaded;
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('in your downloads');
  await page.screenshot({ path: info.outputPath('worksheet.png') });

  expect(file.suggestedFilename()).toBe('paper-battles-pl-a4.pdf');
  const pages = await readPdf(readFileSync(await file.path()));
  expect(pages[0].width).toBeCloseTo(210, 1);
  expect(pages[0].text).toContain('Łańcuch');
  expect(pages[1].text).toContain('Łamigłówki, zestaw 42');
  expect(pages.at(-1).text).toContain('Żetony każdego gracza: 10.');
});
