import { readFileSync } from 'node:fs';
import { rewound } from '../../../src/game/match/match';
import { POWERS } from '../../../src/host/powers/definition';
import { setupOf } from '../../game/powers/positions';
import { choicesIn, randomGame } from '../../game/powers/random-games';
import { named } from './tour';

const SETUP = setupOf(3, { seed: 7, difficulty: 3 });
const THIRD_GAME = { ...named(SETUP.table), series: { wins: [1, 0, 1], draws: 0 } };
const GAME = randomGame({ ...SETUP, table: THIRD_GAME, points: [4, 2, 5] });

const saved = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/powers-${name}.json`, import.meta.url), 'utf8'));
const hasReport = ({ events }) => events.some(({ type }) => type === 'conflict');

/** Opens the game at the first moment that `fits`, where each stage is explained. */
function openWhere(tour, fits) {
  const moves = GAME.states.findIndex(fits);
  if (moves < 0) throw new Error(`The game never comes to ${fits}`);
  return tour.play(POWERS, rewound(GAME, moves));
}

const at = (stage, type) => (state) =>
  state.stage === stage &&
  !hasReport(state) &&
  (!type || choicesIn(state).some((each) => each.type === type));

export async function powersStages(tour) {
  const { press, check } = tour;
  await openWhere(tour, at('regions'));
  await check('regions', '.pw-choice');
  await openWhere(tour, at('units'));
  await check('curtain', '.pw-curtain .solid');
  for (const stage of ['units', 'money', 'respond', 'neutral']) {
    await openWhere(tour, (state) => at(stage)(state) && choicesIn(state).some((each) => 'card' in each));
    await press('.pw-curtain button');
    if (stage === 'respond') await check('a hand', '.pw-goals');
    await press('.pw-held.playable');
    await check(stage, '.pw-reading');
  }
  await openWhere(tour, at('income'));
  await check('income', '.pw-answers .solid');
  await openWhere(tour, at('purchase', 'buy'));
  await press('.pw-curtain button');
  await check('the supply', '.pw-goals');
  await press('.pw-held.playable', '.pw-region.target');
  await check('purchase', '.pw-change');
  await openWhere(tour, at('attack', 'attack'));
  await press('.pw-region.target');
  await check('attack', '.pw-region.chosen');
  await openWhere(tour, ({ stage }) => stage === 'spoils');
  await check('a conflict', '.pw-report');
  await press('.pw-report .solid');
  await check('spoils', 'powers:split.spoils');
  await press('powers:split.spoils');
  await check('sharing spoils', '.pw-share');
  await tour.play(POWERS, GAME);
  await check('scores', '.pw-scores');
}

export async function powersDialogs(tour) {
  const { press, check } = tour;
  await tour.open({ ...saved('action-card'), postSeats: [3] });
  await check('Powers by post', '.game-bar');
  await press('.pw-region:not(.target)');
  await check('a region', 'dialog .pw-spread');
  await press('common:kit.close', '.pw-log button');
  await check('the story', 'dialog .pw-lines');
  await tour.open(saved('report'));
  await check('long sums', '.pw-report');
  await tour.visit('powers');
  await press('common:seats.add');
  await check('set-up of Powers', '.pw-deal');
  await press('common:front.rules');
  await check('rules of Powers', 'dialog h3');
  await press('common:kit.close', 'powers:setup.print');
  await check('printing', 'dialog .solid');
}
