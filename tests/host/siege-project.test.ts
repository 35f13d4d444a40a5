import { describe, expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { replay } from '../../src/game/match/match';
import { ONLOOKER } from '../../src/game/match/table';
import { siege } from '../../src/game/siege/rules';
import { DECKS } from '../../src/game/siege/state';
import { SIEGE } from '../../src/host/siege/definition';
import { castleOf, MISS, setupOf, shot } from '../game/siege/positions';
import { mixedSetup, randomGame } from '../game/siege/random-games';

const BUILD = { type: 'build', castle: castleOf('wall') };
const viewOf = (seat, log, options) =>
  SIEGE.project(accepted(replay(siege, setupOf(options), [BUILD, BUILD, ...log])), seat);

describe('the opening', () => {
  const openingOf = (seat, log) => viewOf(seat, log, { vikings: true }).opening;

  test('goes back to before the first step of the vikings', () => {
    expect(openingOf(ONLOOKER, [])).toMatchObject([{ moves: 1, round: 0, steps: { 40: 5 } }]);
  });

  test('is kept for each side until it has acted', () => {
    const moves = (seat, log) => openingOf(seat, log)?.map((view) => view.moves);
    expect([ONLOOKER, 0, 1].map((seat) => moves(seat, [MISS]))).toEqual([undefined, undefined, [1, 2]]);
    expect(moves(1, [MISS, MISS])).toBeUndefined();
  });

  test('shows no hand but the seat’s own', () => {
    const { hand, opening } = viewOf(1, [MISS], { vikings: true });
    expect(opening.map((view) => view.hand)).toEqual([hand, hand]);
    expect(openingOf(ONLOOKER, [])[0].hand).toEqual([]);
  });
});

test('in a team, the last shot is the player’s own', () => {
  const shots = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6].map((power) => shot([], { power }));
  const powers = shots.map(
    (_, count) => viewOf(ONLOOKER, shots.slice(0, count), { sides: [0, 1, 0] }).ranging?.shot.power,
  );
  expect(powers).toEqual([undefined, undefined, undefined, 0.2, 0.1, 0.4]);
});

describe('in whole games', () => {
  const moves = Array.from({ length: 12 }, (_, seed) => randomGame(mixedSetup(seed))).flatMap(
    ({ setup, log, states }) =>
      log.map((action, index) => {
        const seen = (moves, seat) =>
          SIEGE.project({ setup, log: log.slice(0, moves), states: states.slice(0, moves + 1) }, seat);
        return { action, index, seen, before: states[index], after: states[index + 1] };
      }),
  );

  test('both sides learn which card was stolen, and no onlooker does', () => {
    const thefts = moves.filter(({ after }) => after.events.some(({ type }) => type === 'stole'));
    expect(thefts.length).toBeGreaterThan(3);
    for (const { index, seen, before, after } of thefts) {
      const [had, has] = [before, after].map(({ camps, turn }) => camps[1 - turn.side].hand);
      for (const [seat] of after.sides) {
        const { card, moves } = seen(index + 1, seat).stolen;
        expect([[...has, card].sort(), moves]).toEqual([[...had].sort(), index + 1]);
      }
      expect(seen(index + 1, ONLOOKER).stolen).toBeUndefined();
    }
  });

  test('a drawn card is not expected again until its deck is shuffled', () => {
    const draws = moves.filter(({ action }) => action.type === 'draw');
    expect(draws.length).toBeGreaterThan(12);
    for (const { action, index, seen, after } of draws) {
      const deck = DECKS[action.deck];
      const [was, now] = [index, index + 1].map((moves) =>
        seen(moves, ONLOOKER).undrawn.filter((card) => deck.includes(card)),
      );
      const left = deck.filter((card) => was.includes(card) && card !== after.played.at(-1));
      expect(left).toHaveLength(was.length - 1);
      expect(now).toEqual(left.length > 0 ? left : deck);
    }
  });
});
