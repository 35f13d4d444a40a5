import { expect, test } from '@playwright/test';
import { rewound } from '../../src/game/match/match';
import { POWERS } from '../../src/host/powers/definition';
import { makeSave } from '../../src/storage/save';
import { setupOf } from '../game/powers/positions';
import { randomGame } from '../game/powers/random-games';
import { button, shelve } from './battles';
import { tap } from './hands';
import { curtain, usableCards } from './powers';

const GAME = randomGame(setupOf(3, { seed: 7, difficulty: 3 }));

const hand = (page) => page.getByRole('group', { name: 'My hand' }).getByRole('button');
const targets = (page) => button(page, /, money \d+/).and(page.locator('[aria-pressed]'));

async function openWhere(page, fits) {
  const moves = GAME.states.findIndex((state) => state.players[state.mover].hand.length > 0 && fits(state));
  expect(moves).toBeGreaterThanOrEqual(0);
  await shelve(page, 'game', makeSave(POWERS, { title: '', match: rewound(GAME, moves) }));
  await page.goto('./#/powers/game');
}

/** Lifts the curtain, reads a card, and drops the curtain on it. */
async function peek(page) {
  await tap(curtain(page));
  if (await button(page, 'My hand').count()) await tap(button(page, 'My hand'));
  const [name] = (await hand(page).first().getAttribute('aria-label')).split('.');
  await tap(hand(page).first());
  await expect(page.locator('.pw-reading')).toContainText(name);
  await tap(button(page, 'Hide'));
  await expect(page.locator('.pw-reading')).toHaveCount(0);
}

test('chosen regions outlast a look at the hand', async ({ page }) => {
  await openWhere(page, ({ stage }) => stage === 'regions');
  const regions = button(page, /defence \d+, income \d+$/);
  for (const index of [1, 3]) await tap(regions.nth(index));
  await peek(page);
  await expect(regions.and(page.locator('[aria-pressed=true]'))).toHaveCount(2);
});

test('a sharing of spoils outlasts closing its dialog half done, and a look at the hand', async ({
  page,
}) => {
  await openWhere(page, ({ stage, conflict }) => stage === 'spoils' && conflict.spoils > 1);
  await tap(button(page, 'Play on'));
  await tap(button(page, 'Share out the spoils'));
  const shares = page.getByRole('dialog').getByRole('group').getByRole('status');
  const usual = (await shares.allTextContents()).map(Number);
  await tap(button(page, 'One less').and(page.locator(':enabled')));
  await tap(button(page, 'Close'));
  await peek(page);
  await expect(page.getByText('still to share out: 1')).toBeVisible();
  await expect(button(page, 'Keep it there')).toBeDisabled();

  await tap(button(page, 'Share out the spoils'));
  await tap(button(page, 'One more').nth(usual.indexOf(0)));
  await tap(button(page, 'Done'));
  await peek(page);
  await expect(page.locator('.pw-change')).toHaveCount(2);
  await expect(targets(page)).toHaveCount(0);
  await tap(button(page, 'Keep it there'));
  await expect(page.getByRole('main')).not.toHaveAttribute('data-stage', 'spoils');
});

test('a purchase outlasts a look at the hand, and its buyer is warned of the open supply', async ({
  page,
}) => {
  await openWhere(
    page,
    ({ stage, players, mover }) => stage === 'purchase' && players[mover].regions[0].units.length % 2 === 0,
  );
  await tap(usableCards(page).first());
  await tap(targets(page).first());
  await peek(page);
  await expect(page.getByText('others can tell which unit you buy')).toBeVisible();
  await tap(button(page, /^Buy for/));
  await expect(page.getByRole('region', { name: 'So far' })).toContainText('buys a face-down unit');
});

test('a hopeless attack outlasts a look at the hand, but Pass is the button that invites, and is told', async ({
  page,
}) => {
  await openWhere(page, ({ stage, mover }) => stage === 'attack' && mover === 0);
  await tap(targets(page).first());
  await peek(page);
  await expect(page.getByText(/^Too weak.*you lose all your units/)).toBeVisible();
  await expect(page.locator('.pw-answers .solid')).toHaveText(['Pass']);
  await tap(button(page, 'Pass'));
  await expect(page.getByRole('region', { name: 'So far' })).toContainText(/Red.* pass(es)?: no attack/);
});

test('only a computer’s seat is marked as one', async ({ page }) => {
  await page.goto('./#/powers');
  const whoPlays = page.getByRole('combobox', { name: 'Who plays' });
  await expect(whoPlays.locator('option:checked')).toHaveText(['Person', 'Computer']);
  await tap(button(page, 'Play the computer'));
  await expect(page.locator('.pw-mat').filter({ hasText: 'Computer' })).toHaveAttribute(
    'aria-label',
    /^Blue/,
  );
});

test('the report of an attack that is called off says who attacked, and who stopped it', async ({ page }) => {
  await openWhere(page, ({ events }) => events.some(({ outcome }) => outcome === 'cancelled'));
  await expect(page.getByRole('dialog')).toContainText(/\w+ attacks .*\w+ plays Ceasefire.*is called off/);
});

test('on a phone, passes do not push an action card’s harm out of sight', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openWhere(
    page,
    ({ turn, events }) => turn > 2 && events[0]?.face === 'embargo' && events.at(-1).type === 'turn',
  );
  const story = page.getByRole('region', { name: 'So far' });
  await expect(story.getByText(/plays Embargo on (\w+)\. \1 loses \d coin/).first()).toBeInViewport({
    ratio: 0.9,
  });
  await tap(button(page, 'So far'));
  await expect(
    page
      .getByRole('dialog')
      .getByText(/ pass(es)?: /)
      .first(),
  ).toBeVisible();
});

test('a region that is chosen stays in sight when the phone is turned', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  await openWhere(page, ({ stage, turn, mover }) => stage === 'attack' && turn > 3 && mover === 0);
  await tap(targets(page).last());
  await page.setViewportSize({ width: 780, height: 360 });
  await expect(page.locator('.pw-region.chosen')).toBeInViewport({ ratio: 0.9 });
});
