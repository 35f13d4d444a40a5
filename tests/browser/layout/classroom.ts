import { battlesView } from '../../../src/host/battles/view';
import { lessonId, lessonSetup, makeInvitation } from '../../../src/storage/lesson';
import { makeResult, resultOf } from '../../../src/storage/result';
import { PRESETS } from '../../../src/ui/classroom/lesson/presets';
import { handInCodes } from '../../../src/ui/classroom/scan/hand-in-codes';
import { randomGame } from '../../game/random-games';
import { asStaticHost } from '../static-host';
import { OPENING, tablesGame } from '../../storage/results';
import { showToCamera, squaresOf } from '../still-camera';
import { choose } from './battles';
import { NAMES } from './tour';

const PUPILS = NAMES.flatMap((name) => [`${name} Wojciechowska`, `${name} Schmidt-Oberhausen`, `${name} Li`]);

export async function teacher(tour) {
  const { page, visit, press, check } = tour;
  await asStaticHost(page);
  await visit('teachers');
  await press('summary');
  await check('for teachers', 'details[open]');
  await page.locator('details input[type=number]').first().fill('3');
  await check('too few counters', 'lesson:settings.useSuited');
  await press('lesson:settings.useSuited');
  await press('lesson:ways.code.title');
  await check('a lesson’s code', 'dialog svg[role=img]');
  await press('common:kit.close', 'lesson:ways.paper.title');
  await check('worksheets', 'dialog .solid');
  await visit('teachers/guide');
  await check('the guide', 'h3');
  await visit('class');
  await page.locator('textarea').fill('Klasse 5a\nBrandl, Korbinian\nOkafor, Ngozi');
  await check('a class list with guesses', '.class-left-out');
  await page.locator('textarea').fill(PUPILS.join('\n'));
  await check('a class list', '.page-foot .solid:enabled');
  await press('class:list.use');
  await check('a class', 'class:round.start');
  await press('class:round.start');
  await check('a round', '.class-round svg[role=img]');
  const group = page.url().split('/').at(-3);
  await press('.class-table');
  await check('a table', 'dialog');
  await press('common:kit.close', 'class:register.title');
  await check('the register', 'dialog');
  const tag = {
    lesson: lessonId(PRESETS.first),
    group,
    round: 1,
    table: 2,
    game: 'g',
    sums: false,
    gentle: false,
  };
  await tour.follow(makeResult(resultOf(battlesView(randomGame(await lessonSetup(PRESETS.first), 3)), tag)));
  await check('a result', 'class:standings.title');
  await visit(`class/${group}/round/1`);
  const { result } = await tablesGame(PRESETS.first, { group, table: 2 });
  await page.evaluate(showToCamera, squaresOf(handInCodes(result, OPENING).codes[0]));
  await press('scan:results.button');
  await check('scanning', 'class:result.replace');
  await visit(`class/${group}/games/1`);
  await check('compared games', '.class-table');
  await visit(`class/${group}/standings`);
  await check('the podium', '.class-podium');
  await press('class:standings.whole');
  await check('standings', 'table');
  await visit(`class/${group}/round/1`);
  await press(
    'class:register.title',
    '.class-register button',
    '.class-register button:nth-child(5)',
    'common:kit.close',
  );
  await check('a round with absences', '.class-round');
  await visit(`class/${group}`);
  await press('class:round.start');
  await check('missing results', 'class:missing.wait');
  await press('class:missing.wait', 'class:rename');
  await check('names', '.class-names');
  await press('common:kit.close');
  await visit('class');
  await check('classes', '.class-cards');
}

export async function pupil(tour) {
  const { page, visit, press, check } = tour;
  const enter = (...numbers) => page.keyboard.type(numbers.map((number) => `${number}\n`).join(''));
  await tour.follow(makeInvitation({ lesson: PRESETS.first, group: 'class', round: 1 }));
  await check('joining', 'dialog .dialog-body > :not(.dialog-head) button');
  await press('dialog .dialog-body > :not(.dialog-head) button');
  await choose(tour, 0);
  await enter(3, 13);
  await check('a wrong sum', '.prompt-news .problem');
  await enter(7);
  for (const [country, counters, left] of [
    [1, 6, 4],
    [2, 4, 3],
    [3, 4, 0],
    [4, 3, 0],
  ]) {
    await page.locator('.key-all').waitFor();
    await choose(tour, country);
    await enter(counters, left);
  }
  await page.locator('[data-phase=fight]').waitFor();
  await choose(tour, 1);
  await enter(7);
  await check('comparing', '.signs');
  await press('common:menu.title', 'battles:menu.countNow');
  await check('a question', 'battles:menu.countAsk');
  await press('dialog .solid');
  await check('the end of a lesson', 'lesson:handIn.button');
  await press('lesson:handIn.button');
  await check('handing in', 'dialog svg[role=img]');
  await page.evaluate(showToCamera, squaresOf('Not a lesson'));
  await press('common:kit.close', 'lesson:join.next');
  await check('the next round', 'scan:next.foreign');

  await visit('puzzles');
  await check('puzzles', '.today svg.picture');
  await visit('puzzles/day/2026-09-27');
  await check('a puzzle of the day', 'puzzles:play.show');
  await visit('puzzles/seed/2/4242');
  await check('a puzzle', '.keypad');
  await press('puzzles:play.show');
  await check('a solution', 'dialog .columns');
  await visit('puzzles/editor');
  await press('.tappable');
  await check('the puzzle editor', '.puzzle-verdict');
}
