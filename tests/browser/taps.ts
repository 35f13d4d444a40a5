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
async function reach([element, ...others], keepsWatch) {
  if (!element || others.length > 0) return element ? 'there are several' : 'there is none';
  element.scrollIntoViewIfNeeded();
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise(requestAnimationFrame);
  const box = element.getBoundingClientRect();
  if (JSON.stringify(box) !== before) return 'it is moving';
  if (element.matches(':disabled')) return 'it is disabled';
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  if (!element.contains(hit)) return `it is under ${hit?.cloneNode().outerHTML}`;
  if (keepsWatch) {
    // The page may yet shift. A finger that then lands on something else is cancelled, and tries again.
    window.nextTap?.watch.abort();
    const next = (window.nextTap = { watch: new AbortController(), hasMissed: false });
    const judge = (event) => {
      if (event.type === 'pointerdown') next.hasMissed = !element.contains(event.target);
      if (!next.hasMissed) return next.watch.abort();
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of ['pointerdown', 'pointerup', 'touchend'])
      addEventListener(type, judge, { capture: true, passive: false, signal: next.watch.signal });
  }
  return { x, y };
}

/** The middle of a control, once it is enabled, still, in sight and uncovered. */
export async function middleOf(target, keepsWatch = false) {
  let at;
  await expect(async () => {
    at = await target.evaluateAll(reach, keepsWatch);
    if (typeof at === 'string') throw new Error(`Cannot tap ${target}: ${at}.`);
  }).toPass({ intervals: [20, 20, 50], timeout: 45_000 });
  return at;
}

/** Taps a control as a person does who means it. Playwright's own `tap` makes double taps, and costs more. */
export async function tap(target) {
  const page = target.page();
  await tapSpot(page, () => middleOf(target, true));
  // A tap that has loaded another document, or closed the page, did not miss.
  if (await page.evaluate(() => window.nextTap?.hasMissed).catch(() => false)) await tap(target);
}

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
