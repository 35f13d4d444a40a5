import { expect, test } from '@playwright/test';
import { stateOf } from '../../src/game/match/match';
import { loadPhysics } from '../../src/game/siege/physics';
import { expectAccessible } from './axe';
import { button, news, prompt, records } from './battles';
import { handsOn, tap } from './hands';
import { buildCastle } from './siege-building';
import { goodShot, matchWhere, openMatch, savedMatch, skipTo, slingOn } from './siege-table';
import { middleOf } from './taps';

test('a castle is built by touch, and the game is played to its end', async ({ page }) => {
  const physics = await loadPhysics();
  await page.goto('./#/siege');
  await page.getByRole('combobox', { name: 'Who plays' }).nth(1).selectOption('Person');
  await tap(button(page, 'Start building'));
  await buildCastle(page);
  await tap(button(page, 'Ready castles'));
  await tap(button(page, 'Towers'));
  await tap(button(page, 'Done'));

  const sling = await slingOn(page);
  for (let shots = 0; ; shots++) {
    await skipTo(page, /pull back|Victory/);
    let state;
    await expect(async () => {
      const match = await savedMatch(page);
      expect(match.log.filter(({ shot }) => shot)).toHaveLength(shots);
      expect((state = stateOf(match)).phase).toMatch(/turn|over/);
    }).toPass();
    if (state.verdict) break;
    const { side } = state.turn;
    // Blue's balls fall short, which halves the work.
    await sling.shoot(side === 0 ? goodShot(physics, state) : { aim: 0, power: 0.05 }, state.lastShots[side]);
    if (shots > 0) continue;
    await skipTo(page, /Clear up/);
    await expect(news(page)).toContainText(/Blue: \d figures? knocked/);
    await tap(button(page, 'Slow replay'));
    await skipTo(page, /Clear up/);
    await expectAccessible(page, 'clear-up');
  }
  await expect(page.getByRole('img', { name: '0 figures left' })).toBeVisible();
  await expectAccessible(page, 'end');
  await tap(button(page, 'Rematch'));
  await expect(page.getByRole('dialog')).toContainText('Blue: which castle this time?');
  await tap(button(page, 'Last game’s castle'));
  await expect(button(page, 'Done')).toBeEnabled();
});

test('a rematch of the one-tap game has ready castles again', async ({ page }) => {
  await page.goto('./#/siege');
  await tap(button(page, 'Play a friend'));
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Resign'));
  await tap(button(page, 'Blue'));
  await skipTo(page, /Victory/);
  await tap(button(page, 'Rematch'));
  await skipTo(page, /Blue: pull back/);
});

test('a slack or cancelled pull shoots nothing, and a reload takes no shot back', async ({ page }) => {
  const match = matchWhere([]);
  await openMatch(page, match);
  const sling = await slingOn(page);
  await sling.pull(60, 20);
  await sling.release();
  await sling.pull(0, 200);
  await sling.cancel();
  await button(page, 'Sliders').press('Enter');
  await page.getByRole('slider', { name: 'Power' }).press('Home');
  await expectAccessible(page, 'aiming');
  await button(page, 'Shoot!').press('Enter');
  await expect
    .poll(async () => (await savedMatch(page)).log.slice(match.log.length))
    .toMatchObject([{ shot: { power: 0 } }]);
  await page.reload();
  await expect(prompt(page)).toContainText('Blue: pull back');
  await sling.shoot({ aim: 0.2, power: 0.1 });
  await skipTo(page, /Red: pull back/);
  await expect(news(page)).toContainText(/Your last shot: \d+ cm short/);
});

test('the tap after a quick pull is heard', async ({ page }) => {
  await openMatch(page, matchWhere([]));
  await button(page, /^Cards/)
    .and(page.locator(':enabled'))
    .waitFor();
  const menu = await middleOf(button(page, 'Menu'));
  const { cdp } = await handsOn(page);
  // The events carry their own times, so the pull is quick on a busy machine too. It goes sideways, and shoots nothing.
  const start = Date.now() / 1000;
  const touches = [
    ['touchStart', { x: 200, y: 300 }],
    ['touchMove', { x: 400, y: 300 }],
    ['touchMove', { x: 600, y: 300 }],
    ['touchEnd'],
    ['touchStart', menu],
    ['touchEnd'],
  ];
  for (const [step, [type, ...touchPoints]] of touches.entries())
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.016 });
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('without WebAssembly Siege says so, and Battles still plays', async ({ page }) => {
  await openMatch(page, matchWhere([]));
  await expect.poll(() => records(page)).toHaveLength(1);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await expectAccessible(page, 'no WebAssembly');
  await page.goto('./#/siege');
  await expect(page.getByRole('heading', { name: 'Siege', exact: true })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await expect(button(page, 'Play the computer')).toBeHidden();
  await page.goto('./#/');
  await tap(button(page, 'Play'));
  await expect(prompt(page)).toContainText('draw');
});

test('physics that fails to load can be tried again', async ({ page }) => {
  await page.route('**/engine.worker*', (route) => route.abort());
  await page.goto('./#/siege');
  await tap(button(page, 'Play a friend'));
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.unrouteAll();
  await tap(button(page, 'Try again'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await (await slingOn(page)).shoot({ aim: 0.2, power: 0.1 });
  await skipTo(page, /Blue: pull back/);
});
