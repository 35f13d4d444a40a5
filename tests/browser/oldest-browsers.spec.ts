import { expect, test } from '@playwright/test';
import { allMembers, newGlobals } from '../../scripts/browsers/built-ins.js';
import { driverOf } from '../engines/browsers';
import { tour } from '../engines/tour';
import { button } from './battles';
import { tap } from './hands';

/** Runs in the page and in each worker. */
function deleteBuiltIns({ members, globals }) {
  const TypedArray = Object.getPrototypeOf(Int8Array);
  for (const { owner, name, isStatic } of members) {
    const holder =
      owner === 'TypedArray' ? TypedArray : (globalThis[owner] ?? Intl[owner] ?? WebAssembly[owner]);
    for (const side of [holder, !isStatic && holder?.prototype]) if (side) Reflect.deleteProperty(side, name);
  }
  for (const name of globals) Reflect.deleteProperty(globalThis, name);
  if ([].toSorted || AbortSignal.any || Object.groupBy || [].values().map)
    throw new Error('Nothing was deleted.');
}

const NEWER = { members: allMembers().filter(({ lacking }) => lacking), globals: newGlobals() };

test('the whole site works without the built-ins that one of the oldest browsers lacks', async ({
  browser,
}) => {
  test.slow();
  const page = await browser.newPage({ serviceWorkers: 'allow', hasTouch: false });
  await tour(driverOf(page), `(${deleteBuiltIns})(${JSON.stringify(NEWER)})`).finally(() => page.close());
});

/** Has the page's style sheets fail every `@supports`, and again pass them. */
function supportNothing(isOn) {
  const swap = (parent) => {
    for (const [index, rule] of [...(parent.cssRules ?? [])].entries()) {
      if (!(rule instanceof CSSSupportsRule)) swap(rule);
      else {
        const [, condition, body] = /^@supports (.*?) (\{.*)$/s.exec(rule.cssText);
        parent.deleteRule(index);
        parent.insertRule(`@supports not (${condition}) ${body}`, index);
      }
    }
  };
  for (const sheet of document.styleSheets) swap(sheet);
  return getComputedStyle(document.querySelector('.hud-box')).containerType === (isOn ? 'normal' : 'size');
}

const boxes = () =>
  [...document.querySelectorAll('.hud *, dialog')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${element.getAttribute('class')} ${[x, y, width, height].map(Math.round)}`;
  });

test('the fallbacks of the style sheets lay a game out as the real thing does, from every side', async ({
  page,
}) => {
  await page.goto('./#/learn');
  await tap(button(page, 'Menu'));
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
    [375, 553],
    [844, 390],
  ])
    for (const facing of ['0', '1', '2']) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('html[data-pinned]')).toHaveCount(Number(Math.min(width, height) < 560));
      await page.evaluate((side) => (document.documentElement.dataset.facing = side), facing);
      const real = await page.evaluate(boxes);
      expect(await page.evaluate(supportNothing, true)).toBe(true);
      expect(await page.evaluate(boxes), `${width} × ${height}, facing ${facing}`).toEqual(real);
      expect(await page.evaluate(supportNothing, false)).toBe(true);
    }
});

test.describe(() => {
  test.use({ locale: 'pl' });
  test('an older browser gets a sentence in its language', async ({ page }) => {
    await page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
    await page.goto('./', { waitUntil: 'networkidle' });
    await expect(page.locator('body')).toHaveText(/^Ta przeglądarka.*Firefoksa 115\.$/, {
      useInnerText: true,
    });
  });
});

test('a first script that does not come leaves a sentence too', async ({ page }) => {
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('did not load');
});
