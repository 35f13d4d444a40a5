import { seededRandom } from '../../base/random';
import { playMove, startMatch, stateOf } from '../../game/match/match';
import { plainSeats, tableOf, type Level } from '../../game/match/table';
import type { Physics } from '../../game/siege/physics';
import { tryShot } from '../../game/siege/physics/try-shot';
import { siege } from '../../game/siege/rules';
import { moverOf, type SiegeMatch, type SiegeRules } from '../../game/siege/state';
import { chooseSiegeMove } from './choose';

/** A whole game between computers, one for each level. The seats join the two teams in turn. */
export function simulateSiege(
  levels: readonly Level[],
  rules: SiegeRules,
  seed: number,
  physics: Physics,
): SiegeMatch {
  const table = tableOf(plainSeats(levels.map((_, seat) => seat % 2)));
  const random = seededRandom(seed);
  let match = startMatch(siege, { table, rules, seed });
  for (let state = stateOf(match); state.phase !== 'over'; state = stateOf(match)) {
    const seat = moverOf(state);
    const move = chooseSiegeMove(siege.viewFor(state, seat), levels[seat]!, random, physics);
    const action =
      move.type === 'shoot' ? { ...move, moved: tryShot(state, move.shot, physics).moved } : move;
    const next = playMove(siege, match, action);
    if (!next.ok) throw new Error(`The rules refused the computer's ${action.type}: ${next.code}.`);
    match = next.value;
  }
  return match;
}

export const shotsIn = ({ log }: SiegeMatch): number => log.filter(({ type }) => type === 'shoot').length;
