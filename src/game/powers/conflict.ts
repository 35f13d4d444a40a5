import { sum } from '../../base/arithmetic';
import { faceOf, type ActionFace, type BuildingFace, type Card, type UnitFace } from './cards';
import { moneyIn } from './holdings';
import { demolish, emptyRegion, putAway, regionOf, remove } from './piles';
import type { Intervention, Player, PowersState, Region, Term } from './state';

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ points }) => points));

/** Both sums, term by term. A card that weakens a side is a negative term of that side's sum. */
export function sumsOf(
  attackers: readonly Card[],
  region: Pick<Region, 'printed' | 'units' | 'buildings'>,
  interventions: readonly Intervention[],
): { attack: Term[]; defence: Term[] } {
  const termsOf = (cards: readonly Card[], key: 'attack' | 'defence'): Term[] =>
    cards.map((card) => ({ source: faceOf(card).id, points: faceOf<UnitFace>(card)[key] }));
  const units = { attacker: termsOf(attackers, 'attack'), defender: termsOf(region.units, 'defence') };
  const walls = region.buildings.map((card) => ({
    source: faceOf(card).id,
    points: faceOf<BuildingFace>(card).defence,
  }));
  const sums = {
    attacker: [...units.attacker],
    defender: [{ source: region.printed.id, points: region.printed.defence }, ...units.defender, ...walls],
  };
  // Cards count in the order of play, and what one has struck out another cannot strike out again.
  for (const { card, helps } of interventions) {
    if (helps === 'self') continue;
    const { id: source, effect, amount } = faceOf<ActionFace>(card);
    const rival = helps === 'attacker' ? 'defender' : 'attacker';
    const weaken = (points: number): number =>
      sums[rival].push({ source, points: 0 - Math.min(points, totalOf(sums[rival])) });
    if (effect === 'boost') sums[helps].push({ source, points: amount });
    if (effect === 'halve-attack') weaken(Math.floor(totalOf(sums.attacker) / 2));
    if (effect === 'ignore-buildings') weaken(totalOf(walls.splice(0)));
    if (effect === 'ignore-best-unit')
      weaken(units[rival].sort((a, b) => a.points - b.points).pop()?.points ?? 0);
  }
  return { attack: sums.attacker, defence: sums.defender };
}

/** The cheapest units are lost first, as the attacker would choose. Half is rounded up. */
function loseUnits(state: PowersState, { regions }: Player): string[] {
  const cost = (card: Card): number => faceOf<UnitFace>(card).cost;
  const units = regions.flatMap((region) => region.units).sort((a, b) => cost(a) - cost(b));
  const lost = units.slice(
    0,
    { all: units.length, half: Math.ceil(units.length / 2), one: 1 }[state.rules.attackerLoses],
  );
  for (const region of regions) region.units = region.units.filter((card) => !lost.includes(card));
  return putAway(state, lost);
}

/** Turns the units over and carries out the result. A region's money is left in `conflict.spoils`, as counters. */
export function settle(state: PowersState): void {
  const conflict = state.conflict!;
  const [attacker, defender] = [state.players[conflict.attacker]!, state.players[conflict.defender]!];
  const region = regionOf(defender, conflict.region)!;
  const report = {
    type: 'conflict',
    seat: conflict.attacker,
    defender: conflict.defender,
    region: region.id,
  } as const;
  if (conflict.interventions.some(({ card }) => faceOf<ActionFace>(card).effect === 'cancel')) {
    state.events.push({ ...report, outcome: 'cancelled', attack: [], defence: [], lost: [] });
    return;
  }
  const sums = sumsOf(
    attacker.regions.flatMap(({ units }) => units),
    region,
    conflict.interventions,
  );
  if (totalOf(sums.attack) > totalOf(sums.defence)) {
    remove(defender.regions, region);
    attacker.regions.push(emptyRegion(region.printed));
    attacker.deeds.conquests++;
    state.conflict = { ...conflict, spoils: moneyIn(region) };
    putAway(state, region.moneyCards);
    state.events.push({
      ...report,
      ...sums,
      outcome: 'taken',
      lost: putAway(state, [...region.units, ...region.buildings]),
    });
  } else {
    defender.deeds.defences++;
    const lost = [
      ...loseUnits(state, attacker),
      ...(state.rules.defenderLosesBuilding ? demolish(state, region) : []),
    ];
    state.events.push({ ...report, ...sums, outcome: 'held', lost });
  }
}
