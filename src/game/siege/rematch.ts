import type { Seed } from '../match/chance';
import { stateOf } from '../match/match';
import { rematchTable } from '../match/table';
import type { SiegeMatch, SiegeSetup } from './state';

export function rematchSetup(match: SiegeMatch, seed: Seed): SiegeSetup {
  const { setup, log, states } = match;
  const next = { ...setup, table: rematchTable(setup.table, stateOf(match).verdict!.winner), seed };
  if (setup.rules.hasReadyCastles) return next;
  // A side that resigned before it had built keeps the castle from the game before.
  const lastCastles = [...(setup.lastCastles ?? [[], []])];
  for (const [move, action] of log.entries())
    if (action.type === 'build') lastCastles[states[move]!.turn.side] = action.castle;
  return { ...next, lastCastles };
}
