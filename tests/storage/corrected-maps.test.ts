import { expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { battles } from '../../src/game/battles/rules';
import { mapOf } from '../../src/game/battles/setup';
import { replay, stateOf } from '../../src/game/match/match';
import { letterIn } from '../../src/geometry/map';
import { BATTLES } from '../../src/host/battles/definition';
import { parseKeptMap } from '../../src/storage/kept-map';
import { lessonId } from '../../src/storage/lesson';
import { parseResult } from '../../src/storage/result';
import { joinPieces, pieceOf } from '../../src/storage/result-code';
import { parseSave } from '../../src/storage/save';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { handInCodes } from '../../src/ui/classroom/scan/hand-in-codes';
import { COUNT_NOW } from '../game/games';
import { fixture, GAME } from './documents';

const stored = (name) => JSON.parse(fixture(`${name}-corrected-1.json`));
const { match } = accepted(parseSave(BATTLES, stored('game')));
const resultIn = (codes) => accepted(parseResult(accepted(joinPieces(codes.map(pieceOf)))));

test('a game with cuts, an island and corrections opens, and so does its map', () => {
  const map = mapOf(match);
  expect(map.countries.map((_, country) => letterIn(map, country))).toEqual(['A', 'B', 'C', 'E']);
  expect(map.countries[3].name).toBe('Żółta Wyspa');
  expect(map.seaLanes).toEqual([[1, 2]]);
  expect(stateOf(match).neighbours).toEqual([[2, 3], [2], [0, 1], [0]]);
  expect(accepted(parseKeptMap(stored('map'))).map).toEqual(map);
});

test('its result codes open, and replay with their outlines roughened', () => {
  const result = resultIn(stored('result-codes'));
  expect(result.log).toEqual([...match.log, COUNT_NOW]);
  const { log } = resultIn(handInCodes(result, '').codes);
  const { countries, ...graph } = mapOf(accepted(replay(battles, match.setup, log)));
  expect(mapOf(match)).toMatchObject(graph);
  expect(countries.flatMap(({ polygons }) => polygons.flat(3)).every(Number.isInteger)).toBe(true);
});

test('a map whose letters repeat, or do not match its countries, is damaged', () => {
  const { map, ...rest } = stored('map');
  for (const letters of [
    [0, 1, 2],
    [0, 1, 2, 2],
  ])
    expect(parseKeptMap({ ...rest, map: { ...map, letters } }).code).toBe('damaged');
});

test('a game saved before countries could be cut is played without cutting', () => {
  expect(accepted(parseSave(BATTLES, GAME)).match.setup.rules.dividing).toBeFalsy();
});

test('the ready lessons keep the ids by which stored classes know them', () => {
  expect(Object.values(PRESETS).map(lessonId)).toEqual(['7a2467ad', 'fb47f33f', '11778f5f']);
});
