import { describe, expect, test } from 'vitest';
import { verdictOf } from '../../src/game/battles/count';
import { battles } from '../../src/game/battles/rules';
import { mapOf, rematchSetup } from '../../src/game/battles/setup';
import { redo, replay, startMatch, stateOf } from '../../src/game/match/match';
import { BATTLES } from '../../src/host/battles/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import {
  attack,
  BLUE_WINS,
  COUNT_NOW,
  draw,
  drawings,
  game,
  lane,
  MORE,
  mover,
  movers,
  occupy,
  phase,
  play,
  position,
  RED_WINS,
  refusal,
  resign,
  STOP,
  undo,
  workedExample,
} from './games';

const verdict = (match) => verdictOf(stateOf(match));

describe('undo and redo', () => {
  const start = game({ countries: 2 });
  const moves = [...drawings(2), occupy('A', 9), occupy('B', 1), attack('B', 'A')];
  const end = play(start, ...moves);

  test('walk back through every phase to the empty sheet, and forward again', () => {
    let match = end;
    for (const [at, expected] of ['fight', 'occupy', 'occupy', 'draw', 'draw'].entries()) {
      match = undo(match);
      expect(phase(match)).toBe(expected);
      expect(stateOf(match)).toEqual(stateOf(play(start, ...moves.slice(0, 4 - at))));
    }
    expect(mapOf(match).countries).toEqual([]);
    expect(moves.reduce((before) => redo(battles, before), match)).toEqual(end);
  });

  test('do nothing at either end of the log', () => {
    expect(undo(start)).toEqual(start);
    expect(redo(battles, end)).toEqual(end);
  });

  test('a new move discards what could have been redone', () => {
    expect(play(undo(undo(end)), occupy('B', 2)).undone).toEqual([]);
  });

  test.each([resign(0), COUNT_NOW])('$type can be taken back', (action) => {
    expect(stateOf(undo(play(workedExample(), action)))).toEqual(stateOf(workedExample()));
  });

  test('a replay names the first move that is not legal', () => {
    expect(replay(battles, start.setup, [draw(), draw()])).toEqual({ ok: false, code: 'detached', move: 1 });
  });
});

describe('resigning', () => {
  test.each([
    ['drawing', game()],
    ['placing', game({ drawn: 2 })],
    ['fighting', play(workedExample(), RED_WINS[0])],
  ])('while %s hands the game to the only other side', (_, match) => {
    const end = play(match, resign(0));
    expect([phase(end), verdict(end)]).toEqual(['count', { winner: 1, leaders: [1], by: 'resignation' }]);
  });

  test('takes a player out of the turns and empties their reserve', () => {
    const match = play(game({ sides: [0, 1, 0] }), resign(0), ...drawings(4));
    expect(movers(match).slice(1)).toEqual([2, 1, 2, 1]);
    expect(stateOf(match).reserves).toEqual([0, 200, 100]);
  });

  test('out of turn leaves the turn where it is', () => {
    expect(mover(play(game({ sides: [0, 1, 2] }), draw(), resign(0)))).toBe(1);
  });

  test('leaves countries that team-mates can still use and count', () => {
    const match = position(['A9', 'B5 D1', 'C1'], 'AB', { sides: [0, 1, 0] });
    expect(verdict(play(match, resign(0), attack('B', 'A'))).winner).toBe(0);
  });

  test('leaves countries that can be crushed, but cannot win', () => {
    const end = play(position(['A1 D1 E1 F1', 'B5 G1', 'C1'], 'AB'), resign(0), attack('A', 'B'));
    expect(verdict(end)).toEqual({ winner: 1, leaders: [1], by: 'countries' });
  });

  test('is refused a second time, and for an empty seat', () => {
    const match = play(game({ sides: [0, 1, 2] }), resign(1));
    expect(refusal(match, resign(1))).toBe('no-such-player');
    expect(refusal(match, resign(3))).toBe('no-such-player');
  });
});

describe('counting now', () => {
  test.each([
    ['drawing', play(game(), draw()), null],
    ['placing', play(game({ drawn: 3 }), occupy('A', 1)), 0],
    ['fighting', play(workedExample(), RED_WINS[0]), 0],
  ])('while %s scores the sheet as it is', (_, match, winner) => {
    const end = play(match, COUNT_NOW);
    expect([phase(end), verdict(end).winner]).toEqual(['count', winner]);
  });

  test('closes the game to every move', () => {
    const end = play(workedExample(), COUNT_NOW);
    for (const action of [RED_WINS[0], draw('A'), STOP, MORE, resign(0), COUNT_NOW]) {
      expect(refusal(end, action)).toBe('wrong-phase');
    }
  });
});

describe('a rematch', () => {
  const rematch = (match, sheet: 'same-map' | 'new-map' = 'same-map') =>
    startMatch(battles, rematchSetup(match, sheet));

  test('on the same map keeps the borders, lanes and rules, and starts with the armies', () => {
    const drawn = play(game({ seaLanes: true, armies: 10 }), ...drawings(3), lane('BC'), STOP);
    const next = rematch(play(drawn, occupy('A', 4), COUNT_NOW));
    expect(mapOf(next)).toEqual(mapOf(drawn));
    expect(stateOf(next)).toMatchObject({
      phase: 'occupy',
      neighbours: stateOf(drawn).neighbours,
      holdings: [null, null, null],
      reserves: [10, 10],
    });
  });

  test('on a new map starts with an empty sheet', () => {
    const next = rematch(play(workedExample(), ...RED_WINS), 'new-map');
    expect([phase(next), mover(next), mapOf(next).countries]).toEqual(['draw', 1, []]);
  });

  test('on a new map asks for as many countries as were agreed, however often the small map was replayed', () => {
    let match = play(game(), ...drawings(3), STOP);
    for (let rematches = 0; rematches < 3; rematches++) {
      match = play(match, COUNT_NOW);
      expect(stateOf(rematch(match, 'new-map'))).toMatchObject({ phase: 'draw', agreed: 20 });
      match = parseSave(BATTLES, makeSave(BATTLES, { title: '', match: rematch(match) })).value.match;
      expect(stateOf(match)).toMatchObject({ phase: 'occupy', agreed: 3 });
    }
  });

  test('starts with drawing if the last game drew nothing', () => {
    expect(stateOf(rematch(play(game(), COUNT_NOW)))).toMatchObject({ phase: 'draw', agreed: 20 });
  });

  test('passes the first turn round the sides', () => {
    let match = game({ sides: [0, 0, 1, 2] });
    const openers = [1, 2, 3].map(() => mover((match = rematch(play(match, COUNT_NOW)))));
    expect(openers).toEqual([2, 3, 0]);
  });

  test('adds each result to the running score', () => {
    const second = rematch(play(workedExample(), ...BLUE_WINS));
    expect(second.setup.table.series).toEqual({ wins: [0, 1], draws: 0 });
    const fourth = rematch(play(rematch(play(second, COUNT_NOW)), resign(0)));
    expect(fourth.setup.table.series).toEqual({ wins: [0, 2], draws: 1 });
  });
});
