import { expect, test } from 'vitest';
import { analyse, numberedPuzzle, PUZZLE_COUNT } from '../../../src/classroom/puzzles';
import { puzzleOf } from '../../../src/classroom/puzzles/puzzle';
import { makeWorksheet } from '../../../src/classroom/worksheet';
import {
  EXAMPLE_TARGETS,
  exampleHoldings,
  exampleMap,
  EXAMPLES,
} from '../../../src/classroom/worksheet/example';
import { CLASSIC_RULES } from '../../../src/game/battles/house-rules';
import { namedMap } from '../../../src/geometry/gallery';
import { countryFrom } from '../../../src/geometry/label';
import { letterOf } from '../../../src/geometry/map';
import { loadPrintedWords } from '../../../src/locales/printed';
import { PAPERS } from '../../../src/print/sizes';
import { faultsOn, inksOf, readPdf } from '../../print/read-pdf';
import { numbersFrom } from '../../../src/classroom/worksheet/choice';
import { WARLIKE } from '../../warlike';

const LADDER = { type: 'named', name: 'ladder', map: await namedMap('ladder') };
const NO_PUZZLES = { type: 'numbered', numbers: [] };

async function worksheet(wishes) {
  const order = { ground: LADDER, rules: CLASSIC_RULES, gentle: false, paper: 'a4', language: 'en' };
  const made = await makeWorksheet({ ...order, puzzles: NO_PUZZLES, ...wishes }, loadPrintedWords);
  const pages = await readPdf(made.bytes);
  expect(pages.flatMap(faultsOn)).toEqual([]);
  return { ...made, pages, text: pages.map(({ text }) => text).join(' ') };
}

function tiles(columns, rows, side, nameOf = () => undefined) {
  const countries = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [(index % columns) * side, Math.floor(index / columns) * side];
    const ring = [0, 1, 3, 2, 0].map((corner) => [x + (corner % 2) * side, y + (corner >> 1) * side]);
    return { ...countryFrom([[ring]]), name: nameOf(index) };
  });
  return { type: 'own', map: { countries, borders: [[0, 1]], seaLanes: [] } };
}

test.each([
  ['en', 'a4', 'Answer key'],
  ['de', 'letter', 'Lösungen'],
  ['pl', 'letter', 'Odpowiedzi'],
  ['ru', 'a4', 'Ответы'],
])('%s on %s is black and white, fits, and can be gentle', async (language, paper, answers) => {
  const puzzles = { type: 'numbered', numbers: [1, 9, 18] };
  const { pages, bytes, text } = await worksheet({ language, paper, puzzles });
  expect(pages).toHaveLength(4);
  expect(pages[0].width).toBeCloseTo(PAPERS[paper].width, 1);
  expect(pages[0].height).toBeCloseTo(PAPERS[paper].height, 1);
  expect(pages.map(({ text }) => text.includes(answers))).toEqual([false, false, false, true]);
  expect(inksOf(bytes)).toEqual([0, 1]);
  expect(text).toMatch(WARLIKE[language]);
  expect((await worksheet({ language, paper, puzzles, gentle: true })).text).not.toMatch(WARLIKE[language]);
});

test('the hardest puzzle shows every number, and the key names its winning country', async () => {
  const puzzle = numberedPuzzle(PUZZLE_COUNT);
  const { pages } = await worksheet({ puzzles: { type: 'numbered', numbers: [PUZZLE_COUNT] } });
  puzzle.state.holdings.forEach((holding, country) =>
    expect(pages[1].text).toContain(`${letterOf(country)} ${holding?.armies ?? ''}`),
  );
  expect(pages[1].text).toContain('Red = stripes Blue = dots');
  const [move] = analyse(puzzle).winning;
  expect(pages[3].text).toMatch(
    new RegExp(`(Crush|in) ${letterOf(move.target ?? move.country)}( first)?\\. No other`),
  );
});

test('every puzzle about placing says that not all need be placed', async () => {
  const numbers = numbersFrom(1, PUZZLE_COUNT).filter(
    (number) => numberedPuzzle(number).state.phase === 'occupy',
  );
  expect(numbers).toContain(31);
  const { text } = await worksheet({ puzzles: { type: 'numbered', numbers } });
  expect(text.match(/Place some or all of your/g)).toHaveLength(numbers.length);
});

test('a lesson’s armies and house rules reach the squared sheet and the rules', async () => {
  const rules = {
    ...CLASSIC_RULES,
    armies: [12, 15],
    ending: 'first-stuck',
    firstAttack: 'first-out',
    tieBreak: 'armies-then-first-attacker',
  };
  const { pages } = await worksheet({ ground: { type: 'drawn', countries: 7 }, rules, paper: 'letter' });
  expect(pages[0].text).toMatch(/Countries to draw: 7\..* 12 .* 15 /);
  expect(pages[1].text).toContain('12 for Red and 15 for Blue');
  expect(pages[1].text).toContain('Step 3 ends as soon as');
});

test.each([
  ['200 countries', tiles(20, 10, 80, (index) => `Province number ${index}`)],
  ['a tall map', tiles(3, 60, 16)],
  ['Africa', { type: 'named', name: 'africa', map: await namedMap('africa') }],
])('%s: each letter is on the map and in the list, clear of the others', async (_, ground) => {
  const { pages } = await worksheet({ ground, paper: 'letter' });
  const list = pages
    .slice(1, -1)
    .map(({ text }) => text)
    .join(' ');
  const letters = ground.map.countries.map((_, index) => letterOf(index));
  expect(pages[0].text.split(' ')).toEqual(expect.arrayContaining(letters));
  ground.map.countries.forEach(({ name }, index) =>
    expect(list).toContain(`${letters[index]} ${name ?? ''}`),
  );
});

test('a name that the fonts lack is left out whole, and reported', async () => {
  const names = ['Łódź', 'New 東京', 'Якутия', '(a) \\ b'];
  const { text, unprinted } = await worksheet({ ground: tiles(2, 2, 400, (index) => names[index]) });
  expect(text).toContain('A Łódź B C Якутия D (a) \\ b');
  expect(unprinted).toEqual(['New 東京']);
});

test.each(EXAMPLES)('the example for $total armies plays as the rules page tells it', ({ total }) => {
  const holdings = exampleHoldings(total).map(({ seat, armies }) => [seat, armies]);
  for (const side of [0, 1])
    expect(holdings.reduce((sum, [seat, armies]) => sum + (seat === side ? armies : 0), 0)).toBe(total);
  const { line, sentences } = analyse(puzzleOf(exampleMap(), { holdings, reserves: [0, 0], mover: 0 }));
  expect(line.map(({ move }) => move.target)).toEqual(EXAMPLE_TARGETS);
  expect(line[0].move.attackers).toEqual([0, 2]);
  const otherwise = sentences.filter(({ part }) => part === 'otherwise');
  expect(otherwise.slice(0, 2).map(({ values }) => values.country)).toEqual(['E', 'C']);
  expect(otherwise.at(-1).key).toBe('end.loss');
});
