import { flawOf, resultOf, rungOf } from '../../../game/battles/ladder';
import type { BattlesMatch } from '../../../game/battles/state';
import { stateOf } from '../../../game/match/match';
import { LADDER_KEY, makeLadder, parseLadder } from '../../../storage/records';
import { remembered } from '../../shell/remembered';

export const useLadder = remembered(LADDER_KEY, parseLadder, makeLadder);

/**
 * Hears of each move that is made on this device. A game counts only if its first move was one of them, which leaves out
 * a friend's game and a copy that starts halfway, and only the first time that it ends.
 */
export function noteMove(uid: string, match: BattlesMatch): void {
  const rung = rungOf(match.setup);
  const { begun, climbs } = useLadder.getState();
  if (!rung || climbs.some((climb) => climb.uid === uid)) return;
  const isBegun = begun.includes(uid);
  const others = begun.filter((each) => each !== uid);
  const state = stateOf(match);
  if (!isBegun && match.log.length === 1) useLadder.setState({ begun: [...others, uid] });
  if (isBegun && state.phase === 'count' && !flawOf(state, match.log.at(-1)))
    useLadder.setState({
      begun: others,
      climbs: [...climbs, { uid, ...rung, result: resultOf(state, rung) }],
    });
}
