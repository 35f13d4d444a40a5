import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { lessonId } from '../../src/storage/lesson';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { BLUE_WINS, workedExample } from '../game/games';
import { expectAccessible } from './axe';
import { battlesOn, button, openGame, prompt, putRecord, records } from './battles';
import { handsOn } from './hands';
import { duel } from './layout/battles';
import { layoutFaults } from './layout/faults';
import { middleOf, tap, tapQuickly, tapSpot } from './taps';

const PLACED = workedExample().log;
const WON = duel([...PLACED, ...BLUE_WINS]);
const VERDICT = 'Victory for Maximiliane!';
const MOVING = { reducedMotion: 'no-preference' } as const;
const GUIDED = [
  ['Tap A', 0, 15],
  ['25 in C', 2, 25],
  ['60 in F', 5, 60],
  ['Tap B', 1, ''],
  ['Attack E', 4, ''],
] as const;
const marks = (page) => page.locator('.count-marks span');

/** Opens the game before its last attack, and chooses the target. */
async function beforeTheEnd(page) {
  const game = await openGame(page, WON.setup, WON.log.slice(0, -1));
  await game.tapCountry(WON.log.at(-1).target);
  return game;
}

/** Keeps each different state of the page, so that nothing depends on catching a moment. */
async function film(page) {
  await page.evaluate(() => {
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((each) => each.textContent).join(' ');
    window.film = [];
    new MutationObserver(() =>
      window.film.push({
        tallies: texts('.tally b'),
        heard: texts('[role=log] [role=group]'),
        tells: /Victory|Rematch|Standing/.test(document.body.textContent),
      }),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.film);
}

const changesOf = (values) => values.filter((value, at) => value !== values[at - 1]);

test.describe('with motion', () => {
  test.use({ contextOptions: MOVING });

  test('the count runs through a double tap, tells nothing early, and is not repeated', async ({ page }) => {
    await beforeTheEnd(page);
    const at = await middleOf(button(page, 'Attack!'));
    const frames = await film(page);
    await tapQuickly(page, [at, at], 200);
    await expect(prompt(page)).toHaveText(VERDICT);
    const counting = (await frames()).filter(({ tallies }) => tallies);
    const tallies = changesOf(counting.map((frame) => frame.tallies));
    // A busy machine may count two at once.
    expect(['0 0', '1 0', '1 1', '1 2'].filter((step) => tallies.includes(step))).toEqual(tallies);
    expect(tallies.length).toBeGreaterThan(2);
    expect(counting.filter(({ tells }) => tells)).toEqual([]);
    expect(changesOf((await frames()).map(({ heard }) => heard)).slice(-2)).toEqual([
      'Counting… Tap to skip.',
      VERDICT,
    ]);
    await expect(button(page, 'Rematch')).toBeVisible();
    expect((await page.getByRole('main').ariaSnapshot()).match(/Victory/g)).toHaveLength(1);

    await page.reload();
    await expect(prompt(page)).toHaveText(VERDICT);
    await expect(page.getByRole('main')).toHaveAttribute('data-ending', 'old');
  });

  test('a tap anywhere skips the count and presses nothing, but not before the first country', async ({
    page,
  }) => {
    await page.clock.install();
    const game = await beforeTheEnd(page);
    const [undo, confirm] = [await middleOf(button(page, 'Undo')), await middleOf(button(page, 'Attack!'))];
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await tapSpot(page, () => confirm);
    await expect(prompt(page)).toContainText('Counting');
    await tapSpot(page, () => confirm);
    await page.clock.runFor(800);
    await expect(marks(page)).toHaveText(['1']);
    await expect(page.locator('.tally path')).toHaveCount(1);
    await tapSpot(page, () => undo);
    await expect(prompt(page)).toHaveText(VERDICT);
    expect((await game.now()).state.phase).toBe('count');
  });

  test('a finger that goes on hurrying the count presses nothing until it has rested', async ({ page }) => {
    await page.clock.install();
    await openGame(page, WON.setup, WON.log);
    const rematch = await middleOf(button(page, 'Rematch'));
    const address = page.url();
    await tap(button(page, 'Undo'));
    const redo = await middleOf(button(page, 'Redo'));
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await tapSpot(page, () => redo);
    await expect(prompt(page)).toContainText('Counting');
    for (let taps = 0; taps < 5; taps++) {
      await page.clock.runFor(800);
      await tapSpot(page, () => rematch);
    }
    await expect(prompt(page)).toHaveText(VERDICT);
    expect(page.url()).toBe(address);
    await page.clock.resume();
    await tap(button(page, 'Rematch'));
    await expect(page).not.toHaveURL(address);
  });

  test('in a room, the guest and an onlooker see the count too', async ({ page, browser }) => {
    const [guest, onlooker] = [await browser.newPage(MOVING), await browser.newPage(MOVING)];
    const game = await openGame(page, WON.setup, WON.log.slice(0, -1));
    const { map } = await game.now();
    await tap(button(page, 'Menu'));
    await tap(button(page, /^Invite/));
    const code = await page.getByRole('img', { name: /^The code/ }).textContent();
    await guest.goto(`./#/room/${code}`);
    await tap(button(guest, 'Sit here'));
    await prompt(guest).waitFor();
    await onlooker.goto(`./#/room/${code}`);
    await Promise.all([prompt(page).waitFor(), prompt(onlooker).waitFor()]);
    const devices = [page, guest, onlooker];
    const films = await Promise.all(devices.map(film));
    const mover = (await prompt(page).textContent()).includes('circled') ? page : guest;
    await (await handsOn(mover)).tapAt(map.countries[WON.log.at(-1).target].centre);
    await tap(button(mover, 'Attack!'));
    for (const [at, device] of devices.entries()) {
      await expect(prompt(device)).toContainText('Victory for');
      expect((await films[at]()).map(({ tallies }) => tallies)).toContain('1 2');
    }
    await Promise.all([guest.close(), onlooker.close()]);
  });

  test('the guide keeps its last words until the count is over', async ({ page }) => {
    await page.goto('./#/learn');
    await button(page, 'Draw a country for me').dispatchEvent('click');
    const list = page.locator('.country-list select');
    for (const [words, country, armies] of GUIDED) {
      await expect(page.locator('.hud-note')).toContainText(words);
      await list.selectOption(String(country), { force: true });
      await list.focus();
      await page.keyboard.type(`${armies}\n`);
    }
    await expect(page.locator('.hud-note')).toHaveText('The most countries still standing wins.');
    await expect(page.locator('.hud-note')).toContainText('You have two countries standing');
  });

  test('a resignation needs no count', async ({ page }) => {
    await openGame(page, WON.setup, PLACED);
    await tap(button(page, 'Menu'));
    await tap(button(page, 'Resign'));
    const frames = await film(page);
    await tap(page.getByRole('dialog').getByRole('button', { name: 'Bartholomew' }));
    await expect(prompt(page)).toHaveText(VERDICT);
    expect((await frames()).filter(({ tallies }) => tallies)).toEqual([]);
  });
});

test('with reduced motion the result comes at once, and a double tap starts no rematch', async ({ page }) => {
  await beforeTheEnd(page);
  await page.setViewportSize({ width: 375, height: 553 });
  const at = await middleOf(button(page, 'Attack!'));
  const frames = await film(page);
  await tapQuickly(page, [at, at], 200, () => button(page, 'Rematch').waitFor());
  await expect(prompt(page)).toHaveText(VERDICT);
  expect((await frames()).filter(({ tallies }) => tallies)).toEqual([]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page, 'the result');
});

for (const name of ['Jo', 'Maximiliane von Hohenzollern-Sigmaringen'])
  test(`“${name}” is the largest writing at every size, and the map stays in sight`, async ({ page }) => {
    const seats = WON.setup.table.seats.map((seat) => ({ ...seat, name }));
    const game = await openGame(page, { ...WON.setup, table: { ...WON.setup.table, seats } }, WON.log);
    for (const [width, height] of [
      [1180, 820],
      [820, 1180],
      [360, 640],
      [375, 553],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await game.onScreen([]);
      const [headline, others] = await page.evaluate(() => {
        const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
        const words = [...document.querySelectorAll('.hud :is(p, td, th, a, button)')].map(sizeOf);
        const onMap = window.Konva.stages[0].find('Text').map((text) => text.fontSize());
        return [sizeOf(document.querySelector('.headline bdi')), Math.max(...words, ...onMap)];
      });
      expect(headline, `${width} × ${height}`).toBeGreaterThan(others);
      expect(await layoutFaults(page)).toEqual([]);
    }
  });

/** Keeps all that is written on canvases from now on. */
async function readCanvases(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (...words) {
      window.written.push(words[0]);
      fillText.apply(this, words);
    };
  });
  return () => page.evaluate(() => window.written);
}

test('the finished sheet is saved with its names, its result and the day on which it was played', async ({
  page,
}) => {
  await openGame(page, WON.setup, WON.log);
  const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' }).format(Date.now());
  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  const written = await readCanvases(page);
  await tap(button(page, 'Picture'));
  const [download] = await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save'))]);
  expect(download.suggestedFilename()).toBe(`Paper Battles, ${day}.png`);
  const png = readFileSync(await download.path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2400]);
  expect(await written()).toEqual(
    expect.arrayContaining([day, 'Victory for ', 'Maximiliane!', 'Bartholomew', 'Conquests', 'F', '60']),
  );
});

test('a later change to the save does not move the picture’s day', async ({ page }) => {
  await beforeTheEnd(page);
  await tap(button(page, 'Attack!'));
  await expect(prompt(page)).toHaveText(VERDICT);
  await (await battlesOn(page)).after(WON.log.length);
  const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' }).format(Date.now());
  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  const [{ id, document }] = await records(page);
  await putRecord(page, id, { ...document, title: 'Renamed' }, Date.now() + 3 * 86_400_000);
  await page.reload();
  await tap(button(page, 'Picture'));
  const [download] = await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save'))]);
  expect(download.suggestedFilename()).toBe(`Renamed, ${day}.png`);
});

test('a lesson’s picture is in gentle words, and names nobody', async ({ page }) => {
  const lesson = {
    lesson: lessonId(PRESETS.first),
    group: null,
    round: 1,
    table: 1,
    game: 'game',
    sums: false,
    gentle: true,
    isPractice: true,
  };
  await openGame(page, { ...WON.setup, lesson }, WON.log);
  const written = await readCanvases(page);
  await tap(button(page, 'Picture'));
  await page.getByRole('img', { name: 'Victory for Blue!' }).waitFor();
  const words = (await written()).join(' ');
  expect(words).toContain('Captures score nothing.');
  expect(words).not.toMatch(/Maximiliane|Bartholomew|onquest/);
});

test('a device that shares files is handed the picture, and its refusal is told', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shared) throw new DOMException('', 'NotAllowedError');
      window.shared = files.map(({ type }) => type);
    };
  });
  await openGame(page, WON.setup, WON.log);
  await tap(button(page, 'Picture'));
  await tap(button(page, 'Share'));
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(['image/png']);
  await tap(button(page, 'Share'));
  await expect(page.getByRole('alert')).toContainText('You can save it instead.');
});
