import { tapSpot } from './taps';

export { tap } from './taps';

/** Real touch, pen and mouse input through the DevTools protocol, aimed at points on the sheet. */
export async function handsOn(page) {
  const cdp = await page.context().newCDPSession(page);

  const onScreen = async (points) => {
    const [a, b, c, d, e, f] = await settled(page);
    return points.map(([x, y]) => ({ x: a * x + c * y + e, y: b * x + d * y + f }));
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

  const tapAt = (at) => tapSpot(page, async () => (await onScreen([at]))[0]);

  return { cdp, onScreen, touch, pen: point('pen'), draw, tapAt };
}

/** Waits until there is a sheet and its camera has stood still for a frame, and gives the camera's matrix. */
export function settled(page) {
  return page.evaluate(async () => {
    const pose = () => window.Konva?.stages[0]?.findOne('.sheet')?.getAbsoluteTransform().m;
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    let before;
    do {
      before = String(pose());
      await frame();
      await frame();
    } while (!pose() || before !== String(pose()));
    return pose();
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
