import { expect, test } from '@playwright/test';
import { button, link, news, prompt } from './battles';
import { blob, handsOn, tap } from './hands';
import { skipTo, slingOn } from './siege-table';

const PHONE = { width: 390, height: 760 };
const bar = (page) => page.getByRole('status').filter({ hasText: /You play|You are watching/ });

/** A browser profile of its own, which keeps all that the server sent it. */
async function deviceOf(browser, viewport = PHONE) {
  const page = await (await browser.newContext({ viewport })).newPage();
  const heard = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  page.on('response', (response) => {
    if (response.url().includes('socket.io/'))
      response.text().then(
        (text) => heard.push(text),
        () => {},
      );
  });
  return Object.assign(page, { heard });
}

async function codeOn(page) {
  return page.getByRole('img', { name: /^The code/ }).textContent();
}

async function sit(page, code, seat = 0) {
  await page.goto(`./#/room/${code}`);
  await tap(button(page, 'Sit here').nth(seat));
}

async function place(page, at, armies) {
  await expect(prompt(page)).toContainText('tap a free country');
  await (await handsOn(page)).tapAt(at);
  for (const digit of String(armies)) await tap(button(page, digit));
  await tap(button(page, /^Place \d+ in/));
}

test('a drawn game of Battles goes on through a reload and a cut network, to its review and a rematch', async ({
  page: red,
  browser,
}) => {
  const blue = await deviceOf(browser);
  await red.goto('./');
  await tap(button(red, 'Invite'));
  await red.getByRole('textbox', { name: /Your name/ }).fill('<b>Ada</b>');
  await blue.goto('./');
  await tap(button(blue, 'Join'));
  await blue.getByRole('textbox').fill(` ${(await codeOn(red)).toLowerCase()}`);
  await blue.keyboard.press('Enter');
  await expect(blue.getByRole('heading', { level: 1 })).toHaveText('<b>Ada</b> invites you to Paper Battles');
  await tap(button(blue, 'How to play'));
  await expect(blue.getByRole('dialog')).toContainText('You have 100 armies');
  await blue.keyboard.press('Escape');
  await tap(button(blue, 'Sit here'));
  await expect(red).toHaveTitle(/^● Your turn/);
  await expect(blue).toHaveTitle(/^<b>Ada<\/b> to move/);

  const hands = await handsOn(red);
  const [first, ...rest] = await hands.onScreen(blob(500, 500, 170));
  await hands.touch('touchStart', first);
  for (const at of rest) await hands.touch('touchMove', at);
  await blue.waitForFunction(() => window.Konva?.stages[0]?.findOne('.watched'));
  await hands.touch('touchEnd');
  await expect(news(blue)).toContainText('That is country A.');
  await (await handsOn(blue)).draw(blob(780, 500, 170));
  await expect(news(red)).toContainText('B borders A.');

  await red.reload();
  await tap(button(red, 'That’s enough'));
  await expect(prompt(red)).toContainText('tap a free country');
  await red.context().setOffline(true);
  await place(red, [450, 500], 60);
  await expect(bar(red)).toContainText('No connection. Trying again… Your move is waiting to be sent.');
  await red.context().setOffline(false);
  await expect(news(blue)).toContainText('put 60 armies in A.');

  await tap(button(red, 'Undo'));
  await tap(button(blue, 'No'));
  await expect(bar(red)).toContainText('The answer was no.');
  await blue.goto('./#/shelf');
  await expect(bar(red)).toContainText('Not connected: Blue.');
  await tap(link(blue, /Blue to place armies/));
  await place(blue, [850, 500], 50);
  await expect(prompt(red)).toContainText('circled');
  await hands.tapAt([850, 500]);
  await tap(button(red, 'Attack!'));
  await tap(link(blue, 'Review'));
  await expect(blue.getByRole('slider')).toBeVisible();

  await tap(button(red, 'Rematch'));
  await tap(button(blue, 'Yes'));
  await expect(prompt(blue)).toContainText('tap a free country');
  await blue.goto('./#/');
  await expect(link(blue, 'Back to the last game')).toHaveAttribute('href', /#\/room\//);
  await tap(link(blue, 'Saved games'));
  await expect(link(blue, /Won by <b>Ada<\/b>/)).toBeVisible();
  await expect(link(blue, /A room for Paper Battles/)).toBeVisible();
});

test('in Powers each phone is sent its own hand, and the screen on the table none', async ({
  page: table,
  browser,
}) => {
  const phones = await Promise.all([0, 1, 2].map(() => deviceOf(browser)));
  const screen = await deviceOf(browser, { width: 1366, height: 768 });
  await table.goto('./#/powers');
  await tap(button(table, 'Add a player'));
  await table.getByRole('combobox', { name: 'Who plays' }).nth(1).selectOption('Person');
  await tap(button(table, 'Invite').last());
  const code = await codeOn(table);
  await tap(button(table, 'Leave the seat'));
  await expect(button(table, 'Sit here')).toHaveCount(3);
  await table.close();
  await screen.goto(`./#/room/${code}`);
  for (const [taken, phone] of phones.entries()) {
    await expect(button(screen, 'Sit here')).toHaveCount(3 - taken);
    await sit(phone, code);
  }
  for (const phone of phones) {
    await expect(phone.getByRole('group', { name: 'My hand' }).getByRole('button')).toHaveCount(7);
    const regions = phone
      .getByRole('button', { name: /defence.*income/i })
      .and(phone.locator('[aria-pressed=false]'));
    for (let chosen = 0; chosen < 3; chosen++) await tap(regions.first());
    await tap(button(phone, 'Settle here'));
  }
  await expect(bar(screen)).toContainText('You are watching. Connected: Red, Blue and Green.');
  await expect(screen.getByRole('group', { name: 'My hand' })).toHaveCount(0);

  const sent = ({ heard }, pattern) => [...new Set(heard.join().match(pattern))];
  const hands = phones.map((phone) => sent(phone, /"hand":\[\d[\d,]*\]/g));
  expect(hands.map(({ length }) => length)).toEqual([1, 1, 1]);
  expect(new Set(hands.flat()).size).toBe(3);
  for (const phone of phones) expect(sent(phone, /"goals":\[[^\]]*\]/g)).toHaveLength(1);
  expect(sent(screen, /"hand":\[[^\]]*\]|"goals":[^}]*/g).sort()).toEqual(['"goals":null', '"hand":[]']);
  for (const device of [screen, ...phones]) expect(sent(device, /"seed"|"deck"/g)).toEqual([]);
});

test('a shot in Siege is seen alike on both devices, one with its WebSockets blocked, and a rematch needs no builder', async ({
  page: red,
  browser,
}) => {
  const blue = await deviceOf(browser, { width: 820, height: 600 });
  await blue.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await red.goto('./#/siege');
  await tap(button(red, 'Invite').first());
  await sit(blue, await codeOn(red));
  await expect(prompt(blue)).toContainText('playing on another device');

  // Whoever waits may read their cards, but not play them, and look round until the shot comes.
  await tap(blue.getByRole('button', { name: /^Cards/ }));
  const hand = blue.getByRole('dialog', { name: 'Cards: Blue' });
  await expect(hand.locator('p.sg-card').first()).toBeVisible();
  await expect(hand.locator('button.sg-card')).toHaveCount(0);
  await tap(button(hand, 'Close'));
  await tap(button(blue, 'Look'));
  await expect(prompt(blue)).toContainText('the enemy’s castle');

  const stories = [red, blue].map((page) => page.getByRole('log'));
  for (const story of stories) {
    await story.evaluate((log) => {
      window.told = new Set();
      new MutationObserver(() => window.told.add(log.firstChild.textContent)).observe(log, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
  }
  await (await slingOn(red)).shoot({ aim: -0.1, power: 0.15 });
  await expect(prompt(blue)).toContainText(/pull/i, { timeout: 40_000 });
  const landings = await Promise.all(
    [red, blue].map((page) => page.evaluate(() => [...window.told].filter((line) => /cm short/.test(line)))),
  );
  expect(landings[0]).toHaveLength(1);
  expect(landings[1]).toEqual(landings[0]);

  const sling = await slingOn(blue);
  await sling.shoot({ aim: -0.1, power: 0.15 });
  await expect(prompt(red)).toContainText(/pull/i, { timeout: 40_000 });

  for (const name of ['Menu', 'Resign', 'Resign']) await tap(button(blue, name));
  await tap(button(red, 'Rematch'));
  await tap(button(blue, 'Yes'));
  await skipTo(blue, /Blue: pull/);
  await sling.pull(-250, 0);
  await sling.release();
  await expect(blue.getByText('11.3° to the right')).toBeVisible();
});

test('both castles of Siege are built at once, and a game that moved to a room leads there', async ({
  page: red,
  browser,
}) => {
  const blue = await deviceOf(browser, { width: 820, height: 600 });
  await red.goto('./#/siege');
  await red.getByRole('combobox', { name: 'Who plays' }).nth(1).selectOption('Person');
  await tap(button(red, 'Invite').last());
  await sit(blue, await codeOn(red));
  const chooseReady = async (page) => {
    await tap(button(page, 'Ready castles'));
    await tap(page.getByRole('dialog').getByRole('button').nth(1));
  };
  await chooseReady(blue);
  await expect(prompt(blue)).toContainText('wait until the other castle is ready');
  await chooseReady(red);
  for (const page of [red, blue]) await tap(button(page, 'Done'));
  await expect(prompt(red)).toContainText(/pull/i, { timeout: 40_000 });

  await red.goto('./');
  await tap(button(red, 'Play'));
  await (await handsOn(red)).draw(blob(500, 500, 170));
  const local = red.url();
  await tap(button(red, 'Menu'));
  await tap(button(red, 'Invite'));
  const code = await codeOn(red);
  await red.goto(local);
  await expect(link(red, 'To the room')).toHaveAttribute('href', `#/room/${code}`);
});
