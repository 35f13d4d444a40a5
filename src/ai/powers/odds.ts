import { sum } from '../../base/arithmetic';
import { CARDS, faceOf, type Card, type UnitFace } from '../../game/powers/cards';
import { sumsOf, totalOf } from '../../game/powers/conflict';
import { defenceOf } from '../../game/powers/holdings';
import type { Intervention, Region } from '../../game/powers/state';
import type { SeenPlayer } from '../../game/powers/view';

export type SeenRegion = Region<Card | null>;

const UNITS = CARDS.filter((face) => face.kind === 'unit');

function hiddenPoints(key: 'attack' | 'defence'): { mean: number; variance: number } {
  const mean = sum(UNITS.map((unit) => unit[key])) / UNITS.length;
  return { mean, variance: sum(UNITS.map((unit) => (unit[key] - mean) ** 2)) / UNITS.length };
}

/** A face-down unit is taken for any unit in the box. */
export const HIDDEN = { attack: hiddenPoints('attack'), defence: hiddenPoints('defence') };

const offAverage = ({ attack, defence }: UnitFace): number =>
  Math.abs(attack - HIDDEN.attack.mean) + Math.abs(defence - HIDDEN.defence.mean);
/** Takes a hidden unit's place in the rules' own sums. */
const STAND_IN = UNITS.reduce((best, unit) => (offAverage(unit) < offAverage(best) ? unit : best));
const STAND_IN_CARD = CARDS.indexOf(STAND_IN);

export function hiddenIn({ units }: SeenRegion): number {
  return units.reduce((count: number, card) => count + Number(card === null), 0);
}

export function expectedAttack({ regions }: SeenPlayer): number {
  let points = 0;
  for (const { units } of regions)
    for (const card of units) points += card === null ? HIDDEN.attack.mean : faceOf<UnitFace>(card).attack;
  return points;
}

export function expectedDefence(region: SeenRegion): number {
  return defenceOf(region) + hiddenIn(region) * HIDDEN.defence.mean;
}

/** The chance that an attack succeeds, when it is expected to lead by `margin`. A tie goes to the defender. */
export function chanceAt(margin: number, variance: number): number {
  // This logistic curve is within a point of the normal one.
  return 1 / (1 + Math.exp((-1.7 * (margin - 0.5)) / Math.sqrt(variance + 0.1)));
}

/** The chance that the region falls if no cards but these are played. */
export function chanceOfFall(
  attacker: SeenPlayer,
  region: SeenRegion,
  interventions: readonly Intervention[],
): number {
  if (interventions.some(({ card }) => isCancel(card))) return 0;
  const army: Card[] = [];
  for (const { units } of attacker.regions) for (const card of units) army.push(card ?? STAND_IN_CARD);
  const garrison = region.units.map((card) => card ?? STAND_IN_CARD);
  const sums = sumsOf(army, { id: region.id, units: garrison, buildings: region.buildings }, interventions);
  const [attackers, defenders] = [sum(attacker.regions.map(hiddenIn)), hiddenIn(region)];
  const attack = totalOf(sums.attack) + attackers * (HIDDEN.attack.mean - STAND_IN.attack);
  const defence = totalOf(sums.defence) + defenders * (HIDDEN.defence.mean - STAND_IN.defence);
  return chanceAt(attack - defence, attackers * HIDDEN.attack.variance + defenders * HIDDEN.defence.variance);
}

function isCancel(card: Card): boolean {
  const face = faceOf(card);
  return face.kind === 'action' && face.effect === 'cancel';
}
