import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { clamp } from '../../src/base/arithmetic';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { ECHO_REACH } from '../../src/ui/kit/double-taps';
import { GAME } from '../storage/documents';
import { button, enterKey, key, link, openGame, prompt, records, shelve, startClassic } from './battles';
import { blob } from './hands';
import { curtain } from './powers';
import { builderOn, LOW_CASTLE } from './siege-building';
import { middleOf, tap, tapQuickly } from './taps';

/** Milliseconds from the first lift to the second touch. */
const GAPS = [120, 200, 300];

/** A finger never comes down on quite the same spot. */
async function doubleTapAt(page, { x, y }, ...timing) {
  await tapQuickly(
    page,
    [
      { x, y },
      { x: x + 3, y: y - 2 },
    ],
    ...timing,
  );
  // Time for what the second tap would have done to show, and to be saved.
  await page.waitForTimeout(200);
}

const doubleTap = async (target, ...timing) => doubleTapAt(target.page(), await middleOf(target), ...timing);

test('Delete takes one game off the shelf, and a held Enter brings back one', async ({ page }) => {
  for (const title of 'ABCD') await shelve(page, title, { ...GAME, title });
  await tap(link(page, 'Saved games'));
  for (const [done, gap] of GAPS.entries()) {
    await doubleTap(button(page, 'Delete').first(), gap);
    await expect.soft(page.getByRole('status')).toContainText(`“${'DCB'[done]}”`);
    await expect(button(page, 'Delete'), `${gap} ms`).toHaveCount(3 - done);
  }
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down('Enter');
    await page.waitForTimeout(100);
  }
  await page.keyboard.up('Enter');
  await expect(button(page, 'Delete')).toHaveCount(2);
});

test('three quick taps are one too, but a finger that keeps tapping is heard again', async ({ page }) => {
  for (const title of 'ABCDEF') await shelve(page, title, { ...GAME, title });
  await tap(link(page, 'Saved games'));
  let left = 6;
  for (const [taps, gap, deleted] of [
    [3, 200, 1],
    [3, 300, 1],
    [4, 300, 2],
  ]) {
    await tapQuickly(page, Array(taps).fill(await middleOf(button(page, 'Delete').first())), gap);
    await page.waitForTimeout(200);
    await expect(button(page, 'Delete'), `${taps} taps, ${gap} ms`).toHaveCount((left -= deleted));
  }
});

test('on a phone, "Draw it for me" gives the whole map, and no more', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  // On a slow device the second tap can arrive when the map is ready, and find "Draw more" there.
  const late = [GAPS[0], () => button(page, 'Draw more').waitFor()];
  for (const [index, timing] of [...GAPS.map((gap) => [gap]), late].entries()) {
    const game = await openGame(page, { ...classicSetup(), countries: 3 }, [], `game${index}`);
    await doubleTap(button(page, 'Draw it for me'), ...timing);
    await expect(prompt(page), `case ${index}`).toContainText('tap a free country');
    expect((await game.now()).map.countries).toHaveLength(3);
  }
});

test('numbers are typed and placed at any speed, and Place does not speak to the next player', async ({
  page,
}) => {
  const setup = onMap(classicSetup(), randomMap(8, 1));
  const game = await openGame(page, setup);
  const spotsOf = (digits) => Promise.all([...digits].map((digit) => middleOf(key(page, digit))));
  for (const [country, gap] of GAPS.entries()) {
    await game.tapCountry(country * 2);
    if (country === 0) {
      await tapQuickly(page, await spotsOf('100'), gap);
      await expect(enterKey(page)).toContainText('Place 100 in');
      await tapQuickly(page, Array(3).fill(await middleOf(button(page, 'Erase a digit'))), gap);
    }
    await tapQuickly(page, await spotsOf('11'), gap);
    await doubleTap(button(page, /^Place 11 in/), gap);
    await expect(page.getByRole('log'), `${gap} ms`).toContainText('put 11 armies');

    // From the very edge of a key to the button beside it is less than a finger's reach.
    await game.tapCountry(country * 2 + 1);
    const [zero, place] = [await key(page, 0).boundingBox(), await enterKey(page).boundingBox()];
    const within = (box, { x, y }) => ({
      x: clamp(x, box.x + 8, box.x + box.width - 8),
      y: clamp(y, box.y + 8, box.y + box.height - 8),
    });
    const last = within(zero, await middleOf(enterKey(page)));
    expect(Math.hypot(within(place, last).x - last.x, within(place, last).y - last.y)).toBeLessThan(
      ECHO_REACH,
    );
    await tapQuickly(page, [...(await spotsOf('2')), last, within(place, last)], gap);
    await expect(page.getByRole('log'), `${gap} ms`).toContainText('put 20 armies');
  }
});

test('a dialog stays open, and a stroke may begin where it has just been closed', async ({ page }) => {
  const game = await startClassic(page);
  const loop = await game.onScreen(blob(800, 500, 120));
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Close'));
  await doubleTap(button(page, 'Menu'), GAPS[0]);
  await expect(page.getByRole('dialog')).toBeVisible();
  const close = await middleOf(button(page, 'Close'));
  const path = [...loop, loop[0]].map(({ x, y }) => ({
    x: x - loop[0].x + close.x,
    y: y - loop[0].y + close.y,
  }));
  const timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) =>
    game.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  await touch('touchStart', close);
  await touch('touchEnd');
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const [step, at] of path.entries()) await touch(step ? 'touchMove' : 'touchStart', at);
  await touch('touchEnd');
  await game.after(1);
});

test('in Powers, Pass, Income and "Play on" do nothing for the next player', async ({ page }) => {
  const open = async (name, gap) => {
    const document = JSON.parse(
      readFileSync(new URL(`fixtures/powers-${name}.json`, import.meta.url), 'utf8'),
    );
    await shelve(page, name + gap, document);
    await page.goto(`./#/powers/${name}${gap}`);
    return document.log.length;
  };
  for (const gap of GAPS) {
    for (const [stage, name] of [
      ['attack', 'Pass'],
      ['income', /^Income/],
    ]) {
      // In these saves the next player is about to be asked the same.
      const moves = await open(stage, gap);
      await doubleTap(button(page, name), gap);
      const saved = async () =>
        (await records(page)).find(({ id }) => id === stage + gap).document.log.length;
      await expect.poll(saved, { message: `${stage}, ${gap} ms` }).toBe(moves + 1);
    }
  }
  // On a phone's side, "Play on" lies over the button that lifts the curtain.
  await page.setViewportSize({ width: 844, height: 360 });
  for (const gap of GAPS) {
    await open('report', gap);
    const spot = await middleOf(button(page, 'Play on'));
    await doubleTapAt(page, spot, gap);
    await expect(button(page, 'Play on')).toBeHidden();
    await expect(curtain(page), `${gap} ms`).toBeVisible();
    expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).textContent, spot)).toMatch(
      /show my cards$/,
    );
  }
});

test('in Siege, one brick is put down, whether on the base or by its button', async ({ page }) => {
  await page.goto('./#/siege');
  await tap(button(page, 'Start building'));
  const { put, hold, finger, cancel } = await builderOn(page);
  await put(LOW_CASTLE[0]);
  let left = 14;
  for (const [index, gap] of GAPS.entries()) {
    await hold({ column: 1 + 4 * index, row: 5 });
    await cancel();
    await doubleTapAt(page, finger(), gap);
    await expect(button(page, `Brick: ${--left} left`), `${gap} ms`).toBeVisible();
    await page.keyboard.press('ArrowUp');
    await doubleTap(button(page, 'Put down'), gap);
    await expect(button(page, `Brick: ${--left} left`), `${gap} ms`).toBeVisible();
  }
});

test('in a class, "Start round" starts one round, and a pupil is marked absent once', async ({ page }) => {
  await page.goto('./#/class');
  await page
    .getByLabel('Paste the class list')
    .fill([...'ABCDEFGH'].map((letter) => `Pupil ${letter}x`).join('\n'));
  await tap(button(page, 'Use this list'));
  const pupil = page.getByRole('checkbox', { name: 'Pupil Bx', exact: true });
  for (const [done, gap] of GAPS.entries()) {
    await doubleTap(pupil, gap);
    await expect.soft(pupil, `${gap} ms`).toBeChecked({ checked: done % 2 === 1 });
  }
  await tap(button(page, 'Start round 1'));
  for (const [done, gap] of GAPS.entries()) {
    // With results missing it asks first, and with all of them in it does not.
    const isAsked = done % 2 === 1;
    for (const table of isAsked ? [] : [1, 2, 3]) {
      await tap(button(page, new RegExp(`^Table ${table} `)));
      await tap(button(page, 'A draw'));
    }
    await doubleTap(button(page, `Start round ${done + 2}`), gap);
    if (isAsked) await doubleTap(button(page, 'Start anyway'), gap);
    await expect(page.getByRole('heading', { level: 1 }), `${gap} ms`).toHaveText(`Round ${done + 2}`);
  }
});
