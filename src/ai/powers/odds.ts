import { sum } from '../../base/arithmetic';
import { faceOf, type Card, type UnitFace } from '../../game/powers/cards';
import { sumsOf, totalOf } from '../../game/powers/conflict';
import { defenceOf } from '../../game/powers/holdings';
import type { Intervention, Region } from '../../game/powers/state';
import type { SeenPlayer } from '../../game/powers/view';
import type { Averages } from './averages';

export type SeenRegion = Region<Card | null>;

export function hiddenIn({ units }: SeenRegion): number {
  return units.reduce((count: number, card) => count + Number(card === null), 0);
}

export function expectedAttack(averages: Averages, { regions }: SeenPlayer): number {
  let points = 0;
  for (const { units } of regions)
    for (const card of units) points += card === null ? averages.attack.mean : faceOf<UnitFace>(card).attack;
  return points;
}

export function expectedDefence(averages: Averages, region: SeenRegion): number {
  return defenceOf(region) + hiddenIn(region) * averages.defence.mean;
}

/** The chance that an attack succeeds, when it is expected to lead by `margin`. A tie goes to the defender. */
export function chanceAt(margin: number, variance: number): number {
  // This logistic curve is within a point of the normal one.
  return 1 / (1 + Math.exp((-1.7 * (margin - 0.5)) / Math.sqrt(variance + 0.1)));
}

/** The chance that the region falls if no cards but these are played. */
export function chanceOfFall(
  averages: Averages,
  attacker: SeenPlayer,
  region: SeenRegion,
  interventions: readonly Intervention[],
): number {
  if (interventions.some(({ card }) => isCancel(card))) return 0;
  const army: Card[] = [];
  for (const { units } of attacker.regions) for (const card of units) army.push(card ?? averages.standIn);
  const garrison = region.units.map((card) => card ?? averages.standIn);
  const sums = sumsOf(
    army,
    { printed: region.printed, units: garrison, buildings: region.buildings },
    interventions,
  );
  const [attackers, defenders] = [sum(attacker.regions.map(hiddenIn)), hiddenIn(region)];
  const standIn = faceOf<UnitFace>(averages.standIn);
  const attack = totalOf(sums.attack) + attackers * (averages.attack.mean - standIn.attack);
  const defence = totalOf(sums.defence) + defenders * (averages.defence.mean - standIn.defence);
  return chanceAt(
    attack - defence,
    attackers * averages.attack.variance + defenders * averages.defence.variance,
  );
}

function isCancel(card: Card): boolean {
  const face = faceOf(card);
  return face.kind === 'action' && face.effect === 'cancel';
}
