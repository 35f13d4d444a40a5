import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { graphOf, partsIn } from '../../../src/geometry/graph';
import { countryFrom } from '../../../src/geometry/label';
import { EMPTY_MAP, letterIn } from '../../../src/geometry/map';
import { makeKeptMap, parseKeptMap } from '../../../src/storage/kept-map';
import * as editor from '../../../src/ui/battles/editor/editing';
import { relettered } from '../../../src/ui/battles/editor/tidy-map';
import { blob, through } from '../../browser/hands';

const { draw, name, nextToName, putDown, redo, startEditing, takeUp, touch, undo } = editor;

// prettier-ignore
const ring = (x, y, size) => [[x, y], [x + size, y], [x + size, y + size], [x, y + size], [x, y]];
const square = (x, y = 100, size = 100) => countryFrom([[ring(x, y, size)]]);

/** A, B and C in a row, and the island D beyond them. */
// prettier-ignore
const ROW = { countries: [100, 200, 300, 500].map((x) => square(x)), borders: [[0, 1], [1, 2]], seaLanes: [[2, 3]] };

const taps = (editing, ...countries) => countries.reduce(touch, editing);
const holding = (tool, map = ROW) => takeUp(startEditing(map), tool);
const lettersOf = ({ map }) => map.countries.map((_, country) => letterIn(map, country)).join('');
const partsOf = ({ countries, borders, seaLanes }) =>
  partsIn(graphOf(countries.length, [...borders, ...seaLanes]));

describe('drawing', () => {
  test('makes a country, divides it, and joins an island by a lane', () => {
    const strokes = [blob(600, 500, 300), through([500, 150], [500, 850]), blob(1300, 500, 100)];
    const { map } = strokes.reduce((editing, stroke) => draw(editing, stroke, 1), startEditing(EMPTY_MAP));
    expect([map.borders, map.seaLanes]).toEqual([[[0, 1]], [[0, 2]]]);
  });

  test('carries on an unfinished line, which undo takes back first', () => {
    const loop = blob(600, 500, 300);
    const begun = draw(startEditing(EMPTY_MAP), loop.slice(0, 10), 1);
    expect([begun.lines.length, undo(begun).lines.length]).toEqual([1, 0]);
    const closed = draw(begun, loop.slice(9), 1);
    expect([closed.lines, lettersOf(closed)]).toEqual([[], 'A']);
  });
});

describe('tools', () => {
  test('one that is taken up with nothing chosen stays in hand', () => {
    const editing = taps(holding('rubOut'), 3, 0);
    expect([lettersOf(editing), editing.tool]).toEqual(['BC', 'rubOut']);
    expect(putDown(editing).tool).toBe('draw');
  });

  test('one that is taken up for a chosen country is put down after it', () => {
    const editing = taps(takeUp(taps(startEditing(ROW), 0), 'merge'), 1);
    expect([lettersOf(editing), editing.tool]).toEqual(['ACD', 'draw']);
  });

  test('only neighbours merge, and only others get a lane', () => {
    expect(taps(holding('merge'), 0, 2)).toMatchObject({ past: [], news: { code: 'not-neighbours' } });
    expect(taps(holding('lane'), 0, 1)).toMatchObject({ past: [], news: { code: 'already-neighbours' } });
  });

  test('a speck inside a country leaves land, and not its name', () => {
    const host = countryFrom([[ring(100, 100, 400), ring(200, 200, 30).reverse()]]);
    const speck = { ...square(200, 200, 30), name: 'Speck' };
    const { map } = taps(holding('rubOut', { countries: [speck, host], borders: [[0, 1]], seaLanes: [] }), 0);
    expect(map.countries.map(({ polygons, name }) => [polygons.flat().length, name])).toEqual([
      [1, undefined],
    ]);
  });

  test('naming goes through the countries that have no name, and each name is one step', () => {
    let editing = takeUp(name(startEditing(ROW), 1, 'Bee'), 'name');
    const visited = [];
    while (editing.chosen !== null) {
      visited.push(editing.chosen);
      for (const text of ['N', 'No', 'No ']) editing = name(editing, editing.chosen, text);
      editing = nextToName(editing);
    }
    expect(visited).toEqual([0, 2, 3]);
    expect(undo(editing).map.countries.map(({ name }) => name)).toEqual(['No', 'Bee', 'No', undefined]);
  });

  test('a chosen country is named as it is typed, and then the tool is put down', () => {
    let editing = takeUp(taps(startEditing(ROW), 2), 'name');
    for (const text of ['S', 'Se', 'Sea']) editing = name(editing, editing.chosen, text);
    expect([editing.tool, editing.map.countries[2].name, editing.past]).toEqual(['name', 'Sea', [ROW]]);
    expect(nextToName(editing)).toMatchObject({ tool: 'draw', chosen: null, map: editing.map });
  });
});

describe('the map stays in one piece', () => {
  test('rubbing out a bridge lays the shortest lane, in the same step', () => {
    const editing = taps(holding('rubOut'), 1);
    expect(editing.news.lanes).toEqual([[0, 1]]);
    expect(undo(editing).map).toBe(ROW);
  });

  test('a lane that is needed stays, or gives way to a shorter one', () => {
    expect(taps(holding('lane'), 2, 3)).toMatchObject({ map: ROW, news: { code: 'only-lane' } });
    const moved = taps(holding('lane'), 0, 3, 3, 2);
    expect(moved.map.seaLanes).toEqual([[0, 3]]);
    expect(taps(moved, 0, 3).map.seaLanes).toEqual([[2, 3]]);
  });

  test('one that comes in parts is joined at once', () => {
    expect(startEditing({ ...ROW, seaLanes: [] })).toMatchObject({ map: ROW, news: { lanes: [[2, 3]] } });
  });

  test('whatever is tapped; and it can be stored, undone and redone', () => {
    const start = randomMap(9, 3);
    const steps = fc.array(fc.tuple(fc.constantFrom('merge', 'rubOut', 'lane'), fc.nat(), fc.nat()), {
      maxLength: 7,
    });
    const property = fc.property(steps, (list) => {
      let editing = startEditing(start);
      for (const [tool, ...targets] of list) {
        editing = takeUp(putDown(editing), tool);
        for (const target of targets.slice(0, tool === 'rubOut' ? 1 : 2))
          editing = touch(editing, target % editing.map.countries.length);
        expect(partsOf(editing.map)).toBe(1);
        expect(parseKeptMap(makeKeptMap({ title: '', map: relettered(editing.map) })).ok).toBe(true);
      }
      const undone = editing.past.reduce(undo, editing);
      expect(undone.map).toBe(start);
      expect(editing.past.reduce(redo, undone).map).toBe(editing.map);
    });
    fc.assert(property, { numRuns: 40 });
  });
});

test('the gaps in the letters close, and their order stays', () => {
  const [a, b, c, d] = ROW.countries;
  // prettier-ignore
  expect(relettered({ ...ROW, letters: [2, 5, 7, 0] })).toEqual({
    countries: [d, a, b, c], borders: [[1, 2], [2, 3]], seaLanes: [[0, 3]],
  });
});
