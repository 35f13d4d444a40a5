import { expect } from '@playwright/test';
import { ECHO_REACH, ECHO_TIME } from '../../src/ui/kit/double-taps';

const SOON = { intervals: [30], timeout: 30_000 };

/** In the page: the middle of the first match that can be pressed, once it has stood still for a frame. */
async function middleOf([selector, words]) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) => !each.disabled && (each.getAttribute('aria-label') ?? each.textContent).includes(words),
  );
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const before = middle();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { x, y } = middle();
  return x === before.x && y === before.y && element.contains(document.elementFromPoint(x, y))
    ? before
    : null;
}

/** In the page: where points of the sheet are, once the camera is still. */
async function onScreen(points) {
  const sheet = window.Konva?.stages[0]?.findOne('.sheet');
  if (!sheet) return null;
  const pose = () => String(sheet.getAbsoluteTransform().m);
  const before = pose();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return before === pose() ? points.map(([x, y]) => sheet.getAbsoluteTransform().point({ x, y })) : null;
}

/** Somebody at a browser's driver, who presses each thing once. */
export function visitorAt(driver) {
  async function found(script, value) {
    let result;
    const message = `${script.name} ${JSON.stringify(value)}`;
    await expect
      .poll(async () => (result = await driver.run(script, value)), { ...SOON, message })
      .toBeTruthy();
    return result;
  }

  const lifts = [];
  async function drag(points) {
    const near = lifts.findLast(({ x, y }) => Math.hypot(points[0].x - x, points[0].y - y) <= ECHO_REACH + 1);
    if (near) await new Promise((resolve) => setTimeout(resolve, near.time + ECHO_TIME - Date.now()));
    await driver.drag(points);
    lifts.push({ ...points.at(-1), time: Date.now() });
  }

  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent).join(' | ');
  return {
    run: driver.run,
    found,
    drag,
    open: (route) => driver.run((hash) => void (location.hash = hash), `#/${route}`),
    press: async (words, selector = 'button, a') => drag([await found(middleOf, [selector, words])]),
    trace: async (points) => drag(await found(onScreen, points)),
    see: (selector, words = /./) =>
      expect.poll(() => driver.run(textOf, selector), { ...SOON, message: selector }).toMatch(words),
    /** Drops a file on the page. */
    drop: (name, bytes) =>
      driver.run(
        ([name, numbers]) => {
          const files = [new File([new Uint8Array(numbers)], name)];
          const event = new Event('drop', { bubbles: true, cancelable: true });
          document.body.dispatchEvent(Object.assign(event, { dataTransfer: { types: ['Files'], files } }));
        },
        [name, [...Buffer.from(bytes)]],
      ),
    download: async () => Buffer.from((await found(() => window.seen.files.pop())).split(',')[1], 'base64'),
  };
}
