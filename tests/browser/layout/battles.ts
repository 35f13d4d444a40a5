import { targetsOf } from '../../../src/game/battles/attacks';
import { EXAMPLE_MAP } from '../../../src/game/battles/example';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup, onMap } from '../../../src/game/battles/setup';
import { startMatch, stateOf } from '../../../src/game/match/match';
import { plainSeats } from '../../../src/game/match/table';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { letterOf } from '../../../src/geometry/map';
import { BATTLES } from '../../../src/host/battles/definition';
import { BLUE_WINS, COUNT_NOW, drawings, occupy, play, workedExample } from '../../game/games';
import { named } from './tour';

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const TEAMS = [1, 0, 1, 0, 1, 0, 1, 0];
const PAIRS = [0, 1, 2, 3, 0, 1, 2, 3];
const PLACED = workedExample().log;
const SIXTEEN = randomMap(16, 1);
const placements = (count) => Array.from({ length: count }, (_, at) => occupy(letterOf(at), 9 + at));

function match(sides, map, moves, agreed = {}) {
  const setup = map ? onMap(classicSetup(sides), map) : classicSetup(sides);
  return play(startMatch(battles, { ...setup, table: { ...named(setup.table), ...agreed } }), ...moves);
}

export const duel = (moves, agreed = {}) => match([0, 1], EXAMPLE_MAP, moves, agreed);
export const choose = ({ page }, country) =>
  page.locator('.country-list select').selectOption(String(country), { force: true });

export async function twoPlayers(tour) {
  const { press, check } = tour;
  await tour.play(BATTLES, match([0, 1], null, []));
  await check('empty sheet', 'battles:draw.allForMe');
  await tour.play(BATTLES, match([0, 1], null, drawings(2), { clock: 120, undo: 'consent' }));
  await check('drawing with a clock', 'battles:draw.stop');
  await choose(tour, 1);
  await check('a country’s tools', 'battles:correct.rubOut');
  await press('battles:correct.merge');
  await check('merging', 'battles:lane.cancel');
  await press('battles:lane.cancel', 'battles:correct.name');
  await check('naming', 'common:kit.keepName');
  await press('common:kit.keepName', 'common:undo.undo');
  await check('consent', 'common:undo.allow');
  await tour.play(BATTLES, duel([]));
  await check('first placement', 'battles:draw.more');
  await choose(tour, 0);
  await press('.key-all');
  await check('armies', '.place.solid');
  await press('common:menu.title');
  await check('menu', 'common:menu.resign');
  await press('common:menu.resign');
  await check('resigning', 'common:menu.whoResigns');
  await tour.play(BATTLES, duel(PLACED.slice(0, 3)));
  await press('battles:computer.hint');
  await check('hinted placement', '.place.solid');
  await tour.play(BATTLES, duel(PLACED));
  await press('battles:computer.hint');
  await check('hinted attack', '.sum');
  await tour.play(BATTLES, duel([...PLACED, ...BLUE_WINS.slice(0, -1)]), { postSeats: [0] });
  await check('by post', 'common:post.send');
  await press('common:menu.title', 'common:menu.share');
  await check('sharing', '.share');
  await tour.play(BATTLES, duel([...PLACED, ...BLUE_WINS.slice(0, -1)]));
  await check('skipped turn', '.prompt-news mark');
  const seats = plainSeats([0, 1]).map((seat) => (seat.side ? { ...seat, computer: 'easy' } : seat));
  await tour.play(BATTLES, duel([...PLACED, ...BLUE_WINS], { seats }), { uid: 'friend' });
  await check('count against the computer', '.ladder-line');
  const id = await tour.play(BATTLES, duel([...PLACED, ...BLUE_WINS]));
  await check('count', '.count');
  await press('.picture-button');
  await check('the finished sheet', '.sheet-preview img');
  await tour.visit(`review/${id}`);
  await check('review', '.coach-retry');
  await press('.coach-next');
  await check('turning point', '.outcome.good');
  await press('.coach-retry');
  await check('retrying a mistake', '.retry-note');
  await press('coach:retry.answer');
  await check('answer to a mistake', '.retry-note .good');
}

/** Ends the game on the screen, and holds the count at its start. */
async function counting({ page, press, check }, name) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const held = await page.evaluateHandle(() => {
    const { now } = performance;
    const time = performance.now();
    performance.now = () => time;
    return () => (performance.now = now);
  });
  await press('common:menu.title', 'battles:menu.countNow', 'dialog .solid');
  await page.locator('.tallies').first().waitFor({ state: 'attached' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await check(name, '.tallies');
  await held.evaluate((release) => void release());
}

export async function manyPlayers(tour) {
  const { check } = tour;
  for (const [who, sides] of Object.entries({
    'eight players': EIGHT,
    'two teams': TEAMS,
    'four teams': PAIRS,
  })) {
    await tour.play(BATTLES, match(sides, SIXTEEN, placements(3), { clock: 120 }));
    await check(`${who} placing`, '.keypad');
    const fight = match(sides, SIXTEEN, placements(16));
    await tour.play(BATTLES, fight);
    await choose(tour, targetsOf(stateOf(fight))[0]);
    await check(`${who} fighting`, '.sum');
    await counting(tour, `${who} with tally marks`);
    await tour.play(BATTLES, match(sides, SIXTEEN, [...placements(5), COUNT_NOW]));
    await check(`${who} counting`, '.count');
  }
}

export async function seatings(tour) {
  const { press, check } = tour;
  await tour.prefer({ seating: 'facing' });
  await tour.play(BATTLES, duel(PLACED.slice(0, 1)));
  await choose(tour, 1);
  await press('.key-all');
  await check('face to face', '.place.solid');
  await tour.prefer({ seating: 'round' });
  await tour.play(BATTLES, match([0, 1, 2, 3], SIXTEEN, placements(1)));
  await check('round a table', '.keypad');
  await press('common:menu.title');
  await check('turned menu', 'common:menu.resign');
  await press('teams:plan.title');
  await check('who sits where', '.table-plan');
  await tour.play(BATTLES, match(TEAMS, SIXTEEN, [...placements(5), COUNT_NOW]));
  await check('count round a table', '.far-edge');
  await tour.prefer({ showsList: true });
  await tour.play(BATTLES, duel(PLACED.slice(0, 2)));
  await check('list while placing', '.country-list.shown');
  await tour.prefer({});
  await tour.visit('learn');
  await check('guided drawing', 'learn:steps.draw');
  await press('battles:list.draw');
  await check('guided placing', 'learn:steps.first');
}
