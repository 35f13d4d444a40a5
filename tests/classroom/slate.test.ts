import { describe, expect, test } from 'vitest';
import { carried, mistakesAt, PATIENCE, withAnswer, withTold } from '../../src/classroom/slate';
import { sumsBySeat } from '../../src/classroom/sums';
import { classicSetup } from '../../src/game/battles/setup';
import { makeSlates, parseSlates, slateOf, withSlate } from '../../src/storage/slates';
import kept from '../storage/fixtures/slates-1.json';

/** Two seats that take turns. */
function table() {
  let slate = [];
  const history = [];
  const question = (sum) => ({ seat: history.length % 2, turn: history.length, sum });
  const answer = (sum, isCorrect) => (slate = withAnswer(slate, question(sum), isCorrect));
  const send = () => {
    const sent = carried(slate, history, history.length % 2);
    ({ slate } = sent);
    return sent.sums;
  };
  return {
    history,
    send,
    wrong: (sum, times = 1) => Array.from({ length: times }, () => answer(sum, false)),
    told: (sum) => (slate = withTold(slate, question(sum))),
    right: (sum) => answer(sum, true),
    move(sum) {
      answer(sum, true);
      history.push({ seat: history.length % 2, action: { type: 'occupy', sums: send() } });
    },
    mistakes: (sum) => mistakesAt(slate, question(sum)),
    scores: () => sumsBySeat({ setup: classicSetup(), history }).map(([asked, right]) => `${right}/${asked}`),
  };
}

test('a comparison that a hint gave away is not right, and is no mistake if it is never answered', () => {
  const { told, right, move, scores } = table();
  told('7 ? 5');
  move('7 ? 5');
  told('4 ? 2');
  move('6 ? 1');
  expect(scores()).toEqual(['0/1', '1/1']);
  right('3 ? 2');
  told('3 ? 2');
  move('3 ? 2');
  expect(scores()).toEqual(['1/2', '1/1']);
});

describe('a wrong first try stays wrong', () => {
  test('when the sum is opened again, where the help goes on from where it was', () => {
    const { wrong, move, mistakes, scores } = table();
    wrong('10 − 3', 2);
    expect(mistakes('10 − 3')).toBe(2);
    move('10 − 3');
    expect(scores()).toEqual(['0/1', '0/0']);
  });

  test('when the pupil makes another move instead', () => {
    const { wrong, move, scores } = table();
    wrong('10 − 3');
    move('10 − 4');
    expect(scores()).toEqual(['1/2', '0/0']);
  });

  test('after an undo, whichever move follows', () => {
    const { history, wrong, move, scores } = table();
    wrong('10 − 3');
    for (const [sum, score] of [
      ['10 − 3', '0/1'],
      ['10 − 3', '0/1'],
      ['10 − 5', '1/2'],
    ]) {
      move(sum);
      expect(scores()[0]).toBe(score);
      history.pop();
    }
  });

  test('after several moves are undone, and the sum comes up in an earlier turn', () => {
    const { history, wrong, move, scores } = table();
    move('5 ? 1');
    move('6 ? 2');
    wrong('4 + 3');
    history.length = 0;
    move('3 + 4');
    expect(scores()[0]).toBe('1/3');
  });

  test('when the move does not arrive, or the clock moves instead', () => {
    const { history, wrong, send, move, scores } = table();
    wrong('10 − 3');
    send();
    history.push({ seat: 0, action: { type: 'occupy' } });
    move('10 − 1');
    move('6 − 1');
    expect(scores()).toEqual(['1/2', '1/1']);
  });
});

test('a sum that is right counts once, however often it is done in a turn', () => {
  const { right, wrong, move, scores } = table();
  right('4 + 3');
  wrong('4 + 3');
  move('4 + 3');
  expect(scores()[0]).toBe('1/1');
});

test.each([
  [PATIENCE - 1, '2/3'],
  [PATIENCE, '1/3'],
])(
  'after %i mistakes and a later turn, only an answer that was given away is still no credit',
  (times, score) => {
    const { wrong, move, scores } = table();
    wrong('4 + 3', times);
    move('5 ? 1');
    move('4 + 3');
    move('3 + 4');
    expect(scores()).toEqual([score, '1/1']);
  },
);

test('slates are read back, the latest games are kept, and damage is an empty slate', () => {
  let slates = parseSlates(kept);
  expect(makeSlates(slates)).toEqual(kept);
  expect(carried(slateOf(slates, 'abc-1-2'), [], 0).sums).toEqual([2, 1]);
  for (let game = 0; game < 50; game++) slates = withSlate(slates, String(game), [game]);
  expect([slateOf(slates, 'abc-1-2'), slateOf(slates, '45')]).toEqual([[], [45]]);
  expect(parseSlates({ ...kept, games: 7 })).toEqual({ games: [] });
});
