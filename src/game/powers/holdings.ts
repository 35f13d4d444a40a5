import { faceOf, type BuildingFace, type Card, type MoneyFace, type UnitFace } from './cards';
import type { Goal, GoalKind } from './nations';
import type { Deeds, Region } from './state';

/** A player's side of the table, as they or anybody else see it: a unit that is face down to the viewer is null. */
export interface Holdings {
  readonly regions: readonly Region<Card | null>[];
  readonly deeds: Deeds;
}

type AnyRegion = Holdings['regions'][number];

export const isFaceDown = (place: number): boolean => place % 2 === 0;

function total<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let amount = 0;
  for (const item of items) amount += amountOf(item);
  return amount;
}

export function moneyIn({ counters, moneyCards }: AnyRegion): number {
  return counters + total(moneyCards, (card) => faceOf<MoneyFace>(card).amount);
}

/** The total of the units that can be seen. */
function pointsOf({ units }: AnyRegion, key: 'attack' | 'defence'): number {
  return total(units, (card) => (card === null ? 0 : faceOf<UnitFace>(card)[key]));
}

export function defenceOf(region: AnyRegion): number {
  const walls = total(region.buildings, (card) => faceOf<BuildingFace>(card).defence);
  return region.printed.defence + walls + pointsOf(region, 'defence');
}

/**
 * The defence without face-down units. Money that the rules move goes by this, or its moves would betray
 * those units.
 */
export function shownDefenceOf(region: AnyRegion): number {
  return defenceOf({ ...region, units: region.units.filter((_, place) => !isFaceDown(place)) });
}

const MEASURES: Record<GoalKind, (holdings: Holdings) => number> = {
  regions: ({ regions }) => regions.length,
  money: ({ regions }) => total(regions, moneyIn),
  income: ({ regions }) => total(regions, ({ printed }) => printed.income),
  units: ({ regions }) => total(regions, ({ units }) => units.length),
  attack: ({ regions }) => total(regions, (region) => pointsOf(region, 'attack')),
  buildings: ({ regions }) => total(regions, ({ buildings }) => buildings.length),
  fortress: ({ regions }) => Math.max(0, ...regions.map(defenceOf)),
  conquests: ({ deeds }) => deeds.conquests,
  defences: ({ deeds }) => deeds.defences,
  actions: ({ deeds }) => deeds.actions,
};

export function measure(holdings: Holdings, kind: GoalKind): number {
  return MEASURES[kind](holdings);
}

export function goalsMet(holdings: Holdings, goals: readonly Goal[]): number {
  return goals.filter(({ kind, least }) => measure(holdings, kind) >= least).length;
}

/** Takes the money first from the regions that look worst defended, where it is most likely to be lost. */
export function usualPayment({ regions }: Holdings, cost: number): number[] {
  const payment = regions.map(() => 0);
  const defences = regions.map(shownDefenceOf);
  let owed = cost;
  for (const index of [...regions.keys()].sort((a, b) => defences[a]! - defences[b]!)) {
    owed -= payment[index] = Math.min(owed, moneyIn(regions[index]!));
  }
  return payment;
}

/** The index of the best defended region. */
export function safestRegion({ regions }: Holdings, defence = defenceOf): number {
  const defences = regions.map(defence);
  return defences.indexOf(Math.max(...defences));
}
