import { afterEach, expect, test, vi } from 'vitest';
import { dayOf, daysAfter, isDay, runOf } from '../../src/base/days';
import { analyse, numberedPuzzle, PUZZLE_COUNT } from '../../src/classroom/puzzles';
import { dailyPuzzle, dailySearch, recipeOn } from '../../src/classroom/puzzles/daily';
import { WIDEST_RANGE } from '../../src/classroom/puzzles/generate';
import { countryOf } from '../../src/ai/battles/solution';

afterEach(() => vi.unstubAllEnvs());

const daysFrom = (first, length) => Array.from({ length }, (_, days) => daysAfter(first, days));
const written = ({ state }) =>
  `${state.holdings.map((held) => (held ? 'RB'[held.seat] + held.armies : '-')).join(' ')} | ${state.reserves} | ${state.neighbours.map((each) => each.length).join('')}`;

test('a date always has the same puzzle', () => {
  const days = ['2026-12-28', '2026-12-29', '2027-01-03', '2028-02-29', '2031-07-17'];
  expect(days.map((day) => written(dailyPuzzle(day)))).toMatchInlineSnapshot(`
    [
      "R5 B3 B4 B2 R4 | 0,0 | 23212",
      "- R5 B4 - B6 | 6,4 | 23133",
      "B4 R23 B5 R24 B24 R5 B25 R6 B18 R21 | 0,0 | 1341544231",
      "- B5 R1 B1 - | 6,4 | 24233",
      "B7 - - R7 B10 - | 12,9 | 233352",
    ]
  `);
});

test('every day of a year has a puzzle of its own, with one proved way to win', () => {
  const seen = new Set(Array.from({ length: PUZZLE_COUNT }, (_, at) => written(numberedPuzzle(at + 1))));
  for (const day of daysFrom('2027-01-01', 365)) {
    const puzzle = dailyPuzzle(day);
    const { verdict, winning } = analyse(puzzle);
    expect([day, verdict, new Set(winning.map(countryOf)).size]).toEqual([day, 'win', 1]);
    expect(winning.length).toBeLessThanOrEqual(WIDEST_RANGE);
    seen.add(written(puzzle));
  }
  expect(seen.size).toBe(PUZZLE_COUNT + 365);
}, 120_000);

test('the week grows harder from Monday, and has two puzzles about placing', () => {
  const week = daysFrom('2026-12-28', 7);
  expect(week.map((day) => recipeOn(day).difficulty)).toEqual([2, 2, 3, 4, 5, 6, 7]);
  expect(week.filter((day) => dailyPuzzle(day).state.phase === 'occupy')).toEqual([week[1], week[3]]);
});

test.each([
  ['Pacific/Kiritimati', '2027-01-01'],
  ['Europe/Berlin', '2026-12-31'],
  ['Pacific/Pago_Pago', '2026-12-30'],
])('in %s the day is the local one, and a date’s puzzle is everybody’s', (zone, day) => {
  const recipe = recipeOn('2026-12-28');
  vi.stubEnv('TZ', zone);
  expect(dayOf(new Date('2026-12-31T10:30Z'))).toBe(day);
  expect(recipeOn('2026-12-28')).toEqual(recipe);
});

test('only a real date is a day', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '', 'today', '2027-01-01T00:00Z'];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});

test('a run stands until a whole day has been missed, and a late solution mends it', () => {
  const solved = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
  expect(daysFrom('2027-01-01', 3).map((today) => runOf(solved, today))).toEqual([3, 3, 0]);
  expect(runOf([...solved, '2026-12-29'], '2027-01-01')).toBe(5);
});

test('a search in steps ends with the same puzzle', () => {
  const search = dailySearch('2027-01-07');
  const steps = [search.next()];
  while (!steps.at(-1).done) steps.push(search.next());
  expect(steps.length).toBeGreaterThan(1);
  expect(steps.at(-1).value).toEqual(dailyPuzzle('2027-01-07'));
});
