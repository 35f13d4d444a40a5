import { PLACES, RESULTS } from '../../../src/game/battles/ladder';
import { LEVELS } from '../../../src/game/match/table';
import { BATTLES } from '../../../src/host/battles/definition';
import { LADDER_KEY, makeLadder } from '../../../src/storage/records';
import { makeSave } from '../../../src/storage/save';
import { zipped } from '../../geometry/import/made-files';
import { area, box, collection } from '../../geometry/import/support';
import { pngOf } from '../../geometry/picture/png';
import { simulated, STYLES } from '../../geometry/picture/simulate';
import { fixture } from '../../storage/documents';
import { duel } from './battles';

export async function pages(tour) {
  const { visit, press, check } = tour;
  await tour.shelve(makeSave(BATTLES, { title: '', match: duel([]) }));
  for (const name of ['game', 'powers', 'siege']) await tour.shelve(JSON.parse(fixture(`${name}-1.json`)));
  const climbs = LEVELS.slice(0, 3).flatMap((level) =>
    Array.from({ length: 70 }, (_, at) => ({
      uid: level + at,
      level,
      place: PLACES[at % 2],
      result: level === 'strong' ? 'lost' : RESULTS[at % 3],
    })),
  );
  const ladder = JSON.stringify(makeLadder({ begun: [], climbs, fairStart: false }));
  await tour.page.evaluate(
    ([key, value]) => {
      localStorage.setItem(key, value);
      dispatchEvent(new StorageEvent('storage'));
    },
    [LADDER_KEY, ladder],
  );
  await visit('');
  await check('front page', 'common:front.resume');
  await press('common:front.computer');
  await check('levels', '.ladder');
  await press('common:kit.close', 'common:front.box');
  await check('the box', 'dialog');
  await visit('rules');
  await check('rules', 'battles:rules.order.title');
  await press('placing:title');
  await check('where to place', '.advice figure');
  await visit('setup');
  await press('common:seats.add', 'common:seats.teams', 'summary', 'battles:setup.handicap');
  await check('set-up', 'details[open]');
  await press('common:seats.add', 'common:settings.round');
  await check('set-up of teams round a table', '.table-plan');
  await press('.seat-pencil');
  await check('pencils', '.pencil-box');
  await press('common:kit.close', 'battles:setup.reset', 'battles:fair.tick');
  await check('a fair start', 'battles:setup.child');
  await tour.page.locator('.seat-name').first().fill('Maximiliane');
  await press('battles:setup.start', 'button.renamable');
  await check('naming a player', 'dialog');
  await visit('');
  await check('front page with a last table', 'common:front.classic');
  await visit('maps');
  await check('maps', 'maps:names.south-america');
  await press('button.card');
  await check('a map', '.map-large');
  await visit('shelf');
  await tour.page.locator('.game-deeds').nth(3).waitFor();
  await press('shelf:delete');
  await check('shelf', '.banner');
  await press('shelf:rename');
  await check('renaming', 'dialog');
  await press('dialog .dialog-head button', 'shelf:paste.title');
  await check('pasting a link', 'dialog');
  await visit('battles/missing');
  await check('a missing game', 'common:open.missing');
}

export async function mapFile({ page, visit, check }) {
  const states = ['Mecklenburg-Vorpommern', 'Nordrhein-Westfalen'];
  const districts = Array.from({ length: 210 }, (_, at) => ({
    ...area('', box(at % 15, Math.floor(at / 15), 1)),
    properties: { Kreisname: `Landkreis ${at % 208}`, Bundesland: states[Number(at >= 12 && at < 208)] },
  }));
  const file = JSON.stringify(collection(...districts));
  const buffer = Buffer.from(zipped({ 'kreise.geojson': file, 'gemeinden.geojson': file }));
  await visit('maps');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'verwaltung.zip', mimeType: '', buffer });
  await check('a map file with too many countries', '.import-choices');
  await page.locator('.import-choices select').nth(1).selectOption({ index: 1 });
  await check('a part of a map file', '.map-large');
}

export async function picture({ page, visit, check }) {
  const buffer = pngOf(simulated(STYLES['flat colours and white lines'], 12, 1, 800).picture);
  const choose = (bytes) =>
    page.locator('input[capture]').last().setInputFiles({ name: 'image.png', mimeType: '', buffer: bytes });
  await visit('maps');
  await choose(buffer.subarray(0, 900));
  await check('a damaged picture', 'picture:problems.damaged');
  await choose(buffer);
  await check('a map from a picture', '.map-large');
}

export async function rooms({ visit, press, check }) {
  await visit('');
  await press('common:front.join');
  await check('joining a room', 'dialog input');
  await visit('setup');
  await press('common:seats.add', 'common:front.invite');
  await check('a lobby', 'rooms:seat.own');
  await press('rooms:computer');
  // Until the server answers, the next press would be for the same seat.
  await check('a lobby with a computer', 'rooms:free');
  await press('rooms:sitToo');
  await check('a game in a room', '.room-button');
  await press('.room-button');
  await check('a room', 'dialog .room-seat');
  await visit('');
  await press('common:front.invite', 'battles:fair.tick');
  await check('a lobby with a fair start', '.tick + .aside');
}
