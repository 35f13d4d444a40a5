import { accepted } from '../../base/outcome';
import { shuffled, type Random } from '../../base/random';
import { built, onBase, type Castle } from './building';
import { CASTLES } from './castles';
import type { SiegeState } from './state';
import { openLanes } from './volcano';

/** Whether a castle is now to be drawn by lot, so that no player is awaited. */
export const awaitsLot = ({ phase, rules }: Pick<SiegeState, 'phase' | 'rules'>): boolean =>
  phase === 'build' && rules.hasReadyCastles === true;

/** A ready castle unlike the enemy's. Where an open lane can lose the game, both sides get the tightest. */
export function castleByLot({ rules, pieces, turn }: SiegeState, random: Random): Castle {
  const enemy = 1 - turn.side;
  const drawn = shuffled(random, CASTLES).map(({ castle }) => {
    const standing = accepted(built(enemy, castle));
    return {
      castle,
      open: openLanes(standing, enemy).length,
      isTaken: JSON.stringify(standing) === JSON.stringify(onBase(pieces, enemy)),
    };
  });
  if (!rules.volcano || !rules.crossingLoses) return drawn.find(({ isTaken }) => !isTaken)!.castle;
  return drawn.sort((a, b) => a.open - b.open || Number(b.isTaken) - Number(a.isTaken))[0]!.castle;
}
