import type { Table } from '../../../game/match/table';
import { isFaceDown, measure } from '../../../game/powers/holdings';
import { CARDS_A_STAGE, CARDS_DRAWN, HAND_LIMIT, type PowersAction } from '../../../game/powers/state';
import type { PowersView } from '../../../game/powers/view';
import { faceName, regionName } from '../cards/words';
import { askActionCard, askAttack } from './asking-conflicts';
import { leftOf, needsHand, regionsWanted, splitOf, type Draft } from './draft';
import { ask, offer, say, type Asking } from './questions';
import { regionIn } from './stakes';

function askPurchase(view: PowersView, draft: Draft): Asking {
  const { ware, region } = draft;
  const money = measure(view.players[view.mover]!, 'money');
  if (!ware || ware.cost > money) return ask(ware ? 'dear' : 'purchase', { money });
  if (!region) return ask('where');
  const split = splitOf(view, draft)!;
  const left = leftOf(split);
  const action =
    left === 0 ? ({ type: 'buy', face: ware.id, region, payment: split.amounts } as const) : null;
  const buy = offer('buy', action, { cost: ware.cost });
  if (!action) return ask('unpaid', { left }, buy);
  const words = { card: faceName(ware.id), region: regionName(region) };
  // The supply is open by the rules, so no curtain could keep this secret.
  const isHidden = ware.kind === 'unit' && isFaceDown(regionIn(view, region).units.length);
  return { ...ask('buy', words, buy), warning: isHidden ? say('risk.open') : undefined };
}

function askSpoils(view: PowersView, draft: Draft): Asking {
  const split = splitOf(view, draft)!;
  const left = leftOf(split);
  const keep = offer('keep', left === 0 ? { type: 'spoils', shares: split.amounts } : null);
  return ask(left > 0 ? 'unshared' : draft.amounts ? 'shared' : 'spoils', { total: split.total, left }, keep);
}

export function askingOf(
  table: Table,
  view: PowersView,
  choices: readonly PowersAction[],
  draft: Draft,
): Asking {
  const { stage, mover, played } = view;
  const { card, regions = [] } = draft;
  const player = view.players[mover]!;
  if (needsHand(stage) && view.seat !== mover)
    return ask(stage === 'units' || stage === 'money' ? 'curtain' : 'curtainOrPass');
  switch (stage) {
    case 'regions':
    case 'refuge': {
      const isComplete = regions.length === regionsWanted(stage);
      return ask(stage, {}, offer('settle', isComplete ? { type: 'regions', regions } : null));
    }
    case 'income': {
      const count = Math.min(CARDS_DRAWN, HAND_LIMIT - player.handSize, view.deckSize + view.discardsSize);
      const amount = measure(player, 'income');
      return ask(
        stage,
        {},
        offer('income', { type: 'income' }, { amount }),
        offer('draw', { type: 'draw' }, { count }),
      );
    }
    case 'units':
    case 'money':
      return choices.some((choice) => 'card' in choice && choice.card === card)
        ? ask('where')
        : ask(stage, { number: played + 1, most: CARDS_A_STAGE });
    case 'purchase':
      return askPurchase(view, draft);
    case 'attack':
      return askAttack(view, draft);
    case 'spoils':
      return askSpoils(view, draft);
    default:
      return askActionCard(table, view, choices, draft);
  }
}
