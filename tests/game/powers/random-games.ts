import fc from 'fast-check';
import { accepted } from '../../../src/base/outcome';
import { pick, seededRandom } from '../../../src/base/random';
import { playMove, startMatch, stateOf } from '../../../src/game/match/match';
import { choicesOf } from '../../../src/game/powers/choices';
import { powers } from '../../../src/game/powers/rules';
import { ATTACKER_LOSSES } from '../../../src/game/powers/state';
import { EDITION, setupOf } from './positions';

export const setups = fc
  .record({
    nations: fc.shuffledSubarray([...EDITION.nations.keys()], { minLength: 2, maxLength: 5 }),
    difficulty: fc.constantFrom(1, 2, 3),
    attackerLoses: fc.constantFrom(...ATTACKER_LOSSES),
    defenderLosesBuilding: fc.boolean(),
    seed: fc.integer(),
    first: fc.nat(),
  })
  .map(({ nations, difficulty, seed, first, ...rules }) => {
    const setup = setupOf(nations.length, { nations, difficulty, seed, rules });
    return { ...setup, table: { ...setup.table, firstSide: first % nations.length } };
  });

export const sampleGames = (seed, numRuns) =>
  fc.sample(setups, { seed, numRuns }).map((setup) => randomGame(setup));

export const choicesIn = (state) => choicesOf(powers.viewFor(state, state.mover));

/** Thirty turns in which five players each make every move that a turn allows come to fewer. */
const MOST_MOVES = 2_000;

/** Plays at random to the end. */
export function randomGame(setup) {
  const random = seededRandom(setup.seed);
  let match = startMatch(powers, setup);
  while (stateOf(match).stage !== 'over') {
    if (match.log.length === MOST_MOVES) throw new Error('The game does not end');
    match = accepted(playMove(powers, match, pick(random, choicesIn(stateOf(match)))));
  }
  return match;
}
