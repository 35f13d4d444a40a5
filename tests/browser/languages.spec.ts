import { expect, test } from '@playwright/test';
import { button, prompt } from './battles';
import { tap } from './hands';

test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: 'reduce' } });

test('the language follows the browser’s wishes, is switched, and is then remembered', async ({ page }) => {
  await page.addInitScript(() => {
    const value = location.search.slice(1).split(',');
    Object.defineProperty(navigator, 'languages', { value });
  });
  for (const [wishes, language, play] of [
    ['de-AT', 'de', 'Spielen'],
    ['uk-UA,pl,ru', 'pl', 'Graj'],
    ['ja-JP', 'en', 'Play'],
  ]) {
    await page.goto(`./?${wishes}`);
    await expect(button(page, play)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
  await page.getByLabel('Language').selectOption('ru');
  await tap(button(page, 'Играть'));
  await expect(prompt(page)).toContainText('Красный: нарисуй');
  await tap(button(page, 'Меню'));
  await page.getByLabel('Язык').selectOption('de');
  await tap(button(page, 'Schließen'));
  await expect(prompt(page)).toContainText('Rot: male');
  await page.reload();
  await expect(prompt(page)).toContainText('Rot: male');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
