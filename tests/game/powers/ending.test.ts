import { describe, expect, test } from 'vitest';
import { measure } from '../../../src/game/powers/holdings';
import { GOAL_KINDS } from '../../../src/game/powers/nations';
import { powers } from '../../../src/game/powers/rules';
import { nextGame } from '../../../src/game/powers/scoring';
import {
  army,
  at,
  attack,
  bare,
  deal,
  EDITION,
  eventOf,
  finishTurn,
  groundOf,
  home,
  MET,
  play,
  pointsIn,
  refusal,
  setupOf,
  take,
  turnOf,
  UNMET,
} from './positions';

/** A position in which each seat meets so many of its goals. */
function meeting(...counts) {
  const state = bare(counts.length);
  counts.forEach(
    (count, seat) => (state.players[seat].goals = [0, 1, 2].map((goal) => (goal < count ? MET : UNMET))),
  );
  return state;
}
const ended = (state) => at(state, 'neutral');

describe('goals', () => {
  test('end the game when all three are met, and not with two', () => {
    expect(ended(meeting(2, 3, 0))).toMatchObject({ stage: 'over', winners: [1] });
    expect(ended(meeting(2, 2))).toMatchObject({ turn: 2, winners: [] });
  });

  test('met by two players in one turn share the win', () =>
    expect(ended(meeting(3, 1, 3)).winners).toEqual([0, 2]));

  test('count only at the end of the turn', () => {
    const state = meeting(0, 3);
    state.players[1].goals[0] = { kind: 'regions', least: 3 };
    home(state, 0).units = army(state, groundOf(home(state, 1)) + 1);
    expect(finishTurn(at(structuredClone(state), 'attack')).winners).toEqual([1]);
    expect(attack(state)).toMatchObject({ turn: 2, winners: [] });
  });

  test('decide after 30 turns for whoever has met the most', () => {
    expect(ended({ ...meeting(1, 2, 0), turn: 29 })).toMatchObject({ turn: 30, winners: [] });
    expect(ended({ ...meeting(1, 2, 0), turn: 30 })).toMatchObject({ stage: 'over', winners: [1] });
    expect(ended({ ...meeting(1, 0, 1), turn: 30 }).winners).toEqual([0, 2]);
  });

  test('are secret until the end, after which nothing can be played', () => {
    const state = meeting(3, 0);
    expect(powers.viewFor(state, 1).players.map(({ goals }) => goals)).toEqual([null, [UNMET, UNMET, UNMET]]);
    expect(powers.viewFor(ended(state), 1).players[0].goals).toEqual([MET, MET, MET]);
    expect(refusal(state, { type: 'pass' })).toBe('wrong-stage');
  });

  test('of every kind measure what they name', () => {
    const state = bare();
    const [player] = state.players;
    const [a, b, c] = player.regions;
    Object.assign(a, { units: army(state, 7), counters: 2, moneyCards: [take(state, 'money')] });
    Object.assign(b, { units: army(state, 4), counters: 3, buildings: [take(state, 'building')] });
    player.deeds = { conquests: 1, defences: 2, actions: 4 };
    expect(Object.fromEntries(GOAL_KINDS.map((kind) => [kind, measure(player, kind)]))).toEqual({
      ...player.deeds,
      regions: 3,
      money: 5 + pointsIn(a.moneyCards, 'amount'),
      income: [a, b, c].reduce((total, { id }) => total + EDITION.regions.get(id).income, 0),
      units: a.units.length + b.units.length,
      attack: 11,
      buildings: 1,
      fortress: Math.max(
        ...[a, b, c].map((each) => groundOf(each) + pointsIn([...each.units, ...each.buildings], 'defence')),
      ),
    });
  });
});

describe('a player who loses their last region', () => {
  function overrun(count, unchosen) {
    const state = bare(count);
    state.players[1].regions.length = 1;
    state.players[1].unchosen.length = unchosen;
    deal(state, 1, 'money');
    home(state, 0).units = army(state, groundOf(home(state, 1)) + 1);
    return [attack(state), state.players[1]];
  }

  test('takes one of their unchosen regions at the start of the next turn', () => {
    const [
      next,
      {
        unchosen,
        regions: [lost],
      },
    ] = overrun(2, 2);
    expect(turnOf(next)).toEqual([2, 'refuge', 1]);
    for (const regions of [unchosen, [lost.id], []])
      expect(refusal(next, { type: 'regions', regions })).toBe('bad-regions');
    const back = play(next, { type: 'regions', regions: [unchosen[1]] });
    expect(back.players[1]).toMatchObject({ regions: [{ id: unchosen[1] }], unchosen: [unchosen[0]] });
    expect(turnOf(back)).toEqual([2, 'income', 0]);
  });

  test('is not asked when only one is left', () => {
    const [next, { unchosen }] = overrun(2, 1);
    expect(next.players[1]).toMatchObject({ regions: [{ id: unchosen[0] }], unchosen: [] });
    expect([turnOf(next), eventOf(next, 'regions').regions]).toEqual([[2, 'income', 0], unchosen]);
  });

  test('is out if there is none, and discards their hand', () => {
    const [next, { hand }] = overrun(3, 0);
    expect([next.players[1].isOut, next.players[1].hand, next.discards]).toEqual([true, [], hand]);
    expect(turnOf(play(next, { type: 'income' }))).toEqual([2, 'income', 2]);
  });

  test('leaves the win to the last player', () =>
    expect(overrun(2, 0)[0]).toMatchObject({ stage: 'over', winners: [0] }));
});

test('a match adds up a point for each goal met: 3, 2, 1, 1, 0 and 1, 3, 1, 1, 2 stand at 4, 5, 2, 2, 2', () => {
  const after = (setup, ...met) =>
    nextGame({ setup, log: [], undone: [], states: [ended(meeting(...met))] }, 7);
  const second = after(setupOf(5), 3, 2, 1, 1, 0);
  expect(second).toMatchObject({ points: [3, 2, 1, 1, 0], seed: 7, table: { firstSide: 1 } });
  expect(after(second, 1, 3, 1, 1, 2).points).toEqual([4, 5, 2, 2, 2]);
});
