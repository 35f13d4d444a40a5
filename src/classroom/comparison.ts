import { sum } from '../base/arithmetic';
import type { BattlesMatch } from '../game/battles/state';
import { stateOf } from '../game/match/match';
import type { Round, TableResult } from './class';

/** A game with the winner that its table holds, which is the teacher's if she has corrected it. */
export interface Judged {
  readonly match: BattlesMatch;
  readonly winner: TableResult['winner'];
}

export interface Spread {
  /** The mean armies in each country, counting 0 where the side did not hold it. */
  readonly armies: readonly number[];
  /** The mean number of countries held. */
  readonly countries: number;
  /** The mean of the largest army. */
  readonly largest: number;
}

export interface Comparison {
  /** For each country, the games in which it was the first to be occupied, or crushed. */
  readonly occupiedFirst: readonly number[];
  readonly crushedFirst: readonly number[];
  /** Null when every game was a draw. */
  readonly spreads: { readonly winners: Spread; readonly losers: Spread } | null;
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The figures for each country mean something only if the games share a map of `size` countries. */
export function compareGames(judged: readonly Judged[], size: number): Comparison {
  const occupiedFirst = Array<number>(size).fill(0);
  const crushedFirst = [...occupiedFirst];
  for (const {
    match: { log },
  } of judged) {
    const occupied = log.find((action) => action.type === 'occupy')?.country ?? size;
    const crushed = log.find((action) => action.type === 'attack')?.target ?? size;
    if (occupied < size) occupiedFirst[occupied]!++;
    if (crushed < size) crushedFirst[crushed]!++;
  }
  const decided = judged
    .map(({ match, winner }) => ({ state: stateOf(match), winner }))
    .filter(({ winner }) => winner !== null);
  const spread = (hasWon: boolean): Spread => {
    const games = decided.map(({ state, winner }) =>
      state.holdings.map((held) =>
        held && (state.sideOfSeat[held.seat] === winner) === hasWon ? held.armies : 0,
      ),
    );
    return {
      armies: occupiedFirst.map((_, country) => mean(games.map((armies) => armies[country] ?? 0))),
      countries: mean(games.map((armies) => armies.filter(Boolean).length)),
      largest: mean(games.map((armies) => Math.max(0, ...armies))),
    };
  };
  const spreads = decided.length > 0 ? { winners: spread(true), losers: spread(false) } : null;
  return { occupiedFirst, crushedFirst, spreads };
}

/** Every result counts, whether it was handed in or tapped in. */
export function colourTally(rounds: readonly Round[]): { red: number; blue: number; draws: number } {
  const won = (seat: TableResult['winner']): number =>
    rounds.flat().filter(({ result }) => result?.winner === seat).length;
  return { red: won(0), blue: won(1), draws: won(null) };
}
