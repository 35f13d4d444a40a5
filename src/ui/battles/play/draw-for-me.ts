import { accepted } from '../../../base/outcome';
import { pause } from '../../../base/pause';
import { seededRandom } from '../../../base/random';
import { battles } from '../../../game/battles/rules';
import { mapOf } from '../../../game/battles/setup';
import { playMove, stateOf } from '../../../game/match/match';
import { freshSeed } from '../../shell/seed';
import type { BattlesSession } from '../begin';

/** Milliseconds in which a whole map appears, country by country, and the longest pause between two. */
const DRAWING_TIME = 1500;
const LONGEST_PAUSE = 70;

/** Draws up to `most` of the countries still to come. It stops as soon as anybody else changes the match. */
export async function drawForMe(session: BattlesSession, most: number = Infinity): Promise<void> {
  let { match } = session.getState();
  const { drawingMove } = await import('../../../ai/battles/drawing');
  const random = seededRandom(freshSeed());
  for (let drawn = 0; drawn < most && session.getState().match === match; drawn++) {
    const state = stateOf(match);
    if (state.phase !== 'draw') return;
    match = accepted(playMove(battles, match, drawingMove(state, mapOf(match).countries, random)));
    session.setState({ match });
    await pause(Math.min(LONGEST_PAUSE, DRAWING_TIME / state.agreed));
  }
}
