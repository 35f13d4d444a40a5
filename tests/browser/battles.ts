import { expect } from '@playwright/test';
import { targetsOf } from '../../src/game/battles/attacks';
import { battles } from '../../src/game/battles/rules';
import { mapOf } from '../../src/game/battles/setup';
import { freeCountries, moverOf } from '../../src/game/battles/state';
import { replay, stateOf } from '../../src/game/match/match';
import { BATTLES } from '../../src/host/battles/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import { handsOn, tap } from './hands';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name });
// These go by role alone, so that they work in every language.
export const prompt = (page) => page.getByRole('log').getByRole('group');
export const news = (page) => page.getByRole('log').getByRole('paragraph', { includeHidden: true });
export const key = (page, digit) => button(page, String(digit));
/** Place, or Check in a lesson: the last button of the panel that has the keypad. */
export const enterKey = (page) =>
  page
    .getByRole('group')
    .filter({ has: key(page, 0) })
    .first()
    .getByRole('button')
    .last();

export function records(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('paper-battles').onsuccess = ({ target: { result: database } }) => {
          database.transaction('shelf').objectStore('shelf').getAll().onsuccess = ({ target }) => {
            database.close();
            resolve(target.result);
          };
        };
      }),
  );
}

function unpacked(document) {
  const { match } = parseSave(BATTLES, document).value;
  return { match, state: stateOf(match), map: mapOf(match) };
}

/** A game of Battles on a page: moves go in by touch, and what happened is read from the save. */
export async function battlesOn(page) {
  const hands = await handsOn(page);

  async function saved() {
    const all = await records(page);
    return all.find(({ id }) => id === page.url().split('/').at(-1))?.document;
  }

  async function after(moves) {
    let document;
    await expect
      .poll(async () => (document = await saved())?.log.length, { intervals: [10, 30, 100] })
      .toBe(moves);
    return unpacked(document);
  }

  async function now() {
    // One reading only: a computer may move between two.
    let document;
    await expect.poll(async () => (document = await saved())).toBeTruthy();
    return unpacked(document);
  }

  async function move(gesture) {
    const before = await now();
    await gesture(before);
    return after(before.match.log.length + 1);
  }

  const tapCountry = async (country) => hands.tapAt((await now()).map.countries[country].centre);
  const type = async (number) => {
    for (const digit of String(number)) await tap(key(page, digit));
  };
  const drawCountry = (stroke, tool) => move(() => hands.draw(stroke, tool));
  const place = (country, armies) =>
    move(async ({ map }) => {
      await hands.tapAt(map.countries[country].centre);
      await type(armies);
      await tap(enterKey(page));
    });
  const attack = (country) =>
    move(async ({ map }) => {
      await hands.tapAt(map.countries[country].centre);
      await tap(prompt(page).getByRole('button').last());
    });

  /** Plays on until `phase`, with uneven armies so that there is a fight. */
  async function playUntil(phase) {
    let { state } = await now();
    while (state.phase !== phase) {
      const free = freeCountries(state);
      const armies = Math.min(state.reserves[moverOf(state)], 2 + ((free.length * 7) % 17));
      const next =
        state.phase === 'occupy' ? place(free[7 % free.length], armies) : attack(targetsOf(state)[0]);
      ({ state } = await next);
    }
    return state;
  }

  return { ...hands, now, after, move, tapCountry, type, drawCountry, place, attack, playUntil };
}

export async function startClassic(page) {
  await page.goto('./');
  await tap(button(page, 'Play'));
  return battlesOn(page);
}

/** Puts a document on the shelf, and leaves the page on the front page. */
export async function shelve(page, id, document) {
  // A second visit changes only the hash, and so loads nothing.
  await page.goto('./#/');
  // The front page makes the database, as it looks for the last game.
  await page.getByRole('main').waitFor();
  await expect.poll(() => page.evaluate(() => indexedDB.databases()), { intervals: [20] }).not.toEqual([]);
  await putRecord(page, id, document);
}

/** The page must have made the database. */
export async function putRecord(page, id, document, updated = Date.now()) {
  await page.evaluate(
    (record) =>
      new Promise((resolve) => {
        indexedDB.open('paper-battles').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('shelf', 'readwrite');
          transaction.objectStore('shelf').put(record);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    { id, kind: document.kind, revision: 1, updated, document },
  );
}

/** Puts a game on the shelf, as `log` left it, and opens it. */
export async function openGame(page, setup, log = [], id = 'game') {
  await shelve(page, id, makeSave(BATTLES, { title: '', match: replay(battles, setup, log).value }));
  await page.goto(`./#/battles/${id}`);
  return battlesOn(page);
}
