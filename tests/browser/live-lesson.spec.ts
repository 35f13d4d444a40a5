import { expect, test } from '@playwright/test';
import { lessonMap } from '../../src/storage/lesson';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { expectAccessible } from './axe';
import { button, enterKey, key, link, news, prompt } from './battles';
import { handsOn, tap } from './hands';
import { sitAt, startLive, tableCard } from './live';

const PUPILS = ['Ash', 'Birch', 'Cedar', 'Douglas', 'Elm', 'Fir'].map((name) => `Sample ${name}`);
const MAP = await lessonMap(PRESETS.first.map);

async function tabletOf(browser, viewport = { width: 1024, height: 700 }) {
  return (await browser.newContext({ viewport })).newPage();
}

/** Places counters, and then says how many are left, in as many tries as it is given. */
async function place(page, country, counters, ...answers) {
  await expect(prompt(page)).toContainText('tap a free country');
  await (await handsOn(page)).tapAt(MAP.countries[country].centre);
  for (const number of [counters, ...answers]) {
    for (const digit of String(number)) await tap(key(page, digit));
    await tap(enterKey(page));
  }
  await expect(news(page)).toContainText(`put ${counters} counters`);
}

test('a whole live lesson, with three tables, one of which loses its network', async ({
  page: teacher,
  browser,
}) => {
  test.slow();
  const sent = [];
  teacher.on('request', (request) => sent.push(request.postData() ?? ''));
  teacher.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await teacher.setViewportSize({ width: 1366, height: 768 });
  const code = await startLive(teacher, PUPILS);
  const [one, two, red] = await Promise.all([0, 1, 2].map(() => tabletOf(browser)));
  const blue = await tabletOf(browser, { width: 390, height: 760 });

  await one.goto('./');
  await tap(button(one, 'Join'));
  await one.getByRole('textbox').fill(code.toLowerCase());
  await one.keyboard.press('Enter');
  await tap(button(one, 'Table 1'));
  await tap(button(one, 'We share this tablet'));
  await sitAt(two, code, 1);
  await expect(two.getByRole('alert')).toContainText('Another tablet is playing at table 1');
  await tap(button(two, 'Choose another table'));
  await sitAt(two, code, 2);
  await sitAt(red, code, 3, 'Only Red');
  await expect(tableCard(teacher, 3)).toContainText('Blue has no tablet');
  await sitAt(blue, code, 3, 'Only Red');
  await expect(blue.getByRole('alert')).toContainText('Red already has a tablet at table 3');
  await tap(button(blue, 'Only Blue'));

  await place(one, 0, 3, 13, 7);
  await place(red, 2, 4, 6);
  await expect(news(blue)).toContainText('Red put 4 counters in C.');
  await expect(tableCard(teacher, 1)).toContainText('Placing✓0/1');
  await expectAccessible(teacher, 'the wall');
  await tap(tableCard(teacher, 3));
  await expect(teacher.getByRole('dialog')).toContainText('Red put 4 counters in C.');
  await place(blue, 0, 2, 8);
  await expect(teacher.getByRole('dialog')).toContainText('Blue put 2 counters in A.');
  await tap(button(teacher, 'Close'));

  await tap(button(teacher, 'Who is here?'));
  const leaver = teacher.getByRole('checkbox').filter({ hasText: 'Table 1' }).first();
  const name = await leaver.evaluate((each) => each.firstChild.textContent);
  await tap(leaver);
  await expect(teacher.getByRole('dialog', { name: /in the middle of a game at table 1/ })).toBeVisible();
  await tap(button(teacher, 'Mark absent'));
  await expect(one.getByRole('alert')).toContainText('Your table has changed');
  await tap(teacher.getByRole('checkbox', { name }));
  await expect(news(one)).toContainText('Red put 3 counters in A.');
  await tap(button(teacher, 'Close'));

  await place(two, 0, 10, 0);
  await two.context().setOffline(true);
  await expect(two.getByText('No network. Play on!')).toBeVisible();
  await expect(tableCard(teacher, 2)).toContainText('Not connected', { timeout: 60_000 });
  await tap(button(teacher, 'Pause everybody'));
  for (const page of [one, red, blue])
    await expect(page.getByRole('dialog', { name: 'Pause' })).toBeVisible();
  await one.keyboard.press('Escape');
  await expect(one.getByRole('dialog', { name: 'Pause' })).toBeVisible();
  await place(two, 3, 6, 4);
  await place(two, 4, 4, 0);
  await expect(two.getByText('Your result goes to your teacher as soon as it can.')).toBeVisible();
  await tap(link(two, 'Review').or(button(two, 'Review')));
  await expect(two.getByRole('slider')).toBeVisible();
  await expect(button(two, 'Play on from here')).toHaveCount(0);

  await teacher.reload();
  await tap(button(teacher, 'Two more minutes'));
  await expect(teacher.getByRole('timer')).toHaveText('2:00');
  await tap(button(teacher, 'Play on'));
  await expect(one.getByRole('timer')).toHaveText(/^1:\d\d$/);
  await tap(button(teacher, 'Count now'));
  await tap(button(teacher.getByRole('dialog'), 'Count now'));
  await expect(teacher.getByText('Results: 2 of 3')).toBeVisible();
  await expect(one.getByText('Handed in.')).toBeVisible();
  await expect(blue.getByText('Handed in.')).toBeVisible();

  await tap(tableCard(teacher, 1));
  await tap(button(teacher, 'Enter the result by hand'));
  await tap(button(teacher, 'A draw'));
  await expect(tableCard(teacher, 1)).toContainText('A draw');

  await tap(button(teacher, 'Start round 2'));
  await expect(teacher.getByRole('dialog')).toContainText('Games that are under way will end');
  await tap(button(teacher.getByRole('dialog'), /^Start/));
  await expect(button(one, 'Round 2, table 1')).toBeVisible();
  await two.context().setOffline(false);
  await expect(
    button(two, 'Round 2, table 2').or(two.getByRole('heading', { name: /^Round 2/ })),
  ).toBeVisible();

  await tap(link(teacher, 'Back'));
  await tap(button(teacher, 'Take back round 2'));
  await tap(button(teacher.getByRole('dialog'), 'Take back round 2'));
  await expect(one.getByRole('dialog', { name: 'Pause' })).toBeVisible();
  await tap(link(teacher, 'Round 1'));
  await expect(teacher.getByText('Results: 3 of 3')).toBeVisible();
  await expect(tableCard(teacher, 2)).toContainText('Blue won');
  await tap(link(teacher, 'Compare games'));
  await tap(tableCard(teacher, 2));
  await expect(teacher).toHaveURL(/#\/review\//);
  expect(sent.join()).toContain('"order"');
  expect(sent.join()).not.toContain('Sample');
});
