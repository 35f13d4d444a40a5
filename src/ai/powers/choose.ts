import { sum } from '../../base/arithmetic';
import type { Random } from '../../base/random';
import { choicesOf } from '../../game/powers/choices';
import { safestRegion } from '../../game/powers/holdings';
import type { PowersAction } from '../../game/powers/state';
import type { PowersView } from '../../game/powers/view';
import { rateActionCards } from './action-cards';
import { rateAttacks } from './attack';
import { bestOf, type Rated } from './best';
import { rateIncome, rateMoney, ratePurchases, rateUnits, worthOfRegion } from './economy';
import { outlookOf, type Outlook } from './outlook';

function rateRegions(outlook: Outlook): Rated[] {
  return choicesOf(outlook.view)
    .filter((action) => action.type === 'regions')
    .map((action) => [sum(action.regions.map((id) => worthOfRegion(outlook, id))), action]);
}

/** The computer's move for the seat whose view this is. It has to be that seat's move. */
export function choosePowersMove(view: PowersView, random: Random): PowersAction {
  if (view.seat !== view.mover || view.stage === 'over') throw new Error('This seat has no move to make.');
  const outlook = outlookOf(view);
  switch (view.stage) {
    case 'regions':
    case 'refuge':
      return bestOf(rateRegions(outlook), random, -Infinity);
    case 'income':
      return bestOf(rateIncome(outlook), random, -Infinity);
    case 'units':
      return bestOf(rateUnits(outlook), random);
    case 'money':
      return bestOf(rateMoney(outlook), random);
    case 'purchase':
      return bestOf(ratePurchases(outlook), random);
    case 'attack':
      return bestOf(rateAttacks(outlook), random);
    case 'respond':
    case 'neutral':
      return bestOf(rateActionCards(outlook), random);
    case 'spoils': {
      const safest = safestRegion(outlook.me);
      const shares = outlook.me.regions.map((_, index) => (index === safest ? view.conflict!.spoils : 0));
      return { type: 'spoils', shares };
    }
  }
}
