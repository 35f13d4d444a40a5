import * as v from 'valibot';
import { CARD_SETS, type CardSet } from './cards';
import { EDITION_DATA } from './data';
import { packsSchema, type Nation, type Pack, type RegionCard } from './nations';

/** Everything that is printed on the cards. */
export interface Edition extends CardSet {
  /** From 1. Set-ups, states and views name an edition by this. */
  readonly number: number;
  readonly packs: Readonly<Record<Pack, readonly Nation[]>>;
  readonly nations: ReadonlyMap<string, Nation>;
  readonly regions: ReadonlyMap<string, RegionCard>;
}

const byId = <Item extends { id: string }>(items: readonly Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

export const EDITIONS: readonly Edition[] = EDITION_DATA.map((data, index) => {
  const packs = v.parse(packsSchema, data.packs);
  const nations = Object.values(packs).flat();
  return {
    ...CARD_SETS[index]!,
    number: index + 1,
    packs,
    nations: byId(nations),
    regions: byId(nations.flatMap(({ regions }) => regions)),
  };
});

/** New games are played with this one. */
export const NEWEST_EDITION: Edition = EDITIONS.at(-1)!;

/** The edition that a set-up, a state or a view names. */
export const editionOf = ({ edition }: { readonly edition: number }): Edition => EDITIONS[edition - 1]!;
