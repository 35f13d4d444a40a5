import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import config from '../../playwright.config';
import { lessonId, makeInvitation } from '../../src/storage/lesson';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { handInCodes } from '../../src/ui/classroom/scan/hand-in-codes';
import { drawnLesson, tablesGame } from '../storage/results';
import { film, filmed } from '../webcam';
import { expectAccessible } from './axe';
import { button, link, openGame, records, shelve } from './battles';
import { tap } from './hands';
import { asStaticHost } from './static-host';

const FILM = join(tmpdir(), `paper-battles-camera-${process.pid}.y4m`);
/** One frame for each code of a cycle. */
const FRAMES_A_SECOND = 3;
/** Too near to be in focus, and leaning back. */
const HELD_UP = { size: 320, tilt: 30, blur: 1.8 };

const { launchOptions } = config.use;
const FAKE_CAMERA = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${FILM}`];
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FAKE_CAMERA] },
  permissions: ['camera'],
});
test.afterAll(() => rmSync(FILM, { force: true }));

/** The pixels of the QR code on a screen. */
async function pictureOn(page, name) {
  const png = await page.getByRole('img', { name }).screenshot();
  const { shades, ...size } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const greens = context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { width, height, shades: Array.from(greens, (shade) => String.fromCharCode(shade)).join('') };
  }, png.toString('base64'));
  return { ...size, shades: Buffer.from(shades, 'latin1') };
}

/** Everything that a tablet shows once its game is handed in. */
async function handedIn(tablet, { match }) {
  await tablet.clock.resume();
  await openGame(tablet, match.setup, match.log, match.setup.lesson.game);
  await tap(button(tablet, 'Hand it in'));
  await tablet.clock.pauseAt((await tablet.evaluate(() => Date.now())) + 60_000);
  const [pictures, seen] = [[], new Set()];
  const squares = () => tablet.locator('.qr-code path').getAttribute('d');
  for (let code = await squares(); !seen.has(code); code = await squares()) {
    seen.add(code);
    pictures.push(await pictureOn(tablet, 'The QR code with your result'));
    await tablet.clock.runFor(340);
  }
  return pictures;
}

/** Each screen is held up for two seconds, or for as long as its codes take. The film repeats. */
function holdUp(screens, pose = HELD_UP) {
  const frames = screens.flatMap((pictures, seed) => {
    const shots = pictures.map((picture) => filmed(picture, { ...pose, seed }));
    return Array.from(
      { length: Math.max(2 * FRAMES_A_SECOND, shots.length + 1) },
      (_, at) => shots[at % shots.length],
    );
  });
  writeFileSync(FILM, film(frames, FRAMES_A_SECOND));
}

async function otherDevice(browser, baseURL) {
  const context = await browser.newContext({
    ...config.use,
    ...config.use.contextOptions,
    baseURL,
    permissions: ['camera'],
  });
  const page = await context.newPage();
  await asStaticHost(page);
  return page;
}

async function firstRound(teacher, pupils) {
  await asStaticHost(teacher);
  await teacher.goto('./#/class');
  const names = Array.from({ length: pupils }, (_, at) => `Sample ${String.fromCharCode(65 + at)}sh`);
  await teacher.getByLabel('Paste the class list').fill(names.join('\n'));
  await tap(button(teacher, 'Use this list'));
  await tap(button(teacher, 'Start round 1'));
  await expect(button(teacher, 'Scan results')).toBeVisible();
  return teacher.url().split('/').at(-3);
}

const trackOf = (page) => page.locator('video').evaluateHandle((video) => video.srcObject.getTracks()[0]);

test('tables hand in through a blurred, tilted webcam, one after another', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const hosts = new Set();
  page.context().on('request', (request) => hosts.add(new URL(request.url()).host));
  // A lesson's moves can be checked once it has been handed out from this device.
  await page.goto('./#/teachers');
  await tap(button(page, /From 11/));
  const group = await firstRound(page, 10);
  const games = [
    await tablesGame(PRESETS.classic, { group, table: 1 }, 1),
    await tablesGame(PRESETS.classic, { group, table: 2 }, 2),
    await tablesGame(PRESETS.classic, { group: 'elsewhere', table: 5 }, 3),
    await tablesGame(PRESETS.classic, { group, table: 4 }, 4),
  ];
  const tablet = await otherDevice(browser, baseURL);
  await tablet.clock.install();
  const screens = [];
  for (const game of games) screens.push(await handedIn(tablet, game));
  holdUp([...screens, [await pictureOn(page, 'The QR code that opens the lesson')]]);
  const table = (number) => button(page, new RegExp(`^Table ${number}`));
  const verdicts = games.map(({ result }) => ['Red won', 'Blue won'][result.winner] ?? 'A draw');
  await tap(table(2));
  await tap(button(page, verdicts[1] === 'A draw' ? 'Red won' : 'A draw'));

  await page.evaluate(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await tap(button(page, 'Scan results'));
  const scanner = page.getByRole('dialog');
  const card = (title) => scanner.locator('.scan-report', { hasText: title });
  await expect(scanner).toContainText('Tables: 3, 5', { timeout: 30_000 });
  await expect(scanner).toContainText('Still missing: 2');
  await card('Another class').waitFor();
  await card('Not a result').waitFor();
  await card(new RegExp(`Table 1.*Sample.*${verdicts[0]}.*there already`)).waitFor();
  await expectAccessible(page, 'scanning');
  await tap(card('Table 2').getByRole('button', { name: 'Replace it' }));
  await expect(button(page, 'Replace it')).toHaveCount(0);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThanOrEqual(5);
  const track = await trackOf(page);
  expect(await track.evaluate((own) => own.getSettings())).toMatchObject({ width: 640, height: 480 });
  await tap(button(page, 'Close'));
  await expect.poll(() => track.evaluate((own) => own.readyState)).toBe('ended');

  for (const at of [0, 1, 3]) await expect(table(at + 1)).toContainText(verdicts[at]);
  const replays = (await records(page)).filter(({ kind }) => kind === 'replay');
  expect(replays.map(({ document }) => document.log)).toEqual([0, 1, 3].map((at) => games[at].result.log));
  expect([...hosts]).toEqual([new URL(baseURL).host]);
});

test('a map that the pupils drew comes in a cycle of codes, and replays', async ({
  page,
  browser,
  baseURL,
}) => {
  const lesson = drawnLesson(20);
  await shelve(page, `lesson-${lessonId(lesson)}`, makeInvitation({ lesson, group: null, round: 1 }));
  await page.reload();
  const group = await firstRound(page, 2);
  const tablet = await otherDevice(browser, baseURL);
  await tablet.clock.install();
  const cycle = await handedIn(tablet, await tablesGame(lesson, { group }));
  expect(cycle.length).toBeGreaterThan(3);
  holdUp([cycle]);
  await tap(button(page, 'Scan results'));
  await expect(page.getByRole('dialog')).toContainText('Every result is in.');
  await page.locator('.scan-report.good').waitFor();
  await tap(button(page, 'Close'));
  await tap(link(page, 'Compare games'));
  await tap(button(page, /^Table 1/));
  await expect(page).toHaveURL(/#\/review\//);
});

test('“Next round” takes its settings from the teacher’s new code', async ({ page, browser, baseURL }) => {
  const group = await firstRound(page, 4);
  const BOARD = { size: 340, tilt: 25, blur: 1.2 };
  holdUp([[await pictureOn(page, 'The QR code that opens the lesson')]], BOARD);
  const tablet = await otherDevice(browser, baseURL);
  const { match } = await tablesGame(PRESETS.first, { group });
  await openGame(tablet, match.setup, match.log);
  await tap(button(tablet, 'Next round'));
  await expect(tablet.getByRole('alert')).toContainText('still the code of round 1');
  await tap(button(tablet, 'Close'));

  await page.goto('./#/teachers');
  await tap(button(page, /From 9/));
  await page.goto(`./#/class/${group}`);
  await tap(button(page, 'Start round 2'));
  await tap(button(page, 'Start anyway'));
  holdUp([[await pictureOn(page, 'The QR code that opens the lesson')]], BOARD);
  await tap(button(tablet, 'Next round'));
  await expect(tablet.getByRole('heading', { name: 'Round 2: which table are you?' })).toBeVisible();
  await tap(button(tablet, 'Table 2'));
  await expect(tablet).toHaveURL(new RegExp(`${lessonId(PRESETS.middle)}-${group}-2-2`));
});

test('a camera that cannot be used is explained, and another can be chosen', async ({ page }) => {
  await firstRound(page, 2);
  const scanWith = async (change, value) => {
    await page.evaluate(change, value);
    await tap(button(page, 'Scan results'));
  };
  for (const [name, message] of [
    ['NotAllowedError', 'not allowed to use the camera'],
    ['NotFoundError', 'No camera was found'],
    ['NotReadableError', 'Another program'],
  ]) {
    await scanWith((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await expect(page.getByRole('dialog')).toContainText(message);
    await tap(button(page, 'Close'));
  }

  await scanWith(() => {
    window.opened = [];
    navigator.mediaDevices.enumerateDevices = async () =>
      ['Lid', 'Desk'].map((label) => ({ kind: 'videoinput', label, deviceId: label }));
    navigator.mediaDevices.getUserMedia = async ({ video }) => {
      const stream = document.createElement('canvas').captureStream();
      window.opened.push([video.deviceId?.exact ?? 'usual', stream]);
      return stream;
    };
  });
  await page.getByRole('combobox', { name: 'Camera' }).selectOption('Desk');
  await expect
    .poll(() => page.evaluate(() => window.opened.map(([name, { active }]) => `${name} ${active}`)))
    .toEqual(['usual false', 'Desk true']);
  await tap(button(page, 'Close'));

  await scanWith(() => {
    Object.defineProperty(navigator, 'mediaDevices', { value: undefined });
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await expect(page.getByRole('dialog')).toContainText(/starts with https.*open each table's link/);
});

test('a phone without the class says what to do with a result, and passes it on', async ({ page }) => {
  const { result } = await tablesGame(PRESETS.first);
  await page.goto(handInCodes(result, './#/open/').codes[0]);
  await expect(page.getByRole('alert')).toContainText('choose “Scan results”');
  await tap(button(page, 'Show its code and link'));
  await expect(page.getByRole('img', { name: 'The QR code with your result' })).toBeVisible();
});
