import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { ECHO_REACH, ECHO_TIME } from '../../src/ui/kit/double-taps';

const tapsOn = new WeakMap();

/** Taps where `aim` says, but not so soon after a tap on the same spot that the two are a double tap. */
export async function tapSpot(page, aim) {
  const taps = (tapsOn.get(page) ?? []).filter(({ until }) => until > Date.now());
  const at = await aim();
  const near = taps.findLast(({ x, y }) => Math.hypot(x - at.x, y - at.y) <= ECHO_REACH + 1);
  if (near) {
    await sleep(near.until - Date.now());
    return tapSpot(page, aim);
  }
  await page.touchscreen.tap(at.x, at.y);
  tapsOn.set(page, [...taps, { ...at, until: Date.now() + ECHO_TIME }]);
}

/** Runs in the page: the middle of the one element, or why a finger could not press it now. */
async function reach([element, ...others]) {
  if (!element || others.length > 0) return element ? 'there are several' : 'there is none';
  element.scrollIntoViewIfNeeded();
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise(requestAnimationFrame);
  const box = element.getBoundingClientRect();
  if (JSON.stringify(box) !== before) return 'it is moving';
  if (element.matches(':disabled')) return 'it is disabled';
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  return element.contains(hit) ? { x, y } : `it is under ${hit?.cloneNode().outerHTML}`;
}

/** The middle of a control, once it is enabled, still, in sight and uncovered. */
export async function middleOf(target) {
  let at;
  await expect(async () => {
    at = await target.evaluateAll(reach);
    if (typeof at === 'string') throw new Error(`Cannot tap ${target}: ${at}.`);
  }).toPass({ intervals: [20, 20, 50], timeout: 45_000 });
  return at;
}

/** Taps a control as a person does who means it. Playwright's own `tap` makes double taps, and costs twice as much. */
export const tap = (target) => tapSpot(target.page(), () => middleOf(target));

/**
 * Taps the spots with `gap` milliseconds from each lift to the next touch. The events carry these times even if they
 * arrive later, on a busy machine or after a longer `pause`.
 */
export async function tapQuickly(page, spots, gap, pause = () => sleep(gap)) {
  const cdp = await page.context().newCDPSession(page);
  await sleep(Math.max(0, (tapsOn.get(page)?.at(-1).until ?? 0) - Date.now()));
  const start = Date.now();
  for (const [index, at] of spots.entries()) {
    if (index > 0) await pause();
    const timestamp = (start + index * gap) / 1000;
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at], timestamp });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  tapsOn.set(page, [{ ...spots.at(-1), until: Date.now() + ECHO_TIME }]);
}
