import * as v from 'valibot';
import { EDITION_DATA } from './data';

export const HELPED = ['attacker', 'defender', 'self'] as const;
export type Helped = (typeof HELPED)[number];

/** The first five change a conflict's sums or stop it; the others take effect as they are played. */
// prettier-ignore
const EFFECTS = [
  'boost', 'halve-attack', 'ignore-buildings', 'ignore-best-unit', 'cancel',
  'gain', 'draw', 'harvest', 'embargo', 'steal', 'treaty', 'demolish',
] as const;

const points = v.pipe(v.number(), v.integer(), v.minValue(0));
const id = v.string();

const unit = v.strictObject({
  id,
  attack: points,
  defence: points,
  cost: points,
  inDeck: points,
  inSupply: points,
});
const building = v.strictObject({ id, defence: points, cost: points, inSupply: points });
const money = v.strictObject({ id, amount: points, inDeck: points });
/** `helps` says for whom it can be played into a conflict. A card that helps nobody there is a neutral one. */
const action = v.strictObject({
  id,
  effect: v.picklist(EFFECTS),
  amount: points,
  helps: v.array(v.picklist(HELPED)),
  inDeck: points,
});

const deckSchema = v.strictObject({
  units: v.array(unit),
  buildings: v.array(building),
  money: v.array(money),
  actions: v.array(action),
});

export type UnitFace = v.InferOutput<typeof unit> & { readonly kind: 'unit' };
export type BuildingFace = v.InferOutput<typeof building> & { readonly kind: 'building' };
export type MoneyFace = v.InferOutput<typeof money> & { readonly kind: 'money' };
export type ActionFace = v.InferOutput<typeof action> & { readonly kind: 'action' };
/** What is printed on a card. */
export type Face = UnitFace | BuildingFace | MoneyFace | ActionFace;

/** One piece of card. Each new deck numbers its cards on from the last one's, so the number alone gives the face. */
export type Card = number;

/** An edition's playing cards. */
export interface CardSet {
  readonly faces: readonly Face[];
  readonly deck: readonly Card[];
  readonly supply: readonly Card[];
}

const cardFaces: Face[] = [];

function numberCards(data: unknown): CardSet {
  const { units, buildings, money, actions } = v.parse(deckSchema, data);
  const faces = [
    ...units.map((face): Face => ({ ...face, kind: 'unit' })),
    ...buildings.map((face): Face => ({ ...face, kind: 'building' })),
    ...money.map((face): Face => ({ ...face, kind: 'money' })),
    ...actions.map((face): Face => ({ ...face, kind: 'action' })),
  ];
  const copies = (face: Face, length: number): Card[] =>
    Array.from({ length }, () => cardFaces.push(face) - 1);
  const deck = faces.flatMap((face) => ('inDeck' in face ? copies(face, face.inDeck) : []));
  const supply = faces.flatMap((face) => ('inSupply' in face ? copies(face, face.inSupply) : []));
  return { faces, deck, supply };
}

const decks = [...new Set(EDITION_DATA.map(({ deck }) => deck))];
const numbered = decks.map(numberCards);

/** For each edition. Those that share a deck share its numbers too. */
export const CARD_SETS: readonly CardSet[] = EDITION_DATA.map(({ deck }) => numbered[decks.indexOf(deck)]!);
export const LAST_CARD: Card = cardFaces.length - 1;

const supplyCards = new Set(CARD_SETS.flatMap(({ supply }) => supply));

export const isFromSupply = (card: Card): boolean => supplyCards.has(card);
export const faceOf = <Kind extends Face = Face>(card: Card): Kind => cardFaces[card] as Kind;
