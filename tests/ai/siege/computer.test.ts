import { describe, expect, it } from 'vitest';
import { shotThrough } from '../../../src/ai/siege/aim';
import { chooseCastle } from '../../../src/ai/siege/build';
import { chooseSiegeMove } from '../../../src/ai/siege/choose';
import { simulateSiege } from '../../../src/ai/siege/simulate';
import { seededRandom } from '../../../src/base/random';
import { replay, stateOf } from '../../../src/game/match/match';
import { plainSeats, tableOf } from '../../../src/game/match/table';
import { CASTLES } from '../../../src/game/siege/castles';
import { BALL_RADIUS, BASE, fromBase } from '../../../src/game/siege/field';
import { isInRange, launchOf, type Weapon } from '../../../src/game/siege/launch';
import { loadPhysics } from '../../../src/game/siege/physics';
import { tryShot } from '../../../src/game/siege/physics/try-shot';
import { siege } from '../../../src/game/siege/rules';
import {
  actingSide,
  DECKS,
  PLAIN_RULES,
  type SiegeAction,
  type SiegeState,
} from '../../../src/game/siege/state';
import { march, vikingsIn } from '../../../src/game/siege/vikings';
import { openLanes } from '../../../src/game/siege/volcano';
import { piecesOf } from '../../game/siege/physics/castles';
import { replayShots } from '../../game/siege/replay-shots';

const physics = await loadPhysics();
const EVERYTHING = { volcano: true, vikings: true, crossingLoses: false };

function played(state: SiegeState, action: SiegeAction): SiegeState {
  const next = siege.play(state, action);
  if (!next.ok) throw new Error(`${action.type} was refused: ${next.code}`);
  return next.value;
}

/** Side 0's first turn. */
function opening(rules = PLAIN_RULES): SiegeState {
  const start = siege.start({
    table: tableOf(plainSeats([0, 1])),
    rules: { ...rules, volcano: false },
    seed: 4,
  });
  const state = CASTLES.slice(0, 2).reduce(
    (now, { castle }) => played(now, { type: 'build', castle }),
    start,
  );
  return { ...state, rules };
}

const moveIn = (state: SiegeState, seed = 1) =>
  chooseSiegeMove(siege.viewFor(state, actingSide(state)), 'strong', seededRandom(seed), physics);

describe('the computer in Siege', () => {
  it('plays a team game to its end, which replays from JSON to the same poses', () => {
    const match = simulateSiege(['easy', 'fair', 'strong'], EVERYTHING, 6, physics);
    expect(stateOf(match).verdict?.by).toBe('figures');
    const saved = replay(siege, match.setup, JSON.parse(JSON.stringify(match.log)));
    const logged = match.log.flatMap((action) => ('moved' in action ? [action.moved] : []));
    expect(logged.flat().length).toBeGreaterThan(10);
    expect(saved.ok && replayShots(saved.value, physics)).toEqual(logged);
  });

  it.each(Object.values(DECKS).flat())('carries out %s', (card) => {
    let state = opening(EVERYTHING);
    Object.assign(state.camps[0]!, { hand: [card], used: ['thief', 'march'] });
    state = played({ ...state, played: ['march', 'rapid-fire'] }, { type: 'play', card });
    while (state.phase === 'choice') state = played(state, moveIn(state) as SiegeAction);
    expect(state.choice).toBeNull();
  });

  it('sends a lava flow down an open lane', () => {
    const state = opening({ ...PLAIN_RULES, volcano: true });
    const pieces = state.pieces.map((piece) =>
      piece.home === 1 && piece.pose!.at[2] > 6 ? { ...piece, pose: null } : piece,
    );
    const asked: SiegeState = { ...state, pieces, phase: 'choice', choice: { card: 'lava-flow' } };
    expect(played(asked, moveIn(asked) as SiegeAction).verdict).toEqual({ winner: 0, by: 'fireball' });
  });

  it('varies its castle, and closes every lane against the volcano', () => {
    const castles = (volcano: boolean) =>
      [1, 2, 3, 4, 5, 6].map((seed) => chooseCastle(0, { ...PLAIN_RULES, volcano }, seededRandom(seed)));
    expect(new Set(castles(false).map((castle) => JSON.stringify(castle))).size).toBeGreaterThan(3);
    for (const castle of castles(true)) expect(openLanes(piecesOf([castle]), 0)).toEqual([]);
  });

  it.each([1, 2, 3])('shoots a viking %i steps away', (steps) => {
    const state = opening({ ...PLAIN_RULES, vikings: true });
    const viking = vikingsIn(state.pieces)[0]!;
    march(state, viking, state.steps[viking.id]! - steps);
    state.orders.hasPlayed = true;
    const move = moveIn(state);
    if (move.type !== 'shoot') throw new Error(`It chose ${move.type}.`);
    const after = played(state, { ...move, moved: tryShot(state, move.shot, physics).moved });
    expect(after.pieces[viking.id]!.pose).toBeNull();
  });

  it.each<Weapon>(['catapult', 'traitor', 'cannon'])(
    'can put a ball on each corner of the base: %s',
    (weapon) => {
      const orders = { ...opening().orders, weapon };
      for (let bits = 0; bits < 32; bits++) {
        const sign = (bit: number) => (bits & (1 << bit) ? 1 : -1);
        const [side, stand] = [bits & 1, { flank: sign(1), gap: 8 + 8 * sign(2) }] as const;
        const corner = fromBase(
          1 - side,
          (sign(3) * BASE.depth) / 2,
          BASE.height + BALL_RADIUS,
          (sign(4) * BASE.width) / 2,
        );
        const shot = shotThrough({ side, orders, rules: EVERYTHING }, stand, corner);
        expect(isInRange(shot, weapon, 16), JSON.stringify(shot)).toBe(true);
        const { film } = physics.shoot([], launchOf(shot, side, weapon, EVERYTHING), EVERYTHING, {
          film: true,
        });
        const misses = film!.frames.map(({ ball }) =>
          Math.hypot(...ball!.map((value, axis) => value - corner[axis]!)),
        );
        expect(Math.min(...misses)).toBeLessThan(2);
      }
    },
  );
});
