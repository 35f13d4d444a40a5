import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { makeLink } from '../../../src/storage/link';
import { makeSave } from '../../../src/storage/save';
import { putRecord } from '../battles';
import { layoutFaults } from './faults';

// prettier-ignore
export const NAMES = [
  'Bartholomew', 'Maximiliane', 'Aleksandra', 'Konstantin', 'Małgorzata', 'Przemysław', 'Wilhelmina', 'Владислава',
];

/** The same table, with names that are long but not rare. */
export const named = (table) => ({
  ...table,
  seats: table.seats.map((seat, at) => ({ ...seat, name: NAMES[at] })),
});

/** Finds the words for a key such as `common:menu.title`, whatever stands in their placeholders. */
function wordsFor(language, key) {
  const [part, path] = key.split(':');
  const file = readFileSync(
    new URL(`../../../src/locales/${language}/${part}.json`, import.meta.url),
    'utf8',
  );
  const words = path.split('.').reduce((within, name) => within[name], JSON.parse(file));
  return new RegExp(`^\\s*${words.replace(/[.*+?()[\]]/g, '\\$&').replace(/{{.*?}}/g, '.*')}\\s*$`);
}

/** Painting would take most of the time, and changes no box. */
const opacity = (value) => `html, dialog, ::backdrop { opacity: ${value} }`;

/** A walk from screen to screen in one loaded page. A `target` is a locale key or a CSS selector. */
export async function tourOf(page, language, sizes) {
  await page.goto('./#/shelf');
  await page.locator('.shelf-empty').waitFor();
  const cdp = await page.context().newCDPSession(page);
  let records = 0;
  let order = sizes;

  function find(target) {
    if (!/^[\w-]+:[\w-]+(\.[\w-]+)*$/.test(target)) return page.locator(target).first();
    const words = wordsFor(language, target);
    return page.getByText(words).or(page.getByLabel(words)).last();
  }

  /** Waits for the last screen to go, so that it is not taken for the next. */
  async function visit(route) {
    const last = await page.locator('main').elementHandle();
    await page.evaluate((route) => (location.hash = `#/${route}`), route);
    await page.waitForFunction((last) => !last.isConnected, last);
  }

  /** Puts a document on the shelf, and gives its id. */
  async function shelve(document) {
    const id = `r${++records}`;
    await putRecord(page, id, document);
    return id;
  }

  async function open(document) {
    const id = await shelve(document);
    await visit(`${document.kind}/${id}`);
    return id;
  }

  return {
    page,
    find,
    visit,
    shelve,
    open,
    play: (definition, match, fields = {}) =>
      open({ ...makeSave(definition, { title: '', match }), ...fields }),
    follow: (document) => visit(`open/${makeLink(document)}`),

    /** As another tab would set them. Those left out go back to their defaults. */
    prefer: (preferences) =>
      page.evaluate((preferences) => {
        localStorage.setItem('paper-battles', JSON.stringify(preferences));
        dispatchEvent(new StorageEvent('storage', { key: 'paper-battles' }));
      }, preferences),

    /** A real tap waits for frames, and only the layout matters here. */
    async press(...targets) {
      for (const target of targets) await find(target).dispatchEvent('click');
    },

    /** Once `sign` is on the screen, looks for faults at every size. */
    async check(name, sign) {
      await find(sign).waitFor({ state: 'attached' });
      const faults = [];
      const unpainted = await page.addStyleTag({ content: opacity(0) });
      for (const [width, height] of order) {
        // Playwright's own way resizes the browser's window too, which is slow.
        await cdp.send('Emulation.setDeviceMetricsOverride', {
          width,
          height,
          deviceScaleFactor: 1,
          mobile: false,
        });
        const found = await layoutFaults(page);
        faults.push(...found.map((fault) => `${width} × ${height}: ${fault}`));
        const picture = `${name} ${language} ${width}x${height}.png`;
        if (found.length > 0 || process.env.PAPER_BATTLES_PICTURES) {
          await page.setViewportSize({ width, height });
          await page.screenshot({ path: test.info().outputPath(picture), style: opacity('1 !important') });
        }
      }
      await unpainted.evaluate((style) => style.remove());
      // The next screen starts at the size at which this one ended.
      order = order.toReversed();
      expect.soft(faults, name).toEqual([]);
    },
  };
}
