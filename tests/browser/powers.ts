import { tap } from './hands';

/** Opens the set-up of Powers with a fixed deal. Moves are chosen from what the page offers, and made by touch. */
export async function powersOn(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.addInitScript(() => (Math.random = () => globalThis.chance ?? 0.3));
  await page.goto('/#/powers');
  await page.locator('.pw-deal').waitFor();

  const answer = page.locator('.pw-answers .solid').first();
  const targets = page.locator('.pw-region.target');
  const playable = page.locator('.pw-held.playable');

  /** Hurries the computer, and names what then waits for a person: a stage, or a conflict's report. */
  async function nextScreen() {
    for (;;) {
      const screen = await page.locator('.pw-table').evaluate(({ dataset }) => {
        if (document.querySelector('.pw-report')) return 'report';
        return dataset.actor || dataset.stage === 'over' ? dataset.stage : null;
      });
      if (screen) return screen;
      await page.clock.fastForward(1000);
    }
  }

  async function move(screen) {
    if (screen === 'report') return tap(page.locator('.pw-report .solid'));
    if (screen === 'regions' || screen === 'refuge') {
      for (let index = 0; index < (screen === 'regions' ? 3 : 1); index++)
        await tap(page.locator('.pw-choice button').nth(index));
    }
    if (await page.locator('.pw-curtain .solid').count()) await tap(page.locator('.pw-curtain .solid'));
    if (await playable.count()) await tap(playable.last());
    if (await targets.count()) await tap(targets.first());
    if (screen !== 'units' && screen !== 'money') await tap(answer);
  }

  /** Deals to two friends until Red holds two units, whatever the deck is made of, and lifts the curtain. */
  async function dealToFriends(onOpenTable) {
    for (let chance = 0.3; ; chance += 0.01) {
      await page.evaluate((value) => (globalThis.chance = value), chance);
      await tap(page.getByRole('button', { name: 'Play a friend' }));
      for (const name of ['Red', 'Blue']) {
        await onOpenTable(name);
        await move('regions');
      }
      await tap(page.locator('.pw-curtain .solid'));
      const isRedsUnits = await page.locator('[data-stage=units][data-actor="0"]').count();
      if (isRedsUnits && (await playable.count()) > 1) return;
      await page.goBack();
    }
  }

  return { nextScreen, move, dealToFriends };
}
