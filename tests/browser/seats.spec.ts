import { expect, test } from '@playwright/test';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { button, key, news, openGame, prompt } from './battles';
import { tap } from './hands';

const MAP = randomMap(8, 2);

async function sit(page, seating) {
  await tap(button(page, 'Menu'));
  await tap(page.getByLabel(seating));
  await tap(button(page, 'Close'));
}

/** The edge of the screen that an element lies nearest to. */
async function edgeOf(page, element) {
  const { x, y, width, height } = await element.boundingBox();
  const screen = page.viewportSize();
  const gaps = {
    left: x + width / 2,
    top: y + height / 2,
    right: screen.width - x - width / 2,
    bottom: screen.height - y - height / 2,
  };
  return Object.keys(gaps).sort((a, b) => gaps[a] - gaps[b])[0];
}

/** The edge from which each country's writing is upright. */
async function edgesFaced(page) {
  const degrees = await page.evaluate(() =>
    window.Konva.stages[0].find('.stamp').map((label) => label.getAbsoluteRotation()),
  );
  return degrees.map((each) => ['bottom', 'left', 'top', 'right'].at(Math.round(each / 90) % 4));
}

for (const [seating, sides, edges, viewport] of [
  ['Face to face', [0, 1], ['bottom', 'top'], { width: 1180, height: 820 }],
  ['Round a table', [0, 1, 2, 3], ['bottom', 'left', 'top', 'right'], { width: 1920, height: 1080 }],
  ['Round a table', [0, 1, 0, 1], ['bottom', 'left', 'top', 'right'], { width: 1180, height: 820 }],
]) {
  test(`${seating}, sides ${sides}: the prompt and keypad turn to the mover, numbers face their owners, and the map stays put`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const game = await openGame(page, onMap(classicSetup(sides), MAP));
    await sit(page, seating);
    const [start] = await game.onScreen([[800, 500]]);
    for (const [turn, edge] of edges.entries()) {
      expect([
        await edgeOf(page, prompt(page)),
        await edgeOf(page, page.getByRole('group', { name: 'Keypad' })),
      ]).toEqual([edge, edge]);
      const [now] = await game.onScreen([[800, 500]]);
      expect(Math.hypot(now.x - start.x, now.y - start.y)).toBeLessThan(2);
      const owners = MAP.countries.map((_, country) => edges[Math.min(country, turn)]);
      expect(await edgesFaced(page)).toEqual(owners);
      if (turn < edges.length - 1) await game.place(turn, 5);
    }
  });
}

test('round a phone the map stays put, while the numbers and the words turn where they lie', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const game = await openGame(page, onMap(classicSetup([0, 1, 0, 1]), MAP));
  await sit(page, 'Round a table');
  const corners = () => game.onScreen(MAP.countries.map(({ centre }) => centre));
  const start = await corners();
  for (const [turn, edge] of ['bottom', 'left', 'top', 'right'].entries()) {
    for (const [at, { x, y }] of (await corners()).entries())
      expect(Math.hypot(x - start[at].x, y - start[at].y)).toBeLessThan(2);
    expect((await edgesFaced(page)).at(-1)).toBe(edge);
    const [one, two] = [await key(page, 1).boundingBox(), await key(page, 2).boundingBox()];
    expect(one.x > two.x).toBe(turn >= 2);
    if (turn < 3) await game.place(turn, 5);
  }
});

test('a player moves to another edge, and reads the neighbours of the country that they choose', async ({
  page,
}) => {
  const game = await openGame(page, onMap(classicSetup([0, 1]), MAP));
  await sit(page, 'Round a table');
  await game.place(0, 5);
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Who sits where'));
  await tap(button(page.getByRole('group', { name: 'At the top' }), 'Blue'));
  await expect(button(page.getByRole('group', { name: 'On the right' }), 'Blue')).toBeFocused();
  await tap(button(page, 'Close'));
  expect(await edgeOf(page, prompt(page))).toBe('right');
  expect((await edgesFaced(page))[0]).toBe('bottom');
  await game.tapCountry((await game.now()).state.neighbours[0][0]);
  await expect.poll(async () => (await edgesFaced(page))[0]).toBe('right');
});

test('the clock is shown, can be paused, and says when it has run out', async ({ page }) => {
  await page.clock.install();
  const setup = onMap(classicSetup(), MAP);
  const game = await openGame(page, { ...setup, table: { ...setup.table, clock: 60 } });
  await tap(button(page, /Pause the clock/));
  const paused = await page.getByRole('timer').textContent();
  await page.clock.fastForward(70_000);
  await expect(page.getByRole('timer')).toHaveText(paused);
  await tap(button(page, 'Play on'));
  await expect
    .poll(
      async () => {
        await page.clock.fastForward(20_000);
        return news(page).textContent();
      },
      { intervals: [10], timeout: 60_000 },
    )
    .toMatch(/^Time ran out. Red put/);
  await game.after(1);
  await expect(prompt(page)).toContainText('Blue: tap');
});

test('moves are heard unless muted, and stamped on unless motion is reduced', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.scratches = 0;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.scratches++;
      start.apply(this, times);
    };
  });
  const game = await openGame(page, onMap(classicSetup(), MAP));
  const effectsOf = async (country) => {
    await game.onScreen([]);
    await page.evaluate(() => {
      Object.assign(window, { scratches: 0, swelling: 1 });
      for (const group of window.Konva.stages[0].find('.stamp')) {
        group.on('scaleXChange', ({ newVal }) => (window.swelling = Math.max(window.swelling, newVal)));
      }
    });
    await game.place(country, 5);
    return page.evaluate(() => ({ isHeard: window.scratches > 0, moves: window.swelling > 1 }));
  };
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await effectsOf(0)).toEqual({ isHeard: true, moves: true });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await tap(button(page, 'Menu'));
  await tap(page.getByLabel('Pencil sounds'));
  await tap(button(page, 'Close'));
  await game.onScreen([]);
  expect(await effectsOf(1)).toEqual({ isHeard: false, moves: false });
});
