import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { targetsOf } from '../../src/game/battles/attacks';
import { verdictOf } from '../../src/game/battles/count';
import { battles } from '../../src/game/battles/rules';
import { moverOf } from '../../src/game/battles/state';
import { replay, stateOf } from '../../src/game/match/match';
import { gamePlans, randomGame } from './random-games';
import { ReferenceGame } from './reference-game';

// Making these throws if a game does not end, a mover has no legal move, or the rules change a state in place.
const games = fc.sample(gamePlans, { seed: 1, numRuns: 300 }).map((plan) => randomGame(...plan));

test('the games cover every table size, house rule, kind of move and way to win', () => {
  const seen = (values) => new Set(games.flatMap(values)).size;
  expect(seen(({ setup }) => setup.table.seats.length)).toBe(7);
  for (const rule of ['ending', 'firstAttack', 'alliesCombine', 'teamArmies', 'seaLanes']) {
    expect(seen(({ setup }) => setup.rules[rule])).toBe(2);
  }
  expect(seen(({ setup }) => setup.rules.tieBreak)).toBe(3);
  expect(seen(({ setup }) => typeof setup.rules.armies)).toBe(2);
  expect(seen(({ log }) => log.map(({ type }) => type))).toBe(8);
  expect(seen((match) => verdictOf(stateOf(match)).by)).toBe(5);
});

test('an independent reading of the rules agrees with every state and every result', () => {
  for (const [number, match] of games.entries()) {
    const reference = new ReferenceGame(match.setup);
    for (const [move, state] of match.states.entries()) {
      const [over, fighting] = [state.phase === 'count', state.phase === 'fight'];
      // This runs thousands of times, and Node's comparison is much the quicker.
      deepStrictEqual(
        [number, move, state.phase, state.holdings, state.reserves, over || moverOf(state)],
        [number, move, reference.phase, reference.held, reference.reserves, over || reference.mover],
      );
      if (fighting) deepStrictEqual(targetsOf(state), reference.targets(reference.mover));
      if (!over) reference.follow(match.log[move]);
    }
    const end = stateOf(match);
    const links = end.neighbours.flatMap((others, a) => others.map((b) => `${a}-${b}`));
    deepStrictEqual(links.sort(), [...reference.links].sort());
    expect(verdictOf(end).winner, `game ${number}`).toBe(reference.winner());
  }
});

test('whoever is to move is still playing and has something to do', () => {
  const stuck = games
    .flatMap((match) => match.states.slice(0, -1))
    .filter((state) => {
      const seat = moverOf(state);
      if (state.resigned.includes(seat)) return true;
      if (state.phase === 'draw') return state.holdings.length >= state.agreed;
      if (state.phase === 'occupy') return state.reserves[seat] < 1 || !state.holdings.includes(null);
      return targetsOf(state).length === 0;
    });
  expect(stuck).toEqual([]);
});

test('a copy of the log replays to the same state', () => {
  for (const match of games) {
    const { setup, log } = JSON.parse(JSON.stringify({ setup: match.setup, log: match.log }));
    const replayed = replay(battles, setup, log);
    deepStrictEqual(replayed.ok && stateOf(replayed.value), stateOf(match));
  }
});
