import { shuffled } from '../../base/random';
import { chanceOf } from '../match/chance';
import { faceOf, isFromSupply, type BuildingFace, type Card, type MoneyFace } from './cards';
import type { RegionCard } from './nations';
import { HAND_LIMIT, type Player, type PowersState, type Region } from './state';

/** A state that may be changed without touching the one that it came from. */
export function copyOf(state: PowersState): PowersState {
  const copyRegion = ({ id, printed, units, buildings, counters, moneyCards }: Region): Region => ({
    id,
    printed,
    units: [...units],
    buildings: [...buildings],
    counters,
    moneyCards: [...moneyCards],
  });
  // Spreading an object and then replacing fields is several times slower than naming them all.
  const players = state.players.map((player): Player => ({
    nation: player.nation,
    goals: player.goals,
    unchosen: player.unchosen,
    hasActed: player.hasActed,
    isOut: player.isOut,
    hand: [...player.hand],
    regions: player.regions.map(copyRegion),
    deeds: { ...player.deeds },
  }));
  return {
    ...state,
    players,
    deck: [...state.deck],
    discards: [...state.discards],
    supply: [...state.supply],
    events: [],
  };
}

export function emptyRegion(printed: RegionCard): Region {
  return { id: printed.id, printed, units: [], buildings: [], counters: 0, moneyCards: [] };
}

export function remove<Item>(pile: Item[], item: Item): Item {
  pile.splice(pile.indexOf(item), 1);
  return item;
}

/** Gives the number drawn, which is fewer when the hand is full or the cards run out. */
export function drawCards(state: PowersState, { hand }: Player, most: number): number {
  const count = Math.min(most, HAND_LIMIT - hand.length, state.deck.length + state.discards.length);
  for (let drawn = 0; drawn < count; drawn++) {
    if (state.deck.length === 0) state.deck = shuffled(chanceOf(state), state.discards.splice(0));
    hand.push(state.deck.pop()!);
  }
  return count;
}

/** Gives the faces of what was put away. */
export function putAway(state: PowersState, cards: readonly Card[]): string[] {
  for (const card of cards) (isFromSupply(card) ? state.supply : state.discards).push(card);
  return cards.map((card) => faceOf(card).id);
}

/** Counters go first. A money card is then discarded whole, and its change is left as counters. */
export function spend(state: PowersState, region: Region, amount: number): void {
  while (region.counters < amount) {
    const card = region.moneyCards.shift()!;
    region.counters += faceOf<MoneyFace>(card).amount;
    state.discards.push(card);
  }
  region.counters -= amount;
}

/** Destroys the weakest building, as the owner would choose, and gives its face. */
export function demolish(state: PowersState, { buildings }: Region): string[] {
  const weakest = buildings.toSorted(
    (a, b) => faceOf<BuildingFace>(a).defence - faceOf<BuildingFace>(b).defence,
  );
  return putAway(
    state,
    weakest.slice(0, 1).map((card) => remove(buildings, card)),
  );
}

export function ownerOf(
  players: readonly { readonly regions: readonly { id: string }[] }[],
  region: string,
): number {
  return players.findIndex(({ regions }) => regions.some(({ id }) => id === region));
}

export function regionOf(player: Player, id: string | undefined): Region | undefined {
  return player.regions.find((region) => region.id === id);
}
