import { setTimeout as sleep } from 'node:timers/promises';
import { ECHO_REACH, ECHO_TIME } from '../../src/ui/kit/double-taps';

const tapsOn = new WeakMap();

/** Makes a tap at `at`, but not so soon after one on the same spot that the two are a double tap. */
async function deliberately(page, at, makeTap) {
  const taps = (tapsOn.get(page) ?? []).filter(({ until }) => until > Date.now());
  const near = taps.findLast(({ x, y }) => Math.hypot(x - at.x, y - at.y) < ECHO_REACH + 10);
  if (near) await sleep(near.until - Date.now());
  await makeTap();
  tapsOn.set(page, [...taps, { ...at, until: Date.now() + ECHO_TIME + 10 }]);
}

/** The middle of a control, once it is in sight. */
export function middleOf(target) {
  return target.evaluate((element) => {
    element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** Taps a control as a person does who means it. Playwright's own `tap` is quick enough to make double taps. */
export async function tap(target) {
  await deliberately(target.page(), await middleOf(target), () => target.tap());
}

/** Real touch, pen and mouse input through the DevTools protocol, aimed at points on the sheet. */
export async function handsOn(page) {
  const cdp = await page.context().newCDPSession(page);

  const onScreen = async (points) => {
    await page.waitForFunction(() => window.Konva?.stages[0]?.findOne('.sheet'));
    await settled(page);
    return page.evaluate((points) => {
      const transform = window.Konva.stages[0].findOne('.sheet').getAbsoluteTransform();
      return points.map(([x, y]) => transform.point({ x, y }));
    }, points);
  };

  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const point = (pointerType) => (type, at) =>
    cdp.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      pointerType,
      button: 'left',
      buttons: 1,
      clickCount: 1,
    });

  async function draw(points, tool = 'finger') {
    const [first, ...rest] = await onScreen(points);
    if (tool === 'finger') {
      await touch('touchStart', first);
      await Promise.all(rest.map((at) => touch('touchMove', at)));
      await touch('touchEnd');
    } else {
      await point(tool)('mousePressed', first);
      await Promise.all(rest.map((at) => point(tool)('mouseMoved', at)));
      await point(tool)('mouseReleased', rest.at(-1));
    }
  }

  async function tapAt(at) {
    const [spot] = await onScreen([at]);
    await deliberately(page, spot, () => page.touchscreen.tap(spot.x, spot.y));
  }

  return { cdp, onScreen, touch, pen: point('pen'), draw, tapAt };
}

/** Waits until the camera has stood still for a frame. */
export function settled(page) {
  return page.evaluate(async () => {
    const pose = () => String(window.Konva.stages[0].findOne('.sheet').getAbsoluteTransform().m);
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    let before;
    do {
      before = pose();
      await frame();
      await frame();
    } while (before !== pose());
  });
}

/** A wobbly loop that does not quite close, as a hand draws it. */
export function blob(x, y, radius, steps = 28) {
  return Array.from({ length: steps }, (_, step) => {
    const angle = x + (step / steps) * 2 * Math.PI;
    const reach = radius * (1 + 0.09 * Math.sin(3 * angle + y) + 0.05 * Math.sin(5 * angle + x));
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
}

/** Straight strokes through the corners, with a point every few units. */
export function through(...corners) {
  const points = corners.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = corners[index];
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / 25);
    return Array.from({ length: steps }, (_, step) => [
      fromX + ((x - fromX) * step) / steps,
      fromY + ((y - fromY) * step) / steps,
    ]);
  });
  return [...points, corners.at(-1)];
}

/** Overlapping loops in rows of five, each touching one drawn before it. */
export function loops(count) {
  return Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / 5), index % 5];
    return blob(270 + column * 240 + (row % 2) * 110, 190 + row * 205, 150);
  });
}
