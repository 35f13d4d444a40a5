import { below, shuffled, type Random } from '../../base/random';
import { built, FOOTPRINTS, placed, placementsOf, type Castle } from '../../game/siege/building';
import { CASTLES } from '../../game/siege/castles';
import { COLUMNS } from '../../game/siege/field';
import type { SiegeRules } from '../../game/siege/state';
import { openLanes } from '../../game/siege/volcano';

function mirrored(castle: Castle): Castle {
  return castle.map((part) => ({
    ...part,
    column: COLUMNS - part.column - FOOTPRINTS[part.kind][part.lie]![0],
  }));
}

function shifted(castle: Castle, random: Random): Castle {
  const [right, back] = [below(random, 5) - 2, below(random, 3) - 1];
  return castle.map((part) => ({ ...part, column: part.column + right, row: part.row + back }));
}

/** Moves the last piece, which is a figure, to a random legal place. */
function withStray(castle: Castle, side: number, random: Random): Castle {
  const rest = castle.slice(0, -1);
  const pieces = built(side, rest);
  if (!pieces.ok) return castle;
  const figure = pieces.value.at(-1)!;
  const to = shuffled(random, placementsOf('figure')).find((each) => placed(figure, each, pieces.value).ok);
  return to ? [...rest, { kind: 'figure', ...to }] : castle;
}

/** A ready castle, varied. Against the volcano it is one of those with the fewest open lanes. */
export function chooseCastle(side: number, rules: SiegeRules, random: Random): Castle {
  const faultsOf = (castle: Castle): number => {
    const pieces = built(side, castle);
    if (!pieces.ok) return Infinity;
    return rules.volcano ? openLanes(pieces.value, side).length : 0;
  };
  const firstOfTheBest = (castles: readonly Castle[]): Castle => {
    const faults = castles.map(faultsOf);
    return castles[faults.indexOf(Math.min(...faults))]!;
  };
  const ready = firstOfTheBest(shuffled(random, CASTLES).map(({ castle }) => castle));
  const turned = random() < 0.5 ? mirrored(ready) : ready;
  const moved = firstOfTheBest([shifted(turned, random), turned, ready]);
  return firstOfTheBest([withStray(moved, side, random), moved]);
}
