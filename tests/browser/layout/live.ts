import { botAt } from '../live-bot';
import { NAMES } from './tour';

const PUPILS = NAMES.flatMap((name) => [`${name} Wojciechowska`, `${name} Schmidt-Oberhausen`, `${name} Li`]);

export async function liveLesson(tour) {
  const { page, visit, press, check } = tour;
  await visit('class');
  await page.locator('textarea').fill(PUPILS.join('\n'));
  await press('.page-foot .solid:enabled', 'class:round.start');
  await check('the wall, before anybody has joined', '.live-card[data-trouble]');
  const wall = page.url().split('#/')[1];
  const code = await page.locator('.live-code').textContent();
  const site = page.url().split('#')[0];
  const sums = [1, 1];
  const log = [0, 1, 3].map((country) => ({ type: 'occupy', country, armies: 2 + country, sums }));
  const bots = await Promise.all([2, 3, 4].map((table) => botAt(site, code, table)));
  await Promise.all(bots.map((bot) => bot.report(0, log)));
  await bots[0].report(3, [{ type: 'count-now' }]);
  bots[1].leave();
  await press('live:steer.more', '.live-toggle');
  await check('the wall', '.live-card[data-trouble=away]');
  await press('.live-card[data-trouble=away]');
  await check('a projected table', '.live-projected');

  await visit(`lesson/${code}`);
  await check('choosing a table', '.live-choice');
  await press('.live-choice button');
  await check('whose tablet', 'live:choice.both');
  await press('live:choice.red');
  await check('waiting for the other tablet', 'live:partner.blue');
  await press('live:choice.both');
  await check('a live table', 'body:not(:has(dialog)) .game [role=timer]');
  await visit(wall);
  await press('live:steer.pause');
  await check('the wall, paused', 'live:steer.resume');
  await visit(`lesson/${code}`);
  await check('a pause', '.live-curtain');
  await visit('wall');
  await check('a wall with no class', '.live-card[data-trouble]');
  for (const bot of bots) bot.leave();
}
