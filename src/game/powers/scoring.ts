import type { Seed } from '../match/chance';
import { stateOf } from '../match/match';
import { rematchTable } from '../match/table';
import { goalsMet } from './holdings';
import type { PowersMatch, PowersSetup, PowersState } from './state';

/** A point for each goal met. */
export function pointsOf({ players }: PowersState): number[] {
  return players.map((player) => goalsMet(player, player.goals));
}

export function addPoints(before: readonly number[], game: readonly number[]): number[] {
  return before.map((points, seat) => points + game[seat]!);
}

/** The match's next game: the same nations with new goals, and the next player begins. */
export function nextGame(match: PowersMatch, seed: Seed): PowersSetup {
  const { setup } = match;
  const final = stateOf(match);
  const table = rematchTable(setup.table, final.winners.length === 1 ? final.winners[0]! : null);
  return { ...setup, table, seed, points: addPoints(setup.points, pointsOf(final)) };
}
