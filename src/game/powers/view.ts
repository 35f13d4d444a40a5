import type { Card } from './cards';
import { isFaceDown } from './holdings';
import type { Goal } from './nations';
import type { Player, PowersState, Region } from './state';

export interface SeenPlayer extends Pick<Player, 'nation' | 'unchosen' | 'deeds' | 'hasActed' | 'isOut'> {
  readonly regions: readonly Region<Card | null>[];
  readonly handSize: number;
  /** Another's are null until the game is over, when everything on the table is turned up for the score. */
  readonly goals: readonly Goal[] | null;
}

/** All that one seat may know. The page and the computer players are given nothing else. */
export interface PowersView extends Readonly<
  Pick<
    PowersState,
    | 'edition'
    | 'rules'
    | 'firstSeat'
    | 'turn'
    | 'stage'
    | 'mover'
    | 'played'
    | 'supply'
    | 'conflict'
    | 'winners'
    | 'events'
  >
> {
  readonly seat: number;
  readonly hand: readonly Card[];
  readonly players: readonly SeenPlayer[];
  readonly deckSize: number;
  readonly discardsSize: number;
}

function masked({ id, printed, units, buildings, counters, moneyCards }: Region): Region<Card | null> {
  const seen = units.map((card, place) => (isFaceDown(place) ? null : card));
  return { id, printed, units: seen, buildings, counters, moneyCards };
}

export function viewFor(state: PowersState, seat: number): PowersView {
  const { edition, rules, firstSeat, turn, stage, mover, played, supply, conflict, winners, events } = state;
  const players = state.players.map(
    ({ nation, unchosen, deeds, hasActed, isOut, regions, hand, goals }, index): SeenPlayer => {
      const isOpen = index === seat || stage === 'over';
      return {
        nation,
        unchosen,
        deeds,
        hasActed,
        isOut,
        handSize: hand.length,
        regions: isOpen ? regions : regions.map(masked),
        goals: isOpen ? goals : null,
      };
    },
  );
  return {
    edition,
    rules,
    firstSeat,
    turn,
    stage,
    mover,
    played,
    supply,
    conflict,
    winners,
    events,
    seat,
    players,
    hand: state.players[seat]?.hand ?? [],
    deckSize: state.deck.length,
    discardsSize: state.discards.length,
  };
}
