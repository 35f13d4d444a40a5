import { expect, test } from '@playwright/test';
import { replay, stateOf } from '../../src/game/match/match';
import { siege } from '../../src/game/siege/rules';
import { button, prompt } from './battles';
import { tap } from './hands';
import { matchWhere, openMatch, savedMatch, skipTo, slingOn, stepTo } from './siege-table';

const MISS = { type: 'shoot', shot: { flank: 1, gap: 0, aim: 0.3, power: 0 }, moved: [] };

/** Goes on until the prompt says `words`, and gives every line that was shown, each after its round. */
async function storyUntil(page, words, goOn = stepTo) {
  await page.getByRole('log').evaluate((log) => {
    const note = () =>
      window.story.add(`${document.querySelector('.sg-round').textContent} ${log.innerText}`);
    window.story = new Set();
    note();
    new MutationObserver(note).observe(log, { subtree: true, childList: true, characterData: true });
  });
  await goOn(page, words);
  return page.evaluate(() => [...window.story].map((line) => line.replace(/\s+/g, ' ')));
}

async function chooseBothThreats(page) {
  await page.goto('./#/siege');
  await page.getByRole('combobox', { name: 'Who plays' }).nth(1).selectOption('Person');
  for (const words of [/^Ready built/, /^Volcano:/, /^Vikings:/]) await tap(page.getByLabel(words));
}

async function expectOpening(page, end) {
  await expect(prompt(page)).toContainText('Round 1. Watch out!');
  await expect(page.getByRole('img', { name: '5 figures left' })).toHaveCount(2);
  const story = (await storyUntil(page, end)).join('\n');
  expect(story).toMatch(/Red: .* burnt.*Blue: .* burnt.*4 steps from Red.*4 steps from Blue/s);
}

test('with ready castles, the first eruption and step are shown', async ({ page }) => {
  await chooseBothThreats(page);
  await tap(button(page, /^Start/));
  await expectOpening(page, /Red: pull back/);
});

test('in a room both see them, and so does a player who comes back after the first shot', async ({
  page: red,
  browser,
}) => {
  const blue = await (await browser.newContext()).newPage();
  await chooseBothThreats(red);
  await tap(button(red, 'Invite').last());
  await blue.goto(`./#/room/${await red.getByRole('img', { name: /^The code/ }).textContent()}`);
  await tap(button(blue, 'Sit here'));
  await expect(prompt(blue)).toContainText('Watch out!');
  await expectOpening(red, /Red: pull back/);
  await (await slingOn(red)).shoot({ aim: 0.2, power: 0.1 });
  await skipTo(red, /another device/);
  await blue.reload();
  await expectOpening(blue, /Blue: pull back/);
});

test('a round’s events play under its number, and a viking’s raid is told in order', async ({ page }) => {
  const isCalm = ({ phase, round }) => phase === 'turn' && round === 4;
  await openMatch(page, matchWhere(Array(7).fill(MISS), isCalm));
  await (await slingOn(page)).shoot({ aim: 0.3, power: 0.3 });
  const story = await storyUntil(page, /Carried off!/);
  expect(story.find((line) => line.includes('The shot:'))).toMatch(/^Round 4/);
  expect(story.find((line) => line.includes('fireball'))).toMatch(/^Round 5.*Round 5\. A fireball!/);
  expect(story.slice(-2).join()).toMatch(/A viking reaches Red!.*1 figure carried off by a viking/);
});

test('one Skip passes a round’s whole opening, and a tap on the picture one thing in it', async ({
  page,
}) => {
  const losesNoFigure = ({ pieces }) => pieces.every(({ kind, pose }) => kind !== 'figure' || pose);
  const { setup, log } = matchWhere([MISS, MISS], losesNoFigure);
  await openMatch(page, replay(siege, setup, log.slice(0, log.lastIndexOf(MISS))).value);
  await (await slingOn(page)).shoot({ aim: 0.3, power: 0.3 });
  await stepTo(page, /A fireball!|Burnt!/);
  const story = await storyUntil(page, /Red: pull back/, async (_, words) => {
    await button(page, 'Skip').evaluate((skip) => skip.click());
    await expect(async () => {
      // A figure that falls is still shown.
      await button(page, 'Next').evaluateAll(([next]) => next?.click());
      expect(await prompt(page).textContent()).toMatch(words);
    }).toPass();
  });
  expect(story.join()).not.toMatch(/lost its support|vikings are/);
  expect(stateOf(await savedMatch(page)).steps[40]).toBe(3);

  await openMatch(
    page,
    matchWhere([], ({ camps }) => camps[0].hand.includes('thief')),
  );
  await tap(button(page, /^Cards/));
  await tap(button(page, /^Thief/));
  await expect(prompt(page)).toContainText('A card!');
  await page.touchscreen.tap(30, 200);
  await expect(prompt(page)).toContainText('pull back');
});

test('a tap that was meant for Next does not shoot', async ({ page }) => {
  await openMatch(
    page,
    matchWhere([], ({ camps }) => camps[0].hand.includes('thief')),
  );
  await tap(button(page, 'Sliders'));
  await tap(button(page, /^Cards/));
  await tap(button(page, /^Thief/));
  const [label, isHit] = await button(page, 'Next').evaluate(async (next) => {
    const line = next.parentElement;
    const changed = new Promise((done) => new MutationObserver(done).observe(line, { childList: true }));
    next.click();
    await changed;
    const successor = line.querySelector('button');
    const { x, y, width, height } = successor.getBoundingClientRect();
    return [successor.textContent, document.elementFromPoint(x + width / 2, y + height / 2) === successor];
  });
  expect([label, isHit]).toEqual(['Shoot!', false]);
  await tap(button(page, 'Shoot!'));
  await skipTo(page, /Blue: aim and shoot/);
});
