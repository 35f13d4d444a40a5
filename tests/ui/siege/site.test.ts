import { expect, test } from 'vitest';
import { built } from '../../../src/game/siege/building';
import { CASTLES } from '../../../src/game/siege/castles';
import { siteOf, withoutPiece, withStep } from '../../../src/ui/siege/build/site';

const step = (kind, column, row, lie = 'across') => ({ kind, column, row, lie });

test('a piece takes with it what it held up, and nothing else', () => {
  const site = siteOf(0, [
    step('brick', 0, 0),
    step('brick', 5, 0),
    step('brick', 0, 0),
    step('figure', 0, 0),
  ]);
  expect(withoutPiece(0, site, site.standing[0].id).castle).toEqual([step('brick', 5, 0)]);
});

test('a new wall sends back only the figure that it crowds', () => {
  const site = siteOf(1, [step('gate', 5, 0), step('figure', 1, 6), step('figure', 12, 6)]);
  expect(withStep(1, site, step('brick', 1, 5)).castle).toEqual([
    step('gate', 5, 0),
    step('brick', 1, 5),
    step('figure', 12, 6),
  ]);
});

test('any free piece that is put back gives a castle that the rules accept', () => {
  const { castle } = CASTLES.find(({ id }) => id === 'courtyard');
  const site = siteOf(0, castle);
  let free = 0;
  site.standing.forEach(({ id }, index) => {
    const lifted = withoutPiece(0, site, id);
    if (lifted.castle.length < castle.length - 1) return;
    free++;
    const again = withStep(0, lifted, { ...site.castle[index] });
    expect(built(0, again.castle)).toEqual({ ok: true, value: again.pieces });
    expect(again.castle).toHaveLength(castle.length);
  });
  expect(free).toBeGreaterThan(7);
});
