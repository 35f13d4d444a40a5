import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { blob } from '../browser/hands';
import { showToCamera, squaresOf } from '../browser/still-camera';
import { inlineRows, workbook } from '../classroom/roster/support';
import { readPdf } from '../print/read-pdf';
import { serveSite } from './site';
import { visitorAt } from './visitor';

const APP = readFileSync(new URL('../../src/ui/app/App.tsx', import.meta.url), 'utf8');
/** Read from the source, so that a new page joins the tour by itself. */
const PAGES = [...APP.matchAll(/\['([\w-]+)', lazyPage/g)].map(([, name]) => name);
const SUBPAGES = ['teachers/guide', 'puzzles/1', 'puzzles/day/2026-09-27', 'puzzles/editor'];

const island = (name, x) => ({
  type: 'Feature',
  properties: { name },
  geometry: {
    type: 'Polygon',
    coordinates: [
      [
        [x, 0],
        [x + 5, 0],
        [x + 5, 5],
        [x, 5],
        [x, 0],
      ],
    ],
  },
});

const STOPS = {
  async 'a game of Battles, its menu and its review'({ press, see, trace }) {
    await press('', '.front-play');
    const row = [440, 680, 920, 1160];
    for (const [index, x] of row.entries()) {
      await trace(blob(x, 500, 150, 14));
      await see('.phases', `${index + 1}/20`);
    }
    await press('That’s enough');
    for (const [index, tens] of [6, 3, 4, 7].entries()) {
      await see('.prompt-line', new RegExp(`${index % 2 ? 'Blue' : 'Red'}: tap a free`));
      await trace([[row[index], 500]]);
      for (const key of [`.key-${tens}`, '.key-0', '.place']) await press('', key);
    }
    for (const [name, target] of [
      ['Red', 1],
      ['Blue', 2],
    ]) {
      await see('.prompt-line', `${name}: tap a circled`);
      await trace([[row[target], 500]]);
      await press('', '.prompt-line .solid');
    }
    await see('.prompt-line', 'It’s a draw!');
    await press('Menu');
    await press('Share this game');
    await see('dialog h2', 'Share');
    await press('Close');
    await press('', 'a[href^="#/review/"]');
    await see('.coach-words');
  },

  async 'the computer draws'({ open, press, see }) {
    await open('');
    await press('', '.front-play');
    await press('Draw it for me');
    await see('.phases', /draw [2-9]/);
  },

  async 'every page'({ open, run, found }) {
    expect(PAGES).toContain('teachers');
    for (const route of [...PAGES, ...SUBPAGES]) {
      await run(() => document.querySelector('main').setAttribute('data-old', ''));
      await open(route);
      const title = await found(() => document.querySelector('main:not([data-old]) h1')?.textContent);
      expect(title, route).not.toBe('Something went wrong');
    }
  },

  async 'a puzzle is made'({ open, see }) {
    await open('puzzles/seed/1/7');
    await see('.prompt-line');
  },

  async 'a map is imported'({ open, drop, see, press }) {
    await open('maps');
    await see('.card', 'Europe');
    const features = [island('Łąka', 0), island('Мыс', 5)];
    await drop('isles.geojson', JSON.stringify({ type: 'FeatureCollection', features }));
    await see('dialog svg', 'Łąka');
    await press('Close');
  },

  async 'a workbook becomes a class'({ open, drop, see, press }) {
    await open('class');
    await see('.class-file');
    await drop('5a.xlsx', workbook({ A: inlineRows(['Name'], ['Ada'], ['Zoë'], ['Łukasz'], ['Вера']) }));
    await see('main h2', '4 pupils');
    await press('', '.page-foot .solid');
    await press('Start round');
    await see('.class-round', 'Łukasz');
  },

  async 'the camera reads a code'({ run, press, see }) {
    await run(showToCamera, squaresOf('https://example.org/'));
    await press('Scan results');
    await see('.scan-report', 'Not a result');
    await press('Close');
  },

  async 'the first press makes the PDF'({ open, press, download }) {
    await open('teachers');
    await press('Print worksheets');
    await press('Download the PDF');
    const pages = await readPdf(await download());
    expect(pages[0].text).toContain('Paper Battles');
  },

  async 'Powers is dealt'({ open, press, see }) {
    await open('powers');
    await press('Play the computer');
    for (const card of [1, 2, 3]) await press('', `.pw-choice button:nth-child(${card})`);
    await press('', '.pw-answers .solid');
    await see('.pw-region');
  },

  async 'a shot is fired in Siege'({ open, press, see, drag, found }) {
    await open('siege');
    await press('Play a friend');
    await found(() => Boolean(document.querySelector('.sg-sling')));
    await drag([140, 180, 220].map((y) => ({ x: 590, y })));
    await found(() => {
      document.querySelector('.sg-onward')?.click();
      return /Blue: pull back/.test(document.querySelector('.prompt-line').textContent);
    });
    await see('.sg-camp');
  },

  async 'the offline copy is ready'({ open, see }) {
    await open('');
    await see('.front-offline', 'Ready to work offline');
  },
};

/** Plays a short game, opens every screen, starts every worker and makes a PDF, with nothing going wrong on the way. */
export async function tour(driver, prelude) {
  const site = await serveSite(prelude);
  try {
    await driver.goto(site.url);
    const visitor = visitorAt(driver);
    for (const [title, stop] of Object.entries(STOPS))
      await test.step(title, async () => {
        await stop(visitor);
        expect(await driver.run(() => window.seen.faults)).toEqual([]);
      });
  } catch (error) {
    await Promise.allSettled([
      driver.run(() => window.seen.faults).then(console.error),
      driver.screenshot().then((picture) => writeFileSync(test.info().outputPath('last.png'), picture)),
    ]);
    throw error;
  } finally {
    site.close();
  }
}
