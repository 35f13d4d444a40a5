import { seededRandom } from '../../base/random';
import type { SheetMap } from '../map';
import { honeycomb, SEA } from './honeycomb';
import { inkedMap } from './inked-map';

export interface TeachingMap {
  readonly id: string;
  readonly countries: number;
  make(): SheetMap;
}

/** A plan has a letter for each cell of land and a dot for sea. The seed decides only how the pen wobbles. */
function planned(id: string, seed: number, plan: string): TeachingMap {
  const rows = plan
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const letters = [...new Set(rows.flat())].filter((mark) => mark !== '.');
  const owners = rows.flat().map((mark) => (mark === '.' ? SEA : letters.indexOf(mark)));
  return {
    id,
    countries: letters.length,
    make: () => inkedMap(seededRandom(seed), honeycomb(rows[0]!.length, rows.length), owners),
  };
}

export const TEACHING_MAPS: readonly TeachingMap[] = [
  // Each end has one neighbour, and nobody can be attacked by more than two.
  planned(
    'chain',
    1,
    `
    . a a . . . . . c c . . . . e e .
     a a a . b b . c c c . d d . e e e
    a a a a b b b c c c c d d d e e e
     a a a b b b b c c c d d d d e e e
    . a a . b b b . c c . d d d . e e
     . . . . b b . . . . . d d . . . .`,
  ),
  // No country is safer than another: each has two neighbours.
  planned(
    'ring',
    2,
    `
    . . . a a a b b b . . .
     . a a a a b b b c c . .
    . f f a . . . b c c c .
     f f f . . . . . c c c .
    f f f . . . . . . c c .
     . f e e . . . d d d . .
    . . e e e e d d d d . .
     . . e e e d d d . . . .`,
  ),
  // The hub supports every attack, and is open to every one.
  planned(
    'wheel',
    3,
    `
    . . . a a a b b b . . .
     . a a a a b b b b . . .
    . f f a a g g b b c c .
     f f f g g g g c c c c .
    f f f f g g g g c c c .
     . f f e g g g d d c . .
    . . e e e e d d d d . .
     . . e e e d d d d . . .`,
  ),
  // Whoever holds the bridge decides whether the two lands fight as one.
  planned(
    'bridge',
    4,
    `
    . . a a a . . . . . . e e e . .
     a a a a . . . . . . e e e e e .
    a a a a b . . . . . . f e e e e
     . a a b b b d d d f f f e e . .
    . c c b b b d d d d f f f g g .
     c c c b b . . d . . f f g g g .
    c c c c c . . . . . . g g g g .
     . c c c . . . . . . . g g . . .`,
  ),
  // Every country meets two others at once, so there is always a way to gang up.
  planned(
    'ladder',
    5,
    `
    . a a . . . . c c c . . . .
     a a a b b b c c c d d d . .
    a a a b b b b c c c d d d d
     . a e b b b f c c g d d d .
    . e e e e f f f g g g h h .
     e e e f f f f g g g h h h h
    . . e e . f f . g g . h h h`,
  ),
  // Corners, sides and a middle. Ponds keep the diagonals plainly apart.
  planned(
    'grid',
    6,
    `
    . a a a . b b b . c c c .
     a a a a b b b b c c c c .
    a a a a b b b b b c c c c
     a a a . . b b . . c c c .
    . d d d . e e e . f f f .
     d d d d e e e e f f f f .
    . d d d . e e e . f f f .
     g g g . . h h . . i i i .
    g g g g h h h h h i i i i
     g g g g h h h h i i i i .
    . g g g . h h h . i i i .`,
  ),
  // A crowded heartland against quiet capes, where an army is safe but does little.
  planned(
    'capes',
    7,
    `
    a a a . . . . . . . . . d d d .
     a a a b b . . . . . c d d d d .
    . a a b b b . e e c c c d d . .
     . . b b b e e e e c c c . . . .
    . . . . f f e e e g c c . . . .
     . . . f f f h h g g g . . . . .
    . . i i f f h h h g g k k . . .
     j j i i i h h h . . k k k l l .
    j j j i i . . . . . . k k l l l
     j j . . . . . . . . . . l l l .`,
  ),
];
