import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { BLUE_WINS, workedExample } from '../game/games';
import { button, enterKey, key, link, news, openGame, prompt } from './battles';
import { tap } from './hands';
import { textFaults } from './text-faults';

const wordsOf = (language, namespace) =>
  JSON.parse(
    readFileSync(new URL(`../../src/locales/${language}/${namespace}.json`, import.meta.url), 'utf8'),
  );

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

test('the detector finds each kind of fault, and passes over hidden text', async ({ page }) => {
  await page.setContent(`
    <style>p, button { white-space: nowrap; font: 16px sans-serif }</style>
    <p>Fine</p>
    <p style="width: 20px; overflow: hidden">Narrow box</p>
    <p style="height: 5px; overflow: hidden">Low box</p>
    <p style="width: 1px; overflow: hidden; clip-path: inset(50%)">For screen readers</p>
    <p style="margin-left: 330px">Far right</p>
    <p><button style="width: 30px">Long label</button></p>
    <p><span style="position: absolute">Over</span><input></p>
    <p><span style="position: absolute">One</span>Two</p>
    <div class="hud-frame" style="height: 30px; margin-bottom: -40px"></div><p>Prompt</p>`);
  expect(await textFaults(page)).toEqual([
    '“Narrow box” is clipped',
    '“Low box” is clipped',
    '“Far right” leaves the screen',
    '“Long label” spills out of its button',
    '“Over” lies over a control',
    '“One” lies over “Two”',
    '“Two” lies over “One”',
    '“Prompt” lies over the map',
  ]);
});

for (const language of ['en', 'de', 'pl', 'ru']) {
  test.describe(language, () => {
    test.use({ locale: language });

    test('all the words fit a small phone', async ({ page }) => {
      const [common, battles] = ['common', 'battles'].map((namespace) => wordsOf(language, namespace));
      // A real tap waits for frames, and only the layout matters here.
      const press = (target) => target.dispatchEvent('click');
      const visit = (screen) => page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
      const check = async (name, sign) => {
        await sign.first().waitFor();
        expect.soft(await textFaults(page), name).toEqual([]);
      };
      const undo = async (moves) => {
        for (let move = 0; move < moves; move++) await press(button(page, common.undo.undo));
      };

      const game = await openGame(page, onMap(classicSetup(), EXAMPLE_MAP), [
        ...workedExample().log,
        ...BLUE_WINS,
      ]);
      await check('count', page.getByRole('table'));
      await visit('review/game');
      const points = button(page, wordsOf(language, 'coach').review.point.replace('{{number}}', '1'));
      await check('review', points);
      await press(points);
      await check('turning point', page.getByRole('status').getByRole('mark'));
      await visit('shelf');
      await check('shelf', button(page, wordsOf(language, 'shelf').rename));
      await visit('');
      await check('front page', link(page, common.front.resume));

      await visit('battles/game');
      await undo(1);
      await check('skipped turn', news(page).getByRole('mark'));
      await undo(2);
      await game.tapAt(EXAMPLE_MAP.countries[1].centre);
      await check('fight', button(page, battles.fight.confirm));
      await undo(6);
      await check('occupy', key(page, 0));
      await game.tapAt(EXAMPLE_MAP.countries[0].centre);
      await press(button(page, battles.occupy.all));
      await check('armies', enterKey(page).filter({ hasText: '100' }));
      await press(button(page, common.menu.title));
      await check('menu', page.getByRole('dialog'));

      await visit('maps');
      await check('maps', page.getByText(wordsOf(language, 'maps').names['south-america']));
      await visit('learn');
      await check('guided game', page.getByRole('status').filter({ hasText: /./ }));
      await visit('setup');
      await press(button(page, common.seats.add));
      await press(page.getByLabel(common.seats.teams));
      await press(page.locator('summary', { hasText: battles.rules.house.title }));
      await press(page.getByLabel(battles.setup.handicap));
      await check('set-up', page.getByLabel(battles.setup.handicap).and(page.locator(':checked')));
      await press(button(page, battles.setup.start));
      await check('draw', button(page, battles.draw.allForMe));
    });
  });
}
