import { faceOf } from '../../game/powers/cards';
import { measure, moneyIn } from '../../game/powers/holdings';
import type { SeenPlayer } from '../../game/powers/view';
import type { Rated } from './best';
import { chanceAt, expectedAttack, expectedDefence, hiddenIn, type SeenRegion } from './odds';
import { menaceOf, worth, type Outlook } from './outlook';

/** What it is worth to take everything from a rival who is about to win. */
export const SETBACK = 24;
/** A guess at what the defender's hand holds: the chance for each card that it is a defence, and its points. */
const PARRY = { chance: 0.25, points: 5, certain: 0.04 };
/** Others may help the defender too. A card in their hand counts for this much of one in the defender's. */
const MEDDLING = 0.3;
/** Losing the army exposes every region, so the loss is counted once for each rival, up to this many. */
const PRUDENCE = 3;
/** Cautious players might never attack, so after this turn their caution shrinks by this factor each turn. */
const PATIENCE = { turns: 11, fading: 0.7 };
/** The chance that a player who can take an empty region goes for it, and the variance of a guess at their army. */
const [TEMPTATION, ROUGHLY] = [0.5, 9];

/** From 0 to 1, how much of what a player has lies in this region. */
export function shareIn(owner: SeenPlayer, region: SeenRegion): number {
  const weigh = (each: SeenRegion): number =>
    5 + moneyIn(each) + 3 * (each.units.length + each.buildings.length);
  return weigh(region) / owner.regions.reduce((total, each) => total + weigh(each), 0);
}

/** A region is empty when it has just been taken, and those who attack later in the turn may take it in turn. */
function chanceOfKeeping({ view, averages }: Outlook, defence: number): number {
  const { players, seat, firstSeat } = view;
  let chance = 1;
  for (let next = (seat + 1) % players.length; next !== firstSeat; next = (next + 1) % players.length)
    chance *= 1 - TEMPTATION * chanceAt(expectedAttack(averages, players[next]!) - defence, ROUGHLY);
  return chance;
}

export function worthOfTaking(
  outlook: Outlook,
  owner: SeenPlayer,
  region: SeenRegion,
  menace: number,
): number {
  const { defence, income } = region.printed;
  const land = worth(outlook, 'regions', 1) + worth(outlook, 'income', income);
  return (
    land * chanceOfKeeping(outlook, defence) +
    worth(outlook, 'conquests', 1) +
    worth(outlook, 'money', moneyIn(region)) +
    SETBACK * menace * shareIn(owner, region)
  );
}

export function worthOfDefeat(outlook: Outlook): number {
  const { me, view, averages } = outlook;
  const units = measure(me, 'units');
  const lost = { all: units, half: Math.ceil(units / 2), one: 1 }[view.rules.attackerLoses];
  const attack = (expectedAttack(averages, me) * lost) / Math.max(1, units);
  const cover = averages.defence.mean * lost;
  return (
    worth(outlook, 'units', -lost) +
    worth(outlook, 'attack', -attack) +
    worth(outlook, 'fortress', -cover / 2) -
    0.3 * cover
  );
}

/** The most points that the mover could still add from their hand. */
function boostInHand({ me, view }: Outlook): number {
  let most = 0;
  for (const card of me.hasActed ? [] : view.hand) {
    const face = faceOf(card);
    if (face.kind === 'action' && face.effect === 'boost' && face.helps.includes('attacker'))
      most = Math.max(most, face.amount);
  }
  return most;
}

function prudenceOf({ view }: Outlook): number {
  const fading = PATIENCE.fading ** Math.max(0, view.turn - PATIENCE.turns);
  return Math.max(1, Math.min(PRUDENCE, view.players.length - 1) * fading);
}

function chanceOfParry({ me, view }: Outlook, defender: SeenPlayer): number {
  let cards = 0;
  for (const player of view.players)
    if (player !== me && !player.hasActed) cards += player.handSize * (player === defender ? 1 : MEDDLING);
  return 1 - (1 - PARRY.chance) ** cards;
}

export function rateAttacks(outlook: Outlook): Rated[] {
  const { me, view, averages } = outlook;
  const attack = expectedAttack(averages, me) + boostInHand(outlook);
  const defeat = prudenceOf(outlook) * worthOfDefeat(outlook);
  const options: Rated[] = [];
  for (const rival of view.players) {
    if (rival === me) continue;
    const parry = chanceOfParry(outlook, rival);
    let menace: number | undefined;
    for (const region of rival.regions) {
      const margin = attack - expectedDefence(averages, region);
      if (margin < -PARRY.points) continue;
      const variance = hiddenIn(region) * averages.defence.variance;
      const parried = (1 - PARRY.certain) * chanceAt(margin - PARRY.points, variance + 2);
      const chance = (1 - parry) * chanceAt(margin, variance) + parry * parried;
      menace ??= menaceOf(outlook, rival);
      const total = chance * worthOfTaking(outlook, rival, region, menace) + (1 - chance) * defeat;
      options.push([total, { type: 'attack', region: region.id }]);
    }
  }
  return options;
}
