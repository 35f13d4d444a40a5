import { circleIn } from './label';
import type { Line } from './line';
import {
  grown,
  minus,
  piecesOf,
  polygonOf,
  SHARP_CORNERS,
  straightened,
  wallsOf,
  WEDGE_CORNERS,
  within,
  type Piece,
  type Region,
} from './region';
import { CUT, TOUCH, WALL, type Finger } from './tolerances';

/** Two pieces that make up one, with the same points along their border. */
export interface Halves {
  readonly taken: Piece;
  readonly left: Piece;
}

/**
 * Splits a piece of land into what is wanted of it and what is left, each in one piece. Strips and scraps that
 * the lines leave against the outline go to the other side. Null if nothing is left of either.
 */
export function split(land: Piece, wanted: Region, lines: readonly Line[], finger: Finger): Halves | null {
  // The stencil overhangs the outline, so that cutting along it leaves no hairline there.
  const drawn = grown(wanted, 2 * WALL, SHARP_CORNERS);
  const near = within(land, wallsOf(lines, CUT.surroundings * finger.gap));
  const attempt = (gap: number): { stencil: Region; strays: Piece[] } => {
    const stencil = withoutStrips(near, drawn, lines, gap);
    return { stencil, strays: piecesOf(minus(land, stencil)).slice(1) };
  };
  const tidy = attempt(finger.gap);
  // A loop that nearly touches two sides of a country is not meant to take all that lies beyond it.
  const cutsOff = tidy.strays.some((stray) => circleIn(polygonOf(stray)).radius >= finger.room);
  const { stencil, strays } = cutsOff ? attempt(2 * TOUCH) : tidy;

  const whole = [...stencil, ...grown(strays.flat(), 2 * WALL, SHARP_CORNERS)];
  const [taken, ...scraps] = piecesOf(within(land, whole));
  const exact = scraps.length > 0 ? minus(whole, grown(scraps.flat(), WALL, SHARP_CORNERS)) : whole;
  const [left] = piecesOf(minus(land, exact));
  return taken && left ? { taken, left } : null;
}

/** One side after the other, so that a cut through a narrow neck is moved and not lost. */
function withoutStrips(near: Region, stencil: Region, lines: readonly Line[], gap: number): Region {
  const collar = wallsOf(lines, gap);
  const stripsOf = (side: Region): Region => {
    const broad = grown(grown(side, -gap / 2), gap / 2 + WALL, WEDGE_CORNERS);
    return grown(piecesOf(within(minus(side, broad), collar)).flat(), 3 * WALL, SHARP_CORNERS);
  };
  const widened = [...stencil, ...stripsOf(minus(near, stencil))];
  return straightened(minus(widened, stripsOf(within(near, widened))));
}
