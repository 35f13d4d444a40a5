import { freeFigures, movablePieces } from './movable';
import type { Camp, Card, Choice, SiegeState } from './state';
import { vikingsIn } from './vikings';

/** What everybody knows, so a view will do. */
type Known = Pick<SiegeState, 'pieces' | 'turn' | 'choice' | 'orders' | 'phase' | 'played'> & {
  readonly camps: readonly Pick<Camp, 'loot' | 'prisoner' | 'used'>[];
};

const MOVES = { march: 3, rebuild: 3, 'false-orders': 2, prisoner: 1 } as const;

/** What a card asks its player, if anything. */
export function choiceOf(card: Card): Choice | null {
  switch (card) {
    case 'march':
    case 'rebuild':
    case 'false-orders':
    case 'prisoner':
      return { card, left: MOVES[card], moved: [] };
    case 'double-attack':
    case 'lucky':
    case 'exchange':
    case 'charge':
    case 'retreat':
    case 'lava-flow':
      return { card };
    default:
      return null;
  }
}

/** The cards that a `name` may name now. */
export function namable({ choice, played, turn, camps }: Known): Card[] {
  if (choice?.card === 'double-attack')
    return [...new Set(played)].filter((card) => card !== 'double-attack');
  return choice?.card === 'lucky' || choice?.card === 'guess' ? [...new Set(camps[turn.side]!.used)] : [];
}

/** Whether there would be anything to choose from. */
export function hasOptions(known: Known, choice: Choice): boolean {
  const asked = { ...known, choice };
  if ('moved' in choice) return movablePieces(asked).length > 0;
  if (choice.card === 'exchange') return [0, 1].every((side) => freeFigures(known, side).length > 0);
  if (choice.card === 'charge' || choice.card === 'retreat') return vikingsIn(known.pieces).length > 0;
  return choice.card === 'lava-flow' || namable(asked).length > 0;
}
