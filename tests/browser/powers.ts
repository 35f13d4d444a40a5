import { button } from './battles';
import { tap } from './hands';

const ANSWERS =
  /^(Settle here|Income \+|Buy for|Attack!|Attack anyway|Keep it there|Help |(Red|Blue)$|Play it|Pass$|Done$)/;

export const curtain = (page) => button(page, /show my cards$/);
export const usableCards = (page) => page.getByRole('button', { description: 'Can be used now' });

/** Opens the set-up of Powers with a fixed deal. Moves are chosen from what the page offers, and made by touch. */
export async function powersOn(page) {
  await page.clock.install();
  await page.addInitScript(() => (Math.random = () => globalThis.chance ?? 0.3));
  await page.goto('./#/powers');
  await button(page, 'Deal the cards').waitFor();

  const answer = button(page, ANSWERS).and(page.locator(':enabled')).first();
  const targets = button(page, /, money \d+/).and(page.locator('[aria-pressed]'));

  /** Hurries the computer, and names what then waits for a person: a stage, or a conflict's report. */
  async function nextScreen() {
    for (;;) {
      const screen = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        if (document.querySelector('dialog[open]')) return 'report';
        const { actor, stage } = document.querySelector('main')?.dataset ?? {};
        return actor || stage === 'over' ? stage : null;
      });
      if (screen) return screen;
      await page.clock.fastForward(1000);
    }
  }

  async function move(screen) {
    if (screen === 'report') return tap(button(page, 'Play on'));
    if (screen === 'regions' || screen === 'refuge') {
      for (let index = 0; index < (screen === 'regions' ? 3 : 1); index++)
        await tap(button(page, /defence \d+, income \d+$/).nth(index));
    } else if (screen !== 'income') {
      if (await curtain(page).count()) await tap(curtain(page));
      if (await usableCards(page).count()) await tap(usableCards(page).last());
      if (await targets.count()) await tap(targets.first());
    }
    if (screen !== 'units' && screen !== 'money') await tap(answer);
  }

  /** Deals to two friends until Red holds two units, whatever the deck is made of, and lifts the curtain. */
  async function dealToFriends(onOpenTable) {
    for (let chance = 0.3; ; chance += 0.01) {
      await page.evaluate((value) => (globalThis.chance = value), chance);
      await tap(button(page, 'Play a friend'));
      for (const name of ['Red', 'Blue']) {
        await onOpenTable(name);
        await move('regions');
      }
      await tap(curtain(page));
      await page.getByRole('group', { name: 'My hand' }).waitFor();
      const isRedsUnits = await page.locator('[data-stage=units][data-actor="0"]').count();
      if (isRedsUnits && (await usableCards(page).count()) > 1) return;
      await page.goBack();
    }
  }

  return { nextScreen, move, dealToFriends };
}
