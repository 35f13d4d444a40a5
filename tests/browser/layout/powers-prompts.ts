import { readFileSync } from 'node:fs';
import { rewound } from '../../../src/game/match/match';
import { faceOf } from '../../../src/game/powers/cards';
import { POWERS } from '../../../src/host/powers/definition';
import { setupOf } from '../../game/powers/positions';
import { choicesIn, randomGame } from '../../game/powers/random-games';
import { named } from './tour';

const GAMES = 6;

const playsIn = (state) => choicesIn(state).filter(({ type }) => type === 'action');
const isParty = ({ conflict, mover }) => [conflict.attacker, conflict.defender].includes(mover);
const cardsPlayed = ({ conflict }) =>
  conflict.interventions.some(({ card }) => faceOf(card).effect === 'cancel')
    ? 0
    : conflict.interventions.filter(({ helps }) => helps !== 'self').length;
const eitherSide = (state) => playsIn(state).find(({ card }) => faceOf(card).helps.length === 2);
const treaties = (state) => playsIn(state).filter(({ card }) => faceOf(card).effect === 'treaty');
const regionsOf = ({ players, mover }) => players[mover].regions.length;

/** The fullest prompt of each kind in some games of five, under the bar that a room or a game by post has. */
export async function powersPrompts(tour) {
  const { press, check } = tour;
  const moments = Array.from({ length: GAMES }, (_, seed) => {
    const setup = setupOf(5, { seed, difficulty: 3 });
    const game = randomGame({ ...setup, table: named(setup.table) });
    return game.states.map((state, moves) => ({ game, state, moves }));
  }).flat();

  async function openAt(stage, fullness = () => 1) {
    const scored = moments
      .filter(({ state }) => state.stage === stage)
      .map((moment) => ({ ...moment, score: Number(fullness(moment.state) ?? 0) }));
    const { game, state, moves, score } = scored.reduce((a, b) => (b.score > a.score ? b : a));
    if (!score) throw new Error(`No game comes to ${fullness}`);
    // With two seats on the device there is a curtain too.
    await tour.play(POWERS, rewound(game, moves), { postSeats: [state.mover, (state.mover + 1) % 5] });
    if (state.events.some(({ type }) => type === 'conflict')) await press('.pw-report .solid');
    return state;
  }
  const lift = () => press('.pw-curtain button');
  const pickUp = ({ players, mover }, { card }) => {
    const place = players[mover].hand.toSorted((a, b) => a - b).indexOf(card);
    return press(`.pw-held:nth-child(${place + 1})`);
  };

  for (const stage of ['regions', 'income', 'units', 'money']) {
    await openAt(stage);
    await lift();
    await check(stage, '.pw-goals');
  }
  await openAt(
    'purchase',
    (state) => state.players[state.mover].regions[0].units.length === 0 && state.turn > 1,
  );
  await lift();
  await check('the supply', '.pw-goals');
  await press('.pw-held.playable', '.pw-region.target');
  await check('a face-down purchase', '.pw-warning');
  await openAt('attack');
  await lift();
  await check('no hope', '.pw-pass.solid');
  await press('.pw-region.target');
  await check('an attack', '.pw-warning');
  for (const party of [true, false]) {
    const state = await openAt(
      'respond',
      (each) => eitherSide(each) && isParty(each) === party && 1 + cardsPlayed(each),
    );
    await lift();
    await check(party ? 'my conflict' : 'a conflict', '.pw-goals');
    await pickUp(state, eitherSide(state));
    await check(party ? 'a card for me' : 'a card for others', '.pw-reading');
  }
  const state = await openAt('neutral', (each) => treaties(each).length === 4);
  await lift();
  await pickUp(state, treaties(state)[0]);
  await check('four players to choose from', '.pw-reading');
  await openAt('spoils', regionsOf);
  await lift();
  await check('spoils', '.pw-goals');
  await press('powers:split.spoils');
  await check('sharing spoils', '.pw-share');

  await tour.open(
    JSON.parse(readFileSync(new URL('../fixtures/powers-action-card.json', import.meta.url), 'utf8')),
  );
  await lift();
  await press('.pw-held.playable');
  await check('an action card', '.pw-reading');
}
