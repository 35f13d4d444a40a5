import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { battles } from '../../src/game/battles/rules';
import { mapOf, rematchSetup } from '../../src/game/battles/setup';
import { playMove, stateOf } from '../../src/game/match/match';
import { graphOf, partsIn } from '../../src/geometry/graph';
import { isRealMap, letterIn } from '../../src/geometry/map';
import { BATTLES } from '../../src/host/battles/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import {
  COUNT_NOW,
  cut,
  draw,
  game,
  merge,
  MORE,
  mover,
  naming,
  occupy,
  phase,
  play,
  refusal,
  rubOut,
  square,
} from './games';

// Actions name a country by its place in the list, which is its letter until one is rubbed out.
const chain = (options = {}) => play(game(options), draw(), draw('A'), draw('B'), draw('C'));
const letters = (map) => map.countries.map((_, country) => letterIn(map, country)).join('');
const spelt = (match, pairs = 'borders') => {
  const map = mapOf(match);
  const words = map[pairs].map((pair) =>
    pair
      .map((end) => letterIn(map, end))
      .sort()
      .join(''),
  );
  return words.sort().join(' ');
};

describe('cutting a country', () => {
  test('takes a turn, and shares out its borders', () => {
    const match = play(chain(), cut('B', 'C', 'A'));
    expect(spelt(match)).toBe('AB BE CD CE');
    expect(mover(match)).toBe(1);
  });

  test('needs the house rule, which a game saved without it does not have', () => {
    expect(refusal(chain({ dividing: false }), cut('D', '', 'C'))).toBe('no-dividing');
    expect(refusal(chain({ dividing: undefined }), cut('D', '', 'C'))).toBe('no-dividing');
  });

  test('cannot lose a border that holds the map together', () => {
    expect(refusal(chain(), cut('B', 'C', ''))).toBe('detached');
  });
});

test('an island needs its lane, and the house rule', () => {
  const island = { ...draw(), lanes: [3] };
  expect(refusal(chain(), island)).toBe('no-lanes');
  expect(refusal(chain({ seaLanes: true }), draw())).toBe('detached');
  expect(spelt(play(chain({ seaLanes: true }), island), 'seaLanes')).toBe('DE');
});

describe('a correction', () => {
  test.each([rubOut('A'), merge('B', 'C'), naming('B', 'Mordor')])('$type costs no turn', (action) => {
    expect(mover(play(chain(), draw('D'), action))).toBe(1);
  });

  test.each([rubOut('A'), merge('B', 'C'), naming('B', 'Mordor')])(
    '$type ends with the first army',
    (action) => {
      const finished = chain({ countries: 4 });
      expect(phase(play(finished, action))).toBe('occupy');
      expect(refusal(play(finished, occupy('D', 1)), action)).toBe('wrong-phase');
    },
  );

  test('leaves the others their letters, and the freed ones are used next', () => {
    const match = play(chain(), merge('D', 'C'), rubOut('A'));
    expect(letters(mapOf(match))).toBe('BD');
    expect(spelt(match)).toBe('BD');
    expect(letters(mapOf(play(match, draw('A'), draw('A'), draw('A'))))).toBe('BDACE');
    expect(letters(rematchSetup(play(match, COUNT_NOW), 'same-map').map)).toBe('BD');
  });

  test('keeps the map in one piece', () => {
    expect(refusal(chain(), rubOut('B'))).toBe('splits-map');
    expect(refusal(chain(), merge('A', 'C'))).toBe('not-neighbours');
    expect(refusal(chain(), merge('A', 'A'))).toBe('not-neighbours');
  });

  test('is allowed on a map that was in pieces from the start, unless it makes more', () => {
    const islands = game({ drawn: 5, borders: 'AB BC DE' });
    expect(refusal(islands, rubOut('A'))).toBeNull();
    expect(refusal(islands, rubOut('B'))).toBe('splits-map');
  });

  test('may empty the sheet only while it is being drawn', () => {
    expect(mapOf(play(game(), draw(), rubOut('A'))).countries).toEqual([]);
    expect(refusal(game({ drawn: 1 }), rubOut('A'))).toBe('empty-sheet');
  });

  test('of a finished map lets "draw more" make up the agreed number', () => {
    const match = play(chain({ countries: 4 }), rubOut('D'), MORE);
    expect(phase(match)).toBe('draw');
    expect(phase(play(match, draw('A')))).toBe('occupy');
  });

  test('that names a country does not make a drawn map a real one, and an empty name takes it away', () => {
    const named = play(chain(), naming('B', 'Mordor'));
    expect(mapOf(named).countries[1].name).toBe('Mordor');
    expect(isRealMap(mapOf(named))).toBe(false);
    expect(mapOf(play(named, naming('B', ''))).countries[1]).toEqual(square());
  });
});

test('whatever is done to a map, the rules and the picture agree, it holds together, and it can be saved', () => {
  const country = fc.nat(5);
  const some = fc.array(country, { maxLength: 3 });
  const type = (name) => ({ type: fc.constant(name) });
  const shape = fc.constant(square());
  const joins = { neighbours: some, lanes: fc.array(country, { maxLength: 1 }) };
  const action = fc.oneof(
    { weight: 3, arbitrary: fc.record({ ...type('draw'), country: shape, ...joins }) },
    {
      weight: 6,
      arbitrary: fc.record({
        ...type('draw'),
        country: shape,
        ...joins,
        cut: fc.record({ from: country, rest: shape, ...joins }),
      }),
    },
    fc.constant(draw()),
    fc.record({ ...type('merge'), kept: country, gone: country, country: shape, neighbours: some }),
    fc.record({ ...type('rub-out'), country }),
    fc.record({ ...type('name'), country, name: fc.string() }),
    fc.record({ ...type('lane'), between: fc.tuple(country, country) }),
  );
  const played = new Map();
  const property = fc.property(fc.array(action, { minLength: 60, maxLength: 100 }), (actions) => {
    let match = chain({ seaLanes: true });
    for (const next of actions) {
      const outcome = playMove(battles, match, next);
      if (!outcome.ok) continue;
      match = outcome.value;
      const kind = next.cut ? 'cut' : next.type;
      played.set(kind, (played.get(kind) ?? 0) + 1);
      const map = mapOf(match);
      const { neighbours } = stateOf(match);
      expect(graphOf(map.countries.length, [...map.borders, ...map.seaLanes])).toEqual(neighbours);
      expect(partsIn(neighbours)).toBeLessThan(2);
      expect(new Set(map.countries.map((_, at) => letterIn(map, at))).size).toBe(neighbours.length);
    }
    const saved = JSON.parse(JSON.stringify(makeSave(BATTLES, { title: '', match })));
    expect(mapOf(parseSave(BATTLES, saved).value.match)).toEqual(mapOf(match));
  });
  fc.assert(property, { seed: 15, numRuns: 100 });
  expect(played.size).toBe(6);
  expect(Math.min(...played.values())).toBeGreaterThan(50);
});
