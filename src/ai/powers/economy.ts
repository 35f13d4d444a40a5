import { clamp } from '../../base/arithmetic';
import { faceOf, type BuildingFace, type UnitFace } from '../../game/powers/cards';
import { onSale } from '../../game/powers/choices';
import { editionOf } from '../../game/powers/editions';
import { defenceOf, measure, safestRegion, usualPayment } from '../../game/powers/holdings';
import { CARDS_DRAWN, HAND_LIMIT } from '../../game/powers/state';
import type { Rated } from './best';
import { chanceAt, expectedAttack } from './odds';
import { worth, worthOfLosing, type Outlook } from './outlook';

/** The next attack is known only roughly, since armies grow and cards are played before it comes. */
const THREAT = { growth: 2, variance: 36 };
/** With one purchase a turn, money beyond this lies idle. */
const FULL_PURSE = 12;

export function worthOfCards(outlook: Outlook, count: number): number {
  const { attack, defence, drawn } = outlook.averages;
  const unit = worth(outlook, 'units', 1) + worth(outlook, 'attack', attack.mean);
  const cover = 0.4 * defence.mean + worth(outlook, 'fortress', defence.mean);
  const held = outlook.view.hand.filter((card) => faceOf(card).kind === 'action').length;
  const action = (2 + 2 * worth(outlook, 'actions', 1)) / (1 + held);
  return (
    count * (drawn.units * (unit + cover) + drawn.actions * action + worth(outlook, 'money', drawn.money))
  );
}

export function rateIncome(outlook: Outlook): Rated[] {
  const { me, view, missing, needsArmy } = outlook;
  const [income, money] = [measure(me, 'income'), measure(me, 'money')];
  const isShopping = [missing.units, missing.attack, missing.buildings, missing.fortress].some(
    (gap = 0) => gap > 0,
  );
  const spendable = clamp(FULL_PURSE - money, 0, income);
  return [
    [worth(outlook, 'money', income) + spendable * (isShopping || needsArmy ? 1 : 0.3), { type: 'income' }],
    [worthOfCards(outlook, Math.min(CARDS_DRAWN, HAND_LIMIT - view.hand.length)), { type: 'draw' }],
  ];
}

export function worthOfRegion({ view, missing, needsArmy }: Outlook, id: string): number {
  const { defence, income } = editionOf(view).regions.get(id)!;
  const isThrifty = missing.money !== undefined || missing.income !== undefined || needsArmy;
  return defence + income * (isThrifty ? 3.5 : 2.5);
}

/** Gives the best home for a unit or a building, and what it is worth there. */
function siting(outlook: Outlook): (face: UnitFace | BuildingFace) => [worth: number, region: string] {
  const { me, view, averages } = outlook;
  const threat =
    THREAT.growth +
    Math.max(...view.players.map((each) => (each === me ? 0 : expectedAttack(averages, each))));
  const safety = (defence: number): number => 1 - chanceAt(threat - defence, THREAT.variance);
  const sites = me.regions.map((region) => {
    const defence = defenceOf(region);
    return { id: region.id, defence, safe: safety(defence), stake: -worthOfLosing(outlook, region) };
  });
  const strongest = Math.max(...sites.map(({ defence }) => defence));
  return (face) => {
    const own =
      face.kind === 'unit'
        ? worth(outlook, 'units', 1) + worth(outlook, 'attack', face.attack)
        : worth(outlook, 'buildings', 1);
    let best: [number, string] = [-Infinity, ''];
    for (const { id, defence, safe, stake } of sites) {
      const safer = safety(defence + face.defence);
      const fortress = worth(outlook, 'fortress', Math.max(0, defence + face.defence - strongest));
      const total = (own + fortress) * (0.6 + 0.4 * safer) + stake * (safer - safe) + 0.2 * face.defence;
      if (total > best[0]) best = [total, id];
    }
    return best;
  };
}

export function rateUnits(outlook: Outlook): Rated[] {
  const site = siting(outlook);
  const units = outlook.view.hand.filter((card) => faceOf(card).kind === 'unit');
  return units.map((card) => {
    const [total, region] = site(faceOf<UnitFace>(card));
    return [total, { type: 'place', card, region }];
  });
}

export function ratePurchases(outlook: Outlook): Rated[] {
  const { me, view } = outlook;
  const site = siting(outlook);
  const money = measure(me, 'money');
  const affordable = onSale(view.supply).filter(({ cost }) => cost <= money);
  let best: { total: number; face: UnitFace | BuildingFace; region: string } | undefined;
  for (const face of affordable) {
    const [gain, region] = site(face);
    const total = gain + worth(outlook, 'money', -face.cost);
    if (!best || total > best.total) best = { total, face, region };
  }
  if (!best) return [];
  const { total, face, region } = best;
  return [[total, { type: 'buy', face: face.id, region, payment: usualPayment(me, face.cost) }]];
}

export function rateMoney({ me, view }: Outlook): Rated[] {
  const region = me.regions[safestRegion(me)]!.id;
  const options: Rated[] = [];
  for (const card of view.hand) {
    const face = faceOf(card);
    if (face.kind === 'money') options.push([face.amount, { type: 'place', card, region }]);
  }
  return options;
}
