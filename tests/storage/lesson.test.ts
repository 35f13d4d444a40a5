import { expect, test } from 'vitest';
import { areTooFew, armiesFor } from '../../src/classroom/armies';
import { stateOf } from '../../src/game/match/match';
import { MAX_COUNTRIES } from '../../src/geometry/map';
import {
  lessonId,
  lessonSetup,
  makeChoice,
  makeInvitation,
  parseChoice,
  parseInvitation,
} from '../../src/storage/lesson';
import { makeLink } from '../../src/storage/link';
import { makeResult, parseResult, replayResult } from '../../src/storage/result';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import invitation from './fixtures/lesson-1.json';
import chosen from './fixtures/lesson-choice-1.json';
import handedIn from './fixtures/result-1.json';

const { lesson } = parseInvitation(invitation).value;
const result = parseResult(handedIn).value;

test('a version 1 result names its version 1 lesson, and replays on it', async () => {
  expect(result.tag).toMatchObject({ lesson: lessonId(lesson), round: 2, table: 7 });
  expect(result.winner).toBe(0);
  expect(stateOf(await replayResult(result, lesson)).holdings.map(({ crushedBy }) => crushedBy)).toEqual([
    null,
    0,
    null,
    null,
    1,
  ]);
});

test('a result whose moves do not give its score has no replay', async () => {
  expect(await replayResult({ ...result, winner: 1 }, lesson)).toBeNull();
  expect(await replayResult({ ...result, log: result.log.slice(0, -1) }, lesson)).toBeNull();
  expect(await replayResult(result, PRESETS.classic)).toBeNull();
});

test('a lesson has one id whatever the order of its fields, and another when a setting differs', () => {
  expect(lessonId(Object.fromEntries(Object.entries(lesson).reverse()))).toBe(lessonId(lesson));
  expect(lessonId({ ...lesson, hints: true })).not.toBe(lessonId(lesson));
});

test.each([
  ['first', 10, 5],
  ['middle', 20, 8],
  ['classic', 100, 20],
])('the %s preset has %i armies on %i countries, and a short link', async (name, armies, countries) => {
  const { rules, map } = await lessonSetup(PRESETS[name]);
  expect([rules.armies, map.countries.length]).toEqual([armies, countries]);
  expect(
    makeLink(makeInvitation({ lesson: PRESETS[name], group: 'abcdefghijklmn', round: 1 })).length,
  ).toBeLessThan(400);
});

test('a replay speaks as its lesson does, and is no table’s game', async () => {
  const { setup } = await replayResult(result, lesson);
  expect(setup.lesson).toMatchObject({ gentle: result.tag.gentle, group: null, isPractice: true });
});

test('the lesson that a teacher has chosen is read back', () => {
  expect(parseChoice(chosen).value).toEqual({ lesson, hasOwnArmies: true });
  expect(makeChoice(parseChoice(chosen).value)).toEqual(chosen);
});

test('every size of map has armies that are enough for it, as the ready lessons have', () => {
  expect([5, 8, 20, 29].map(armiesFor)).toEqual([10, 20, 100, 100]);
  for (let countries = 1; countries <= MAX_COUNTRIES; countries++)
    expect(armiesFor(countries)).toBeGreaterThanOrEqual(2 * countries);
  expect([10, [100, 20], 29].map((armies) => areTooFew(armies, 29))).toEqual([true, true, false]);
});

test('what is wrong with a lesson or a result is named', () => {
  const edited = { ...invitation, lesson: { ...lesson, map: { type: 'named', name: 'atlantis' } } };
  expect(parseInvitation(edited)).toEqual({ ok: false, code: 'damaged', where: 'lesson.map.name' });
  expect(parseResult(makeResult({ ...result, tag: { ...result.tag, table: 0 } })).where).toBe('tag.table');
});
