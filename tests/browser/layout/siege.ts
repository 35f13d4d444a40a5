import { plainSeats } from '../../../src/game/match/table';
import { SIEGE } from '../../../src/host/siege/definition';
import { matchWhere } from '../siege-table';
import { named } from './tour';

const MISS = { type: 'shoot', shot: { flank: 1, gap: 0, aim: 0.3, power: 0 }, moved: [] };
const { seats } = named({ seats: plainSeats([0, 1, 0]) });

const card = (card) => ({ type: 'play', card });
const after = (actions, isWanted = () => true) => matchWhere(actions, isWanted, seats);
const drawing = (deck, card, before = []) =>
  after([...before, { type: 'draw', deck }], ({ choice }) => choice?.card === card);

export async function siegeBuilding({ visit, press, check }) {
  await visit('siege');
  await press('common:seats.add', 'siege-build:setup.volcano');
  await check('set-up of Siege', 'siege-build:setup.mercy');
  await press('common:front.rules');
  await check('rules of Siege', 'dialog dt');
  await press('common:kit.close', 'siege-build:setup.build');
  await check('building', '.sb-controls');
  await press('.sb-ready');
  await check('ready castles', 'dialog .card');
  await press('dialog .card');
  await check('a finished castle', '.hud-right .solid:enabled');
}

export async function siegeBattle(tour) {
  const { press, check } = tour;
  await tour.play(SIEGE, after([]));
  await check('the first round', '.sg-onward.solid');
  await tour.page.waitForFunction(() => {
    document.querySelector('.sg-onward')?.click();
    return document.querySelector('.sg-sling');
  });
  await check('aiming', '.sg-sling');
  await press('siege:aim.sliders');
  await check('sliders', '.sg-slider');
  await press('siege:hand.open');
  await check('cards', '.sg-hand');
  await press('common:kit.close', 'siege:look.open');
  await check('looking', 'siege:look.other');
  await press('siege:look.back', 'siege:aim.shoot');
  await tour.page.waitForFunction(() => {
    document.querySelector('.sg-onward:not(.solid)')?.click();
    return document.querySelector('.sg-onward.solid');
  });
  await check('a shot', '.sg-onward.solid');
  await tour.play(SIEGE, after([card('march')]));
  await check('marching', '.sg-picker');
  await tour.play(SIEGE, drawing('vikings', 'lucky', [card('thief'), MISS, MISS]));
  await check('a secret', '.hud .sg-card');
  await tour.play(SIEGE, drawing('volcano', 'exchange'));
  await check('an exchange', '.sg-picker');
  await tour.play(SIEGE, drawing('vikings', 'charge'));
  await check('a viking', '.sg-vikings');
  await tour.play(SIEGE, drawing('volcano', 'lava-flow'));
  await check('a lane', 'siege:pick.roll');
  await tour.play(SIEGE, after([{ type: 'resign', side: 1 }]));
  await check('the end of a siege', '.sg-score');
}
