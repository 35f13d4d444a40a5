import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reasonFor } from '../../src/ai/battles/coach/reasons';
import { isMove } from '../../src/ai/battles/coach/review';
import { sum } from '../../src/base/arithmetic';
import { attackersOf, canCrush, isEnemy, targetsOf } from '../../src/game/battles/attacks';
import { freeCountries, moverOf } from '../../src/game/battles/state';
import { stateOf } from '../../src/game/match/match';
import { attack, game, occupy, play, position } from '../game/games';
import { gamePlans, randomGame } from '../game/random-games';

/** What each reason's words claim, checked on the game itself: the position before the move, after it, and at the end. */
function claimsOf(before, after, end, move, { threat, marks, ours, theirs }) {
  const seat = moverOf(before);
  const armies = (countries) => sum(countries.map((country) => after.holdings[country].armies));
  const isOwn = (country) => after.holdings[country] && !isEnemy(after, country, seat);
  const inDanger = (state, country) =>
    state.sideOfSeat.some((_, other) => !state.resigned.includes(other) && canCrush(state, country, other));
  const isFeared = () =>
    isOwn(threat.target) &&
    inDanger(before, threat.target) &&
    armies(threat.attackers) > armies([threat.target]);
  const round = before.neighbours[move.country];
  const counts = (target, attackers) =>
    String(attackers) === String(attackersOf(move.type === 'attack' ? before : after, target, seat)) &&
    ours === armies(attackers) &&
    theirs === armies([target]);
  const presses = () =>
    isEnemy(after, threat.target, seat) &&
    threat.attackers.includes(move.country) &&
    counts(threat.target, threat.attackers);
  const survives = (country) => end.holdings[country].crushedBy === null;
  return {
    only: () => targetsOf(before).length === 1,
    rescue: () =>
      isFeared() &&
      threat.attackers.includes(move.target) &&
      armies(threat.attackers) - armies([move.target]) <= armies([threat.target]),
    fleeting: () =>
      isFeared() &&
      armies(attackersOf(before, move.target)) - armies([threat.target]) <= armies([move.target]),
    weaken: () => isFeared() && threat.attackers.includes(move.target),
    sure: () => counts(move.target, marks) && !marks.some((country) => inDanger(before, country)),
    stronger: () => counts(move.target, marks) && ours > theirs,
    threaten: () =>
      presses() && canCrush(after, threat.target, seat) && !canCrush(before, threat.target, seat),
    safe: () => survives(move.country),
    shield: () =>
      isOwn(marks[0]) &&
      survives(marks[0]) &&
      String(before.neighbours[marks[0]].filter((other) => !before.holdings[other])) === String(move.country),
    holds: () =>
      theirs === armies(round.filter((other) => isEnemy(after, other, seat))) &&
      theirs > 0 &&
      !inDanger(after, move.country),
    cheap: () =>
      ours === after.reserves[seat] &&
      ours > move.armies &&
      marks.length > 0 &&
      String(marks) === String(freeCountries(after)),
    second: () =>
      isOwn(marks[0]) &&
      threat.attackers.includes(marks[0]) &&
      String(threat.attackers) === String(attackersOf(after, threat.target, seat)) &&
      armies(threat.attackers) - armies(marks) > armies([threat.target]) &&
      armies(threat.attackers) - armies(marks) - move.armies <= armies([threat.target]),
    block: () =>
      isOwn(marks[0]) &&
      round.includes(marks[0]) &&
      before.reserves.some((left, other) => left > 0 && after.sideOfSeat[other] !== before.turn.side),
    press: presses,
    reach: () => marks.length > 0 && marks.every((other) => round.includes(other) && !after.holdings[other]),
  };
}

test('every reason is true of its move', () => {
  const seen = new Set();
  const property = fc.property(gamePlans, ([setup, seed]) => {
    const { states, log } = randomGame(setup, seed);
    log.forEach((move, at) => {
      if (!isMove(move)) return;
      const reason = reasonFor(states[at], move);
      expect(
        claimsOf(states[at], states[at + 1], states.at(-1), move, reason)[reason.code](),
        reason.code,
      ).toBe(true);
      seen.add(reason.code);
    });
  });
  fc.assert(property, { seed: 4, numRuns: 600 });
  expect(seen.size).toBe(15);
});

test('an attack may need a country that can fall', () => {
  const state = stateOf(position(['A5 D9', 'B4 C6 E1'], 'AB AC DE'));
  expect(reasonFor(state, attack('B', 'A'))).toMatchObject({ code: 'fleeting', threat: { target: 0 } });
});

test('the reason for a placement depends on its size', () => {
  const state = stateOf(
    play(game({ drawn: 5, borders: 'AB BC CD DE', armies: 20 }), occupy('A', 2), occupy('C', 12)),
  );
  const codes = (country, ...amounts) =>
    amounts.map((armies) => reasonFor(state, occupy(country, armies)).code);
  expect(codes('D', 13, 12, 11)).toEqual(['threaten', 'holds', 'press']);
  expect(codes('E', 8, 7, 1)).toEqual(['safe', 'reach', 'cheap']);
});
