import { faceOf, type Card } from '../../../game/powers/cards';
import { sumsOf, totalOf } from '../../../game/powers/conflict';
import { editionOf } from '../../../game/powers/editions';
import type { Intervention, PowersAction, Region } from '../../../game/powers/state';
import type { PowersView } from '../../../game/powers/view';

export type SeenRegion = Region<Card | null>;

/** A sum of what can be seen, and a question mark if there is more face down. */
export function atLeast(points: number, regions: readonly SeenRegion[]): string {
  return regions.some(({ units }) => units.includes(null)) ? `${points}+?` : String(points);
}

export const regionIn = ({ players }: PowersView, id: string): SeenRegion =>
  players.flatMap(({ regions }) => regions).find((each) => each.id === id)!;

const seenIn = ({ units }: SeenRegion): Card[] => units.filter((card) => card !== null);

function totalsOf(
  view: PowersView,
  attacker: number,
  region: SeenRegion,
  cards: readonly Intervention[],
): [number, number] {
  const army = view.players[attacker]!.regions.flatMap(seenIn);
  const { attack, defence } = sumsOf(army, { ...region, units: seenIn(region) }, cards);
  return [totalOf(attack), totalOf(defence)];
}

/** Both sums of an attack as far as the viewer can tell, with any cards that have been played into it. */
export function oddsOf(view: PowersView, attacker: number, id: string): { attack: string; defence: string } {
  const region = regionIn(view, id);
  const [attack, defence] = totalsOf(view, attacker, region, view.conflict?.interventions ?? []);
  return { attack: atLeast(attack, view.players[attacker]!.regions), defence: atLeast(defence, [region]) };
}

/**
 * How the mover's attack would go if nobody else played a card. It is `uncounted` if that hangs on their own units
 * behind the curtain, `short` if on a card in their hand, and `unsure` if on the defender's face-down units.
 */
export type Risk = 'weak' | 'uncounted' | 'short' | 'unsure' | 'strong';

export function riskOf(view: PowersView, region: SeenRegion): Risk {
  const { mover: seat, hand } = view;
  const { regions, hasActed } = view.players[seat]!;
  const leadWith = (...cards: Card[]): number => {
    const played = cards.map((card): Intervention => ({ seat, card, helps: 'attacker' }));
    const [attack, defence] = totalsOf(view, seat, region, played);
    return attack - defence;
  };
  if (leadWith() > 0) return region.units.includes(null) ? 'unsure' : 'strong';
  const unseen = regions.flatMap(({ units }) => units).filter((card) => card === null).length;
  const best = Math.max(...editionOf(view).faces.map((face) => (face.kind === 'unit' ? face.attack : 0)));
  if (leadWith() + unseen * best > 0) return 'uncounted';
  const tipsIt = (card: Card): boolean => {
    const face = faceOf(card);
    return face.kind === 'action' && face.helps.includes('attacker') && leadWith(card) > 0;
  };
  return !hasActed && hand.some(tipsIt) ? 'short' : 'weak';
}

/** Would this help the other side of the mover's own conflict? The rules allow it. */
export function isAgainstMover({ conflict, mover }: PowersView, action: PowersAction): boolean {
  if (!conflict || action.type !== 'action' || !action.helps || action.helps === 'self') return false;
  return conflict[action.helps === 'attacker' ? 'defender' : 'attacker'] === mover;
}
