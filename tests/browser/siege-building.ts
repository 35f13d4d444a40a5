import { expect } from '@playwright/test';
import { button } from './battles';
import { handsOn, tap } from './hands';

const row = (kind, lie, at, columns) => columns.map((column) => ({ kind, lie, row: at, column }));

/** A low wall with a gate in it and the figures in the open behind, in the order in which the builder offers them. */
export const LOW_CASTLE = [
  ...row('gate', 'across', 0, [5]),
  ...row('brick', 'across', 0, [1, 3, 9, 11]),
  ...row('brick', 'across', 1, [1, 3, 9, 11]),
  ...row('brick', 'upright', 2, [1, 2, 3, 10, 11, 12]),
  ...row('figure', 'across', 6, [3, 5, 7, 9, 11]),
];

const LIE_WORDS = { across: 'across', along: 'lengthways', upright: 'on end' };

/** Builds as a person does, by watching the ghost and moving the finger, so it needs to know nothing of the camera. */
export async function builderOn(page) {
  const { touch } = await handsOn(page);
  await button(page, 'Put down').waitFor();
  // The room that the words and buttons leave for the picture.
  const frame = await page.locator('[data-seating]').boundingBox();
  const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height * 0.65 };
  // Rather less than a cell, so that the finger never jumps over one.
  const stride = Math.min(frame.width, frame.height * 1.5) / 24;
  let finger = middle;

  const ghost = async () => {
    const words = await page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return document.querySelector('[role=status]').textContent;
    });
    const [, column, row] = /column (\d+), row (\d+)/.exec(words) ?? [];
    return column && { column: column - 1, row: row - 1, words };
  };

  /** Presses, and slides until the ghost is on a cell. */
  async function hold({ column, row }) {
    await touch('touchStart', finger);
    for (let tries = 0; tries < 60; tries++) {
      const at = await ghost();
      if (at?.column === column && at.row === row) return at.words;
      finger = at
        ? { x: finger.x + (column - at.column) * stride, y: finger.y + ((row - at.row) * stride) / 2 }
        : { x: finger.x + (middle.x - finger.x) / 8, y: finger.y + (middle.y - finger.y) / 8 };
      await touch('touchMove', finger);
    }
    throw new Error(`The ghost never reached column ${column}, row ${row}`);
  }

  async function put({ kind, lie, ...cell }) {
    let words = await hold(cell);
    for (let turns = 0; kind !== 'figure' && !words.includes(LIE_WORDS[lie]); turns++) {
      expect(turns, `turns to make a ${kind} lie ${lie}`).toBeLessThan(2);
      await touch('touchCancel');
      await tap(button(page, 'Turn'));
      words = await hold(cell);
    }
    await touch('touchEnd');
  }

  return {
    hold,
    put,
    finger: () => finger,
    release: () => touch('touchEnd'),
    cancel: () => touch('touchCancel'),
  };
}

/** Builds a castle by touch on an empty base, and hands it in. */
export async function buildCastle(page, castle = LOW_CASTLE) {
  const { put } = await builderOn(page);
  for (const step of castle) await put(step);
  await tap(button(page, 'Done'));
}
