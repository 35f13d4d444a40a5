import { readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import {
  analyse,
  MAX_DIFFICULTY,
  numberedPuzzle,
  PUZZLE_COUNT,
  puzzleFromSeed,
} from '../../src/classroom/puzzles';
import { ruleOn } from '../../src/classroom/puzzles/explain';
import { findDraft, GREED_FAILS_FROM, WIDEST_RANGE } from '../../src/classroom/puzzles/generate';
import { NUMBERED } from '../../src/classroom/puzzles/numbered';
import { countryOf } from '../../src/ai/battles/solution';
import { puzzleOf } from '../../src/classroom/puzzles/puzzle';
import { fullAttack, targetsOf } from '../../src/game/battles/attacks';
import { talliesOf, verdictOf } from '../../src/game/battles/count';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { battles } from '../../src/game/battles/rules';
import { freeCountries } from '../../src/game/battles/state';
import { randomMap } from '../../src/geometry/generate/random-map';
import { WARLIKE } from '../warlike';
import { digitsToCheck } from './digits-to-check';

const PUZZLES = NUMBERED.map((found, at) => ({ ...found, number: at + 1, ...numberedPuzzle(at + 1) }));
const after = (state, move) => battles.play(state, move).value;
const indexOf = (letter) => letter.charCodeAt(0) - 65;

const movesOf = (state) =>
  state.phase === 'fight'
    ? targetsOf(state).map((target) => fullAttack(state, target))
    : freeCountries(state).flatMap((country) =>
        Array.from({ length: state.reserves[state.turn.side] }, (_, less) => ({
          type: 'occupy',
          country,
          armies: less + 1,
        })),
      );

/** By the rules alone, sharing nothing with the solver. */
function redWins(state, known = new Map()) {
  if (state.phase === 'count') return verdictOf(state).winner === 0;
  const standing = state.holdings.map(
    (held) => held && (held.crushedBy === null ? `${held.seat}:${held.armies}` : 'x'),
  );
  const key = [state.turn.side, ...standing, ...state.reserves].join();
  if (!known.has(key))
    known.set(
      key,
      movesOf(state)[state.turn.side === 0 ? 'some' : 'every']((move) => redWins(after(state, move), known)),
    );
  return known.get(key);
}

/** Does what a paragraph says, as a pupil would on paper, checking each claim on the way. */
function follow(start, paragraph) {
  let state = start;
  for (const { key, values } of paragraph) {
    const [who, what] = key.split('.');
    if (what === 'attack' || what === 'occupy') expect(state.turn.side).toBe(Number(who === 'they'));
    if (what === 'occupy')
      state = after(state, { type: what, country: indexOf(values.country), armies: values.armies });
    if (what === 'attack') {
      const move = fullAttack(state, indexOf(values.country));
      const numbers = [...move.attackers, move.target].map((country) => state.holdings[country].armies);
      expect(values.sum.match(/\d+/g).map(Number)).toEqual(numbers);
      state = after(state, move);
    }
    if (what === 'stuck') expect(targetsOf(state, Number(who === 'they'))).toEqual([]);
    if (key === 'then')
      for (const letter of values.countries.split(', '))
        state = after(state, fullAttack(state, indexOf(letter)));
  }
  const [yours, theirs] = talliesOf(state).map(({ standing }) => standing);
  expect(state.phase).toBe('count');
  const key = `end.${yours > theirs ? 'win' : yours < theirs ? 'loss' : 'draw'}`;
  expect(paragraph.at(-1)).toMatchObject({ key, values: { yours, theirs } });
  return key;
}

function expectSound(puzzle, difficulty) {
  const { state } = puzzle;
  const known = new Map();
  const winning = movesOf(state).filter((move) => redWins(after(state, move), known));
  const { winning: proved, sentences } = analyse(puzzle);
  expect(proved).toEqual(winning);
  expect(new Set(winning.map(countryOf)).size).toBe(1);
  expect(winning.length).toBeLessThanOrEqual(WIDEST_RANGE);
  if (difficulty >= GREED_FAILS_FROM) {
    const size = (move) => move.armies ?? state.holdings[move.target].armies;
    expect(size(winning.at(-1))).toBeLessThan(Math.max(...movesOf(state).map(size)));
  }
  const [, , line, ...others] = [...new Set(sentences.map(({ paragraph }) => paragraph))].map((at) =>
    sentences.filter(({ paragraph }) => paragraph === at),
  );
  expect(follow(state, line)).toBe('end.win');
  expect(others.length).toBeGreaterThan(0);
  for (const other of others) expect(follow(state, other)).not.toBe('end.win');
}

test.each(PUZZLES)('puzzle $number has one way to win and a true explanation', (puzzle) => {
  expect(findDraft(puzzle.seed, puzzle.difficulty)).toBe(puzzle.draft);
  expectSound(puzzle, puzzle.difficulty);
});

test('the numbered puzzles are of both kinds, and none takes less checking than the one before', () => {
  const digits = PUZZLES.map(digitsToCheck);
  expect(PUZZLE_COUNT).toBeGreaterThanOrEqual(30);
  expect(digits).toEqual(digits.toSorted((a, b) => a - b));
  expect([digits[0], digits.at(-1)]).toEqual([9, 353]);
  expect(new Set(PUZZLES.map(({ state }) => state.phase))).toEqual(new Set(['fight', 'occupy']));
});

test.each(Array.from({ length: MAX_DIFFICULTY }, (_, at) => at + 1))(
  'other seeds give sound puzzles at difficulty %i',
  (difficulty) => {
    for (const seed of [70_001, 70_002]) expectSound(puzzleFromSeed(seed, difficulty), difficulty);
  },
);

test('numbers, seeds and difficulties out of range are refused by name', () => {
  expect(() => numberedPuzzle(0)).toThrow('numbered 1 to');
  expect(() => puzzleFromSeed(1, MAX_DIFFICULTY + 1)).toThrow('A difficulty');
  expect(() => puzzleFromSeed(1.5, 1)).toThrow('A seed');
});

describe('a position that a teacher sets up', () => {
  const example = (red, mover) => {
    const holdings = [15, 35, 25, 40, 25, 60].map((armies, at) => [
      [0, 2, 5].includes(at) ? red : 1 - red,
      armies,
    ]);
    return puzzleOf(EXAMPLE_MAP, { holdings, reserves: [0, 0], mover });
  };

  test.each([0, 1])('is explained from the side of the mover, %i', (side) => {
    const sentences = analyse(example(side, side)).sentences;
    expect(sentences.slice(0, 3)).toMatchObject([
      { key: `task.attack.${['red', 'blue'][side]}` },
      { key: 'answer.attack', values: { country: 'B' } },
      { key: 'why.rescue' },
    ]);
    expect(sentences.at(-1)).toMatchObject({ key: 'end.loss', values: { yours: 1, theirs: 2 } });
  });

  test('refutes only a move that throws the win away', () => {
    const { state } = example(0, 0);
    expect(ruleOn({ map: EXAMPLE_MAP, state }, fullAttack(state, 1)).refutation).toEqual([]);
    expect(ruleOn({ map: EXAMPLE_MAP, state }, fullAttack(state, 4)).refutation[1]).toMatchObject({
      key: 'they.attack',
      values: { country: 'C' },
    });
  });

  test('may have no move, no win or no proof', () => {
    const verdict = (map, held, reserves = [0, 0]) =>
      analyse(puzzleOf(map, { holdings: map.countries.map((_, at) => held[at] ?? null), reserves, mover: 0 }))
        .verdict;
    expect(
      verdict(EXAMPLE_MAP, [
        [0, 1],
        [1, 2],
      ]),
    ).toBe('no-move');
    expect(
      verdict(EXAMPLE_MAP, [
        [0, 2],
        [1, 1],
        [1, 1],
      ]),
    ).toBe('draw');
    expect(
      verdict(EXAMPLE_MAP, [
        [0, 2],
        [1, 1],
        [1, 1],
        [1, 9],
      ]),
    ).toBe('loss');
    expect(verdict(randomMap(20, 1), [], [100, 100])).toBe('too-large');
  });
});

test.each(['en', 'de', 'pl', 'ru'])('every sentence has plain and gentle words in %s', async (lng) => {
  const words = JSON.parse(
    readFileSync(new URL(`../../src/locales/${lng}/puzzles.json`, import.meta.url), 'utf8'),
  );
  const t = await createInstance().init({
    lng,
    resources: { [lng]: { translation: words } },
    showSupportNotice: false,
  });
  for (const { key, values } of PUZZLES.slice(0, 16).flatMap((puzzle) => analyse(puzzle).sentences))
    for (const full of [key, `gentle.${key}`])
      expect(t(full, values)).not.toMatch(new RegExp(`{{|^${full}$`));
  const said = JSON.stringify(words.gentle).replace(/"\w+":|{{\w+}}/g, '');
  expect(said).not.toMatch(WARLIKE[lng]);
});
