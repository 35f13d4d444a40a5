import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namedMap } from '../../src/geometry/gallery';
import { polygonContains } from '../../src/geometry/plane';
import { boundsOf, cameraOf, fittedView, toScreen, viewOnto } from '../../src/ui/kit/sheet/camera';

const PHONE = { x: 0, y: 80, width: 360, height: 400, turned: false };
const WHOLE = { centre: [800, 500], zoom: 1 };
const speck = { centre: [1400, 200], radius: 8, others: [[1350, 240]] };

test('the view moves in on what is small, and stays for what is large', () => {
  expect(viewOnto(PHONE, WHOLE, speck, true).zoom).toBeCloseTo(6);
  expect(viewOnto(PHONE, WHOLE, { ...speck, radius: 80 }, true)).toBe(WHOLE);
});

test.each([
  ['us-states', 'Massachusetts'],
  ['us-states', 'Maine'],
  ['europe', 'Portugal'],
])('at the edge of %s, all of %s stays in sight', async (atlas, name) => {
  const { countries } = await namedMap(atlas);
  const { centre, radius, polygons } = countries.find((country) => country.name === name);
  const whole = fittedView(
    PHONE,
    boundsOf(
      countries.map((country) => country.polygons),
      20,
    ),
  );
  const view = viewOnto(PHONE, whole, { centre, radius, others: [] }, true);
  const [outline] = polygons.find((polygon) => polygonContains(polygon, centre));
  const spots = outline.map((point) => toScreen(cameraOf(PHONE, view), point));
  expect(view.zoom).toBeGreaterThan(2 * whole.zoom);
  expect(spots.filter(({ x, y }) => !(x >= 0 && x <= 360 && y >= 80 && y <= 480))).toEqual([]);
});

test('a view chosen by hand keeps its zoom, and pans only to what is out of sight', () => {
  const [near, far] = [
    [1380, 220],
    [200, 800],
  ].map((centre) => ({ centre, zoom: 3 }));
  expect(viewOnto(PHONE, near, speck, false)).toBe(near);
  expect(viewOnto(PHONE, far, speck, false)).toEqual({ centre: speck.centre, zoom: 3 });
});

test('the target and its attackers are always in sight', () => {
  const points = fc.tuple(fc.integer({ min: 1, max: 1599 }), fc.integer({ min: 1, max: 999 }));
  const interests = fc.record({
    centre: points,
    radius: fc.nat(60),
    others: fc.array(points, { maxLength: 3 }),
  });
  fc.assert(
    fc.property(interests, fc.boolean(), (interest, turned) => {
      const frame = { ...PHONE, turned };
      const camera = cameraOf(frame, viewOnto(frame, WHOLE, interest, true));
      const spots = [interest.centre, ...interest.others].map((point) => toScreen(camera, point));
      expect(spots.filter(({ x, y }) => !(x >= 0 && x <= 360 && y >= 80 && y <= 480))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
