import { sum } from '../../../base/arithmetic';
import { choicesOf } from '../../../game/powers/choices';
import type { BuildingFace, Card, UnitFace } from '../../../game/powers/cards';
import { measure, moneyIn, safestRegion, shownDefenceOf, usualPayment } from '../../../game/powers/holdings';
import { STARTING_REGIONS, type PowersAction, type Stage } from '../../../game/powers/state';
import type { PowersView } from '../../../game/powers/view';

/** A move as far as it has been tapped out. */
export interface Draft {
  readonly card?: Card;
  readonly ware?: UnitFace | BuildingFace;
  readonly region?: string;
  readonly regions?: readonly string[];
  /** A payment or a sharing of spoils, when it is not the usual one. It may not add up yet. */
  readonly amounts?: readonly number[];
}

export const needsHand = (stage: Stage): boolean => ['units', 'money', 'respond', 'neutral'].includes(stage);

/** Picks a card up, or puts it down. Only a region that was chosen for the last card goes with it. */
export const withCard = (stage: Stage, draft: Draft, card?: Card): Draft =>
  needsHand(stage) ? { card } : { ...draft, card };

/** Another ware needs another payment, but can go to the same region. */
export const withWare = ({ region }: Draft, ware?: Draft['ware']): Draft => ({
  ware,
  region: ware && region,
});

/** What the screen may show of a draft. A card from the hand waits behind the curtain. */
export const shownOf = ({ stage, hand }: PowersView, draft: Draft): Draft =>
  draft.card === undefined || hand.includes(draft.card) ? draft : withCard(stage, draft);

export const regionsWanted = (stage: Stage): number => (stage === 'regions' ? STARTING_REGIONS : 1);

/** On the open table the view has no hand, which leaves just the choices that need none. */
export function choicesFor(view: PowersView, actor: number | null): PowersAction[] {
  return actor === null ? [] : choicesOf({ ...view, seat: actor });
}

/** The regions that a tap would now choose. */
export function targetsOf(view: PowersView, choices: readonly PowersAction[], draft: Draft): string[] {
  return choices.flatMap((choice) => {
    // A stray tap must not undo a sharing that was made by hand.
    if (choice.type === 'spoils')
      return draft.amounts ? [] : view.players[view.mover]!.regions.map(({ id }) => id);
    if (!('region' in choice) || !choice.region) return [];
    if ('card' in choice && choice.card !== draft.card) return [];
    return choice.type === 'buy' && choice.face !== draft.ware?.id ? [] : [choice.region];
  });
}

/** Money to be taken from the mover's regions or put into them. */
export interface Split {
  readonly kind: 'payment' | 'spoils';
  readonly total: number;
  readonly amounts: readonly number[];
  readonly limits: readonly number[];
}

export const leftOf = ({ total, amounts }: Split): number => total - sum(amounts);

export function splitOf({ stage, players, mover, conflict }: PowersView, draft: Draft): Split | null {
  const player = players[mover]!;
  if (stage === 'purchase' && draft.ware && draft.region && draft.ware.cost <= measure(player, 'money')) {
    const total = draft.ware.cost;
    const amounts = draft.amounts ?? usualPayment(player, total);
    return { kind: 'payment', total, amounts, limits: player.regions.map(moneyIn) };
  }
  if (stage !== 'spoils') return null;
  const total = conflict!.spoils;
  // By what everybody can see, so that it betrays no unit and is the same on both sides of the curtain.
  const home = draft.region ?? player.regions[safestRegion(player, shownDefenceOf)]!.id;
  const amounts = draft.amounts ?? player.regions.map(({ id }) => (id === home ? total : 0));
  return { kind: 'spoils', total, amounts, limits: amounts.map(() => total) };
}
