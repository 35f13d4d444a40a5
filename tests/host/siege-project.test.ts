import { describe, expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { replay } from '../../src/game/match/match';
import { ONLOOKER } from '../../src/game/match/table';
import { siege } from '../../src/game/siege/rules';
import { SIEGE } from '../../src/host/siege/definition';
import { castleOf, MISS, setupOf, shot } from '../game/siege/positions';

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
