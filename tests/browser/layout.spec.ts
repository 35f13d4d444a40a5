import { expect, test } from '@playwright/test';
import { manyPlayers, seatings, twoPlayers } from './layout/battles';
import { pupil, teacher } from './layout/classroom';
import { layoutFaults } from './layout/faults';
import { liveLesson } from './layout/live';
import { mapEditor } from './layout/maps';
import { mapFile, pages, picture, rooms } from './layout/pages';
import { powersDialogs, powersStages } from './layout/powers';
import { powersPrompts } from './layout/powers-prompts';
import { siegeBattle, siegeBuilding } from './layout/siege';
import { tourOf } from './layout/tour';

// prettier-ignore
const SIZES = [[360, 640], [375, 553], [844, 390], [820, 1180], [1366, 768]];
/** German is the longest. */
const LANGUAGES = (process.env.PAPER_BATTLES_LANGUAGES ?? 'de').split(',');

const TOURS = {
  'the pages': pages,
  'the map editor': mapEditor,
  'a map file': mapFile,
  'a picture': picture,
  'a room': rooms,
  'Battles for two': twoPlayers,
  'Battles for eight': manyPlayers,
  'Battles round a table, by list and guided': seatings,
  'the stages of Powers': powersStages,
  'the dialogs of Powers': powersDialogs,
  'the building of Siege': siegeBuilding,
  'the battle of Siege': siegeBattle,
  'a teacher’s pages': teacher,
  'a live lesson': liveLesson,
  'a pupil’s lesson and puzzles': pupil,
};

for (const language of LANGUAGES) {
  test.describe(language, () => {
    test.use({ locale: language, actionTimeout: 20_000 });

    for (const [name, walk] of Object.entries(TOURS)) {
      test(`everything is whole and in sight in ${name}`, async ({ page }) => {
        await walk(await tourOf(page, language, SIZES));
      });
    }
  });
}

// prettier-ignore
const PHONES = [[360, 640], [375, 553], [844, 360]];

for (const language of ['en', 'de', 'pl', 'ru']) {
  test.describe(language, () => {
    test.use({ locale: language, actionTimeout: 20_000 });

    test('the fullest prompts of Powers leave every word and button in sight on a phone', async ({
      page,
    }) => {
      await powersPrompts(await tourOf(page, language, PHONES));
    });
  });
}

test('the detector finds each kind of fault, and passes over what is hidden or scrolled away', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 900 });
  await page.setContent(`
    <style>p, button { white-space: nowrap; font: 16px sans-serif } button, input { height: 44px; min-width: 44px }</style>
    <p>Fine <button>Fine too</button></p>
    <p style="width: 1px; overflow: hidden; clip-path: inset(50%)">For screen readers</p>
    <div style="height: 20px; overflow: auto">Scrolls<br>down</div>
    <p style="width: 20px; overflow: hidden">Narrow box</p>
    <p style="height: 5px; overflow: hidden">Low box</p>
    <p style="margin-left: 330px">Far right</p>
    <p><button style="width: 44px">Long label</button></p>
    <p style="height: 20px; overflow: hidden"><button aria-label="Sliver"></button></p>
    <p><button style="height: 30px">Low</button></p>
    <p><button aria-label="Key"></button><input aria-label="Field" style="margin-left: -20px"></p>
    <p><span style="position: absolute">One</span>Two</p>
    <p><span style="position: absolute; width: 99px; height: 20px; background: red; pointer-events: none"></span>Under</p>
    <div class="hud-frame" style="height: 30px; margin-bottom: -40px"></div><p>Prompt</p>`);
  expect(await layoutFaults(page)).toEqual([
    '“Narrow box” is clipped',
    '“Low box” is clipped',
    '“Far right” leaves the screen',
    '“Long label” spills out of its button',
    '[Sliver] is clipped',
    '[Low] is too small',
    'the map has no room',
    '“One” overlaps “Two”',
    '“Prompt” overlaps the map',
    '[Key] overlaps [Field]',
    '“Under” is covered',
  ]);
});
