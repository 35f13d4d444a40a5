import { describe, expect, test } from 'vitest';
import { analyse, numberedPuzzle } from '../../src/classroom/puzzles';
import { ruleOn } from '../../src/classroom/puzzles/explain';
import { puzzleMatch, puzzlePolicy } from '../../src/classroom/puzzles/policy';
import { fullAttack, targetsOf } from '../../src/game/battles/attacks';
import { verdictOf } from '../../src/game/battles/count';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { practiceOf } from '../../src/game/battles/lesson';
import { battles } from '../../src/game/battles/rules';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { replay, startMatch } from '../../src/game/match/match';
import { namedMap } from '../../src/geometry/gallery';
import { ALL_BUT_MOVES, BATTLES } from '../../src/host/battles/definition';
import { GUIDE, GUIDED_SETUP } from '../../src/host/battles/guide';
import { makeSave, parseSave } from '../../src/storage/save';
import { attack, COUNT_NOW, lane, MORE, occupy } from '../game/games';
import { hosted, pass, useFakeClock } from './hosting';

useFakeClock();

describe('a lesson', () => {
  const lesson = { lesson: 'a', group: null, round: 1, table: 1, game: 'b', sums: true, gentle: false };
  const started = () => hosted(startMatch(battles, { ...onMap(classicSetup(), EXAMPLE_MAP), lesson }));

  test("keeps the teacher's map, and has no rematch", async () => {
    const { send } = started();
    expect(await send(0, MORE)).toBe('forbidden');
    expect(await send(0, lane('AF'))).toBe('forbidden');
    await send(0, COUNT_NOW);
    expect(await send(0, { type: 'rematch' })).toBe('forbidden');
  });

  test('has a count that is final, even with hints and free undo', async () => {
    const { send } = started();
    await send(0, COUNT_NOW);
    expect(await send(0, { type: 'undo' })).toBe('forbidden');
  });

  test('as practice has a rematch, and still keeps the map', async () => {
    const setup = practiceOf({ ...onMap(classicSetup(), EXAMPLE_MAP), lesson });
    const { send } = hosted(startMatch(battles, setup));
    expect(await send(0, MORE)).toBe('forbidden');
    await send(0, COUNT_NOW);
    expect(await send(0, { type: 'rematch' })).toBe('ok');
  });

  test('takes a move only with its sums', async () => {
    const { send } = started();
    expect(await send(0, occupy('A', 5))).toBe('sums-first');
    expect(await send(0, { ...occupy('A', 5), sums: [1, 0] })).toBe('ok');
  });
});

test('nobody draws more on a map of real places, but a save in which somebody did plays on', async () => {
  const real = onMap(classicSetup(), await namedMap('south-america'));
  expect(await hosted(startMatch(battles, real)).send(0, MORE)).toBe('forbidden');
  expect(await hosted(startMatch(battles, onMap(real, EXAMPLE_MAP))).send(0, MORE)).toBe('ok');
  const old = makeSave(BATTLES, { title: '', match: replay(battles, real, [MORE]).value });
  expect(await hosted(parseSave(BATTLES, old).value.match).send(0, { type: 'stop-drawing' })).toBe('ok');
});

test('the guided game takes its own moves and no others', async () => {
  const { send, snapshot } = hosted(startMatch(battles, GUIDED_SETUP), { policy: GUIDE });
  const fields = { between: [0, 1], country: 0, name: 'Alder' };
  for (const type of ALL_BUT_MOVES) expect(await send(0, { type, ...fields })).toBe('forbidden');
  expect(await send(0, { type: 'draw-for-me' })).toBe('ok');
  expect(snapshot().view.map.countries).toEqual(EXAMPLE_MAP.countries);
  expect(await send(0, occupy('A', 16))).toBe('off-script');
  for (const move of [
    occupy('A', 15),
    occupy('C', 25),
    occupy('F', 60),
    attack('B', 'AC'),
    attack('E', 'CF'),
  ]) {
    expect(await send(0, move)).toBe('ok');
    await pass(1000);
  }
  expect(snapshot().over).toBe(true);
  expect(verdictOf(snapshot().view.state).winner).toBe(0);
});

test('a puzzle refutes a wrong move, and meets the right one with the proved replies', async () => {
  const isFightWithReply = (each) =>
    each.state.phase === 'fight' && analyse(each).line.some(({ before }) => before.turn.side === 1);
  const puzzle = Array.from({ length: 12 }, (_, at) => numberedPuzzle(at + 1)).find(isFightWithReply);
  const policy = puzzlePolicy(async (state, move) => ruleOn({ ...puzzle, state }, move));
  // With no jobs, the computer cannot think of a move of its own.
  const { connection, send, snapshot, log } = hosted(puzzleMatch(puzzle), { policy, jobs: {} });
  const { line, winning } = analyse(puzzle);
  const wrong = targetsOf(puzzle.state).find((target) => target !== winning[0].target);
  const refused = await connection.send(0, fullAttack(puzzle.state, wrong), 0);
  expect(refused).toMatchObject({ code: 'refuted' });
  expect(refused.detail.length).toBeGreaterThan(0);
  for (const { move } of line.filter(({ before }) => before.turn.side === 0)) {
    expect(await send(0, move)).toBe('ok');
    await pass(3000);
  }
  expect(log()).toEqual(line.map(({ move }) => move));
  expect(snapshot().over).toBe(true);
});
