import i18next from 'i18next';
import { beforeAll, expect, test, vi } from 'vitest';
import coach from '../../../src/locales/en/coach.json';
import common from '../../../src/locales/en/common.json';
import { classicSetup } from '../../../src/game/battles/setup';
import { chancesInWords } from '../../../src/ui/battles/review/wording';

// The real preferences listen to a window.
vi.mock('../../../src/ui/shell/preferences', () => ({}));

beforeAll(() =>
  i18next.init({
    lng: 'en',
    defaultNS: 'common',
    resources: { en: { coach, common } },
    showSupportNotice: false,
  }),
);

const said = (shares, exact, side = 0) =>
  chancesInWords({ setup: classicSetup([...shares.keys()]) }, { shares, exact }, side);

test('an estimate has a verdict that can be set beside a proof', () => {
  expect([0.95, 0.7, 0.5, 0.3, 0.05].map((share) => said([share, 1 - share], false))).toEqual([
    'probably a win for Red (about 95%)',
    'good chances for Red (about 70%)',
    'even chances (about 50% for Red)',
    'poor chances for Red (about 30%)',
    'probably a loss for Red (about 5%)',
  ]);
  expect(said([0.5, 0.5], true)).toBe('with best play, a draw');
});

test('among three sides an estimate is a bare figure, and never a certainty', () => {
  expect(said([0.4, 0.3, 0.3], false)).toBe('about 40% for Red');
  expect([0, 1].map((side) => said([1, 0, 0], false, side))).toEqual([
    'about 95% for Red',
    'about 5% for Blue',
  ]);
  expect(said([0.5, 0.5, 0], true, 2)).toBe('with best play, a loss for Green');
});
