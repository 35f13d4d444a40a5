import i18next from 'i18next';
import { describe, expect, test, vi } from 'vitest';
import { shotThrough } from '../../../src/ai/siege/aim';
import { fromBase } from '../../../src/game/siege/field';
import { launchOf } from '../../../src/game/siege/launch';
import { loadPhysics } from '../../../src/game/siege/physics';
import { viewFor } from '../../../src/game/siege/view';
import common from '../../../src/locales/en/common.json';
import siege from '../../../src/locales/en/siege.json';
import { reasonFor } from '../../../src/ui/siege/play/ending';
import { landingOf } from '../../../src/ui/siege/play/flight';
import { landing, told } from '../../../src/ui/siege/play/words';
import { battle, setupOf } from '../../game/siege/positions';

// The real preferences listen to a window.
vi.mock('../../../src/ui/shell/preferences', () => ({}));

await i18next.init({ lng: 'en', defaultNS: 'common', resources: { en: { common, siege } } });
const t = i18next.getFixedT(null, 'siege');
const physics = await loadPhysics();
const { table } = setupOf();

describe.each([0, 1])('a shot by side %i', (side) => {
  const view = viewFor(battle({ vikings: true, firstSide: side }), side);
  const own = (...point) => fromBase(side, ...point);
  const enemy = (...point) => fromBase(1 - side, ...point);

  test.each([
    ['the front wall', enemy(6, 4, -7), /^a hit on a brick$/],
    ['the gate', enemy(6, 6, 2), /^a hit on the gate$/],
    ['a figure', enemy(5, 9.5, -1), /^a hit on a figure$/],
    ['a viking', own(40, 3, 4), /^a hit on a viking$/],
    ['the table beyond a viking', own(50, 1.2, 4), /^near a viking, 1[01] cm too far$/],
    ['the table before the wall', enemy(16, 1.2, -7), /^[78] cm short, then a hit on a brick$/],
    ['the table beside the base', enemy(0, 1.2, -24), /^10 cm to the right$/],
  ])('at %s', (_, point, words) => {
    const launch = launchOf(shotThrough(view, { flank: 1, gap: 0 }, point), side, 'catapult', view.rules);
    const { film } = physics.shoot(view.pieces, launch, view.rules, { film: true });
    expect(landing(t, landingOf(film, view))).toMatch(words);
  });
});

test('vikings abreast share a sentence', () => {
  const { pieces, events } = battle({ vikings: true });
  expect(told(t, table, pieces, events)).toBe(
    'Both vikings are 4 steps from Red. Both vikings are 4 steps from Blue.',
  );
});

test.each([
  [0, 'resignation', 'Blue resigned.'],
  [1, 'resignation', 'Red resigned.'],
  [1, 'figures', 'Red: no figure is left.'],
  [0, 'fireball', 'Blue: a fireball crossed the base, and that loses the game.'],
  [null, 'figures', 'Neither side has a figure left.'],
  [null, 'fireball', 'The eruption beat both sides at once.'],
])('an ending with winner %s by %s reads alike for both sides', (winner, by, words) => {
  expect(reasonFor(t, table, { winner, by })).toBe(words);
});
