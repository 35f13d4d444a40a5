import { below, pick, seededRandom, shuffled } from '../../../src/base/random';
import { playMove, startMatch, stateOf } from '../../../src/game/match/match';
import { placementsOf } from '../../../src/game/siege/building';
import { CASTLES } from '../../../src/game/siege/castles';
import { movablePieces } from '../../../src/game/siege/movable';
import { isOnTable } from '../../../src/game/siege/pieces';
import { siege } from '../../../src/game/siege/rules';
import { DECKS } from '../../../src/game/siege/state';
import { FIGURES, setupOf, shot, thrownOff, tilted } from './positions';

const CARDS = Object.values(DECKS).flat();

function knocked(state, random, most) {
  const ids = state.pieces.filter(isOnTable).map(({ id }) => id);
  const hit = shuffled(random, ids).slice(0, below(random, most + 1));
  return hit.flatMap((id) => (random() < 0.5 ? thrownOff([id]) : tilted(state, [id])));
}

const ANSWERS = {
  exchange: () =>
    FIGURES.flat().flatMap((mine) => FIGURES.flat().map((theirs) => ({ type: 'swap', mine, theirs }))),
  'lava-flow': () => [...Array(14).keys()].map((lane) => ({ type: 'lane', lane })),
  charge: () => [40, 41, 42, 43].map((piece) => ({ type: 'viking', piece })),
  retreat: () => ANSWERS.charge(),
};

/** Actions to try, legal or not. */
function candidates(state, random) {
  const { phase, choice, camps, turn } = state;
  if (phase === 'build') return [{ type: 'build', castle: pick(random, CASTLES).castle }];
  if (phase === 'settle') return [{ type: 'settle', moved: knocked(state, random, 1) }];
  const moves = movablePieces(state).map(({ id, kind }) => ({
    type: 'move',
    piece: id,
    to: pick(random, placementsOf(kind)),
  }));
  if (choice && 'moved' in choice) return [...moves, { type: 'done' }];
  if (choice) return ANSWERS[choice.card]?.() ?? CARDS.map((card) => ({ type: 'name', card }));
  return [
    ...moves,
    ...camps[turn.side].hand.map((card) => ({ type: 'play', card })),
    ...['volcano', 'vikings', 'volcano', 'vikings'].map((deck) => ({ type: 'draw', deck })),
    shot(knocked(state, random, 3)),
  ];
}

/** A whole game with made-up shots. `watch` sees each state before anything is tried on it. */
export function randomGame(setup, watch = () => {}) {
  const random = seededRandom(setup.seed);
  let match = startMatch(siege, setup);
  for (watch(stateOf(match)); stateOf(match).phase !== 'over'; watch(stateOf(match))) {
    if (match.log.length > 2000) throw new Error('The game does not end');
    let next;
    shuffled(random, candidates(stateOf(match), random)).find(
      (action) => (next = playMove(siege, match, action)).ok,
    );
    if (!next?.ok) throw new Error(`No legal action after ${match.log.length} moves`);
    match = next.value;
  }
  return match;
}

/** Every mix of expansions, in duels and teams, as the seed counts up. */
export const mixedSetup = (seed) =>
  setupOf({
    seed,
    volcano: seed % 2 === 1,
    vikings: seed % 4 >= 2,
    crossingLoses: seed % 5 === 0,
    sides: [
      [0, 1],
      [0, 1, 0, 1],
      [0, 1, 1],
    ][seed % 3],
    firstSide: Math.floor(seed / 4) % 2,
  });
