import { pick, shuffled, type Random } from '../../base/random';
import { namable } from '../../game/siege/choices';
import { freeFigures } from '../../game/siege/movable';
import { isOnTable, type Piece, type PlacedPiece } from '../../game/siege/pieces';
import { figuresOf, type Card, type Choice, type SiegeAction } from '../../game/siege/state';
import type { SiegeView } from '../../game/siege/view';
import { vikingsIn } from '../../game/siege/vikings';
import { firstInLane, LANES, openLanes } from '../../game/siege/volcano';
import { THREATENING } from './aim';
import { choosePlacement, safetyOf } from './place';

const bestOf = <Item>(items: readonly Item[], worth: (item: Item) => number): Item =>
  items.reduce((best, item) => (worth(item) > worth(best) ? item : best));

/** About how many figures a card is worth now. */
function worthOf(view: SiegeView, card: Card): number {
  const { side, pieces, camps, rules, played, steps } = view;
  const danger = (home: number): number =>
    rules.volcano && rules.crossingLoses ? (5 * openLanes(pieces, home).length) / LANES : 0;
  const isThreatened = vikingsIn(pieces).some(({ id, home }) => home === side && steps[id]! <= THREATENING);
  const lostBricks = pieces.filter(({ kind, owner, pose }) => kind === 'brick' && owner === side && !pose);
  switch (card) {
    case 'rapid-fire':
      return 0.8;
    case 'traitor':
    case 'wolfs-curse':
      return isThreatened ? 0 : 0.5;
    case 'thief':
      return camps[1 - side]!.handSize > 0 ? 0.45 : 0;
    case 'march':
      return freeFigures(view, side).some((figure) => safetyOf(figure as PlacedPiece, pieces) < 0) ? 0.35 : 0;
    case 'rebuild':
      return 0.12 * Math.min(3, lostBricks.length) + danger(side);
    case 'double-attack':
      return Math.max(0, ...played.filter((each) => each !== card).map((each) => worthOf(view, each))) - 0.1;
    case 'lava-flow':
      return danger(1 - side) > 0 && camps[1 - side]!.shields === 0 ? 5 : 0.6;
    case 'lava-shield':
      return 0.1 + danger(side);
    case 'eruption':
      return danger(1 - side) - danger(side);
    case 'charge':
    case 'retreat':
      return vikingsIn(pieces).length > 0 ? 0.3 : 0;
    case 'prisoner':
    case 'false-orders':
    case 'exchange':
      return figuresOf(pieces, 1 - side).length > 1 ? 0.3 : 0.1;
    case 'lucky':
      return camps[side]!.used.length > 1 ? 0.3 : 0;
    case 'looter':
    case 'double-distance':
      return 0.05;
  }
}

/** What an unseen card from an expansion's deck is worth. */
const LUCKY_DIP = 0.4;

/** The card to play or the deck to draw from, or null to go straight to the shot. */
export function chooseCard(view: SiegeView, random: Random): SiegeAction | null {
  const decks = (['volcano', 'vikings'] as const).filter((deck) => view.rules[deck]);
  const options: { action: SiegeAction | null; worth: number }[] = [
    { action: null, worth: 0.1 },
    ...view.hand.map((card) => ({ action: { type: 'play', card } as const, worth: worthOf(view, card) })),
    ...decks.map((deck) => ({
      action: { type: 'draw', deck } as const,
      worth: LUCKY_DIP * (0.5 + random()),
    })),
  ];
  return bestOf(options, ({ worth }) => worth).action;
}

function chooseLane({ side, pieces, rules }: SiegeView, random: Random): number {
  return bestOf(shuffled(random, [...Array(LANES).keys()]), (lane) => {
    const piece = firstInLane(pieces, 1 - side, lane);
    if (!piece) return rules.crossingLoses ? 10 : 0;
    if (piece.owner === side) return -1;
    return piece.kind === 'brick' ? 1 : piece.kind === 'gate' ? 2 : 3;
  });
}

/** The answer to a card that waits for a choice. */
export function answer(view: SiegeView, { card }: Choice, random: Random): SiegeAction {
  const { side, pieces, steps } = view;
  const safety = (figure: Piece): number => (isOnTable(figure) ? safetyOf(figure, pieces) : 0);
  switch (card) {
    case 'march':
    case 'rebuild':
    case 'false-orders':
    case 'prisoner':
      return choosePlacement(view, random) ?? { type: 'done' };
    case 'exchange': {
      // The figures swap places, so ours is the most exposed one and theirs the safest.
      const mine = bestOf(freeFigures(view, side), (figure) => -safety(figure));
      return { type: 'swap', mine: mine.id, theirs: bestOf(freeFigures(view, 1 - side), safety).id };
    }
    case 'lava-flow':
      return { type: 'lane', lane: chooseLane(view, random) };
    case 'charge':
    case 'retreat': {
      // The viking nearest to the base that the card should affect; if there is none, the one furthest
      // from the other base.
      const wanted = card === 'charge' ? 1 - side : side;
      const { id } = bestOf(vikingsIn(pieces), ({ id, home }) =>
        home === wanted ? 100 - steps[id]! : steps[id]!,
      );
      return { type: 'viking', piece: id };
    }
    case 'double-attack':
      return { type: 'name', card: bestOf(namable(view), (each) => worthOf(view, each)) };
    case 'lucky':
    case 'guess':
      // At random, since the opponent could learn and exploit any preference.
      return { type: 'name', card: pick(random, namable(view)) };
  }
}
