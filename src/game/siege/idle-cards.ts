import { choiceOf, hasOptions, namable } from './choices';
import { onBase } from './building';
import type { Card } from './state';
import type { SiegeView } from './view';
import { stepsAfter, vikingsIn } from './vikings';

/** What a card needs and does not have. */
export type Lack = 'hand' | 'played' | 'used' | 'figure' | 'brick' | 'prisoner' | 'loot' | 'viking' | 'room';

const LACKS: Partial<Record<Card, Lack>> = {
  march: 'figure',
  'false-orders': 'figure',
  exchange: 'figure',
  rebuild: 'brick',
  prisoner: 'prisoner',
  'double-attack': 'played',
  lucky: 'used',
  charge: 'viking',
  retreat: 'viking',
};

/** Why a card would change nothing if it were carried out now, or null. The rules let it be played all the same. */
export function whyIdle(view: SiegeView, card: Card): Lack | null {
  const { pieces, steps, camps, turn } = view;
  const choice = choiceOf(card);
  if (choice && !hasOptions(view, choice)) return LACKS[card]!;
  switch (card) {
    case 'thief':
      return camps[1 - turn.side]!.handSize > 0 ? null : 'hand';
    case 'looter':
      return onBase(pieces, 1 - turn.side).some(({ kind }) => kind === 'brick') ? null : 'loot';
    case 'retreat':
      return vikingsIn(pieces).some(({ id }) => stepsAfter(steps[id]!, -1) !== steps[id]) ? null : 'room';
    case 'double-attack':
      // By then Double attack is itself a used card, which is all that Lucky needs.
      return namable({ ...view, choice }).some((named) => named === 'lucky' || !whyIdle(view, named))
        ? null
        : 'played';
    default:
      return null;
  }
}
