import { playsOf, type CardPlay } from '../../game/powers/action-cards';
import { faceOf, type ActionFace } from '../../game/powers/cards';
import { measure } from '../../game/powers/holdings';
import { ownerOf } from '../../game/powers/piles';
import { HAND_LIMIT, type Conflict } from '../../game/powers/state';
import { SETBACK, shareIn, worthOfDefeat, worthOfTaking } from './attack';
import type { Rated } from './best';
import { worthOfCards } from './economy';
import { chanceOfFall, type SeenRegion } from './odds';
import { menaceOf, worth, worthOfLosing, type Outlook } from './outlook';

/** What a card for a conflict is worth while it waits in the hand. */
const KEEPING = 2;
/** What it costs to have used the turn's one card while conflicts of one's own may follow. */
const EXPOSURE = 1;

/** How much better it is for the mover that the region falls than that it holds. */
function stakeIn(outlook: Outlook, conflict: Conflict, region: SeenRegion): number {
  const { me, view } = outlook;
  const [attacker, defender] = [view.players[conflict.attacker]!, view.players[conflict.defender]!];
  if (me === attacker)
    return worthOfTaking(outlook, defender, region, menaceOf(outlook, defender)) - worthOfDefeat(outlook);
  // A beaten attacker loses units from every region, which is most of what they have.
  const attackerStopped = (SETBACK / 2) * menaceOf(outlook, attacker);
  if (me === defender)
    return worthOfLosing(outlook, region) - worth(outlook, 'defences', 1) - attackerStopped;
  return SETBACK * menaceOf(outlook, defender) * shareIn(defender, region) - attackerStopped;
}

/** The worth of a card that takes effect as it is played. */
function worthOfEffect(outlook: Outlook, { card, target, region }: CardPlay): number {
  const { me, view } = outlook;
  const { effect, amount } = faceOf<ActionFace>(card);
  const other = view.players[target ?? (region ? ownerOf(view.players, region) : view.seat)]!;
  const menace = other === me ? 0 : menaceOf(outlook, other);
  switch (effect) {
    case 'gain':
      return worth(outlook, 'money', amount);
    case 'harvest':
      return worth(outlook, 'money', amount * me.regions.length);
    case 'treaty':
      return worth(outlook, 'money', amount) - amount * menace;
    case 'draw':
      return worthOfCards(outlook, Math.min(amount, HAND_LIMIT + 1 - view.hand.length));
    case 'steal':
      return worthOfCards(outlook, 1) + menace;
    case 'embargo':
      return Math.min(amount, measure(other, 'money')) * (0.1 + menace);
    default:
      return 0.5 + 5 * menace;
  }
}

/** Gives what a card would change in the conflict at hand, as its worth to the mover. */
function swaying(outlook: Outlook, conflict: Conflict): (play: CardPlay) => number {
  const { players, seat } = outlook.view;
  const attacker = players[conflict.attacker]!;
  const region = players[conflict.defender]!.regions.find(({ id }) => id === conflict.region)!;
  const stake = stakeIn(outlook, conflict, region);
  const isParty = seat === conflict.attacker || seat === conflict.defender;
  // An onlooker with little at stake keeps their cards whatever the odds, so need not work them out.
  if (!isParty && Math.abs(stake) < KEEPING && worth(outlook, 'actions', 1) === 0) return () => 0;
  const before = chanceOfFall(outlook.averages, attacker, region, conflict.interventions);
  // The attacker plays first, and has to allow for an answer.
  const caution = seat === conflict.attacker && !players[conflict.defender]!.hasActed ? 0.1 : 0;
  return ({ card, helps }) => {
    const { effect } = faceOf<ActionFace>(card);
    const after = chanceOfFall(outlook.averages, attacker, region, [
      ...conflict.interventions,
      { seat, card, helps: helps! },
    ]);
    const insurance = helps === 'attacker' && effect === 'boost' ? caution * after : 0;
    // A cancelled attack is no defence won, and costs the attacker nothing.
    const forgone = effect === 'cancel' && seat === conflict.defender ? worth(outlook, 'defences', 1) : 0;
    return stake * (after - before + insurance) - forgone;
  };
}

export function rateActionCards(outlook: Outlook): Rated[] {
  const { hand, stage, seat, players, conflict } = outlook.view;
  const deed = worth(outlook, 'actions', 1);
  // A hand full of cards that are being saved leaves no room to draw.
  const keeping = hand.length >= HAND_LIMIT - 2 ? 0 : KEEPING;
  const options: Rated[] = [];
  let sway: ((play: CardPlay) => number) | undefined;
  for (const card of hand)
    for (const play of playsOf(card, stage, seat, players)) {
      const gain =
        play.helps && play.helps !== 'self'
          ? (sway ??= swaying(outlook, conflict!))(play) - keeping
          : worthOfEffect(outlook, play);
      options.push([gain + deed - (conflict ? EXPOSURE : 0), play]);
    }
  return options;
}
