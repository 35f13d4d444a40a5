import { replay } from '../../src/game/match/match';
import { loadPhysics } from '../../src/game/siege/physics';
import { siege } from '../../src/game/siege/rules';
import { replayShots } from '../game/siege/replay-shots';

/** Runs in the page: from a game's set-up and log, to what each of its shots does there. Both are JSON. */
export async function replaySaved(saved: string): Promise<string> {
  const { setup, log } = JSON.parse(saved);
  const match = replay(siege, setup, log);
  if (!match.ok) throw new Error(`Move ${match.move} was refused: ${match.code}.`);
  return JSON.stringify(replayShots(match.value, await loadPhysics()));
}
