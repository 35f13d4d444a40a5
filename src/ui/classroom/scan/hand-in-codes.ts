import type { BattlesAction } from '../../../game/battles/state';
import { simplifiedShapes } from '../../../geometry/import/outlines/simplify';
import type { Country, Point } from '../../../geometry/map';
import type { GameResult } from '../../../storage/result';
import { makeResultCodes } from '../../../storage/result-code';

/** Characters in a QR code of 57 modules, which a laptop's webcam reads. */
const COARSE_CODE = 271;
/** Characters that are left for the result, however long the site's address is. */
const LEAST_ROOM = 180;
/** Sheet units by which a drawn outline may stray: about the width of its pencil line. */
const ROUGHNESS = 2;
const SMALLEST_RING = 4;

const rounded = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

/** The action with each of its shapes replaced. */
function reshaped(action: BattlesAction, change: (country: Country) => Country): BattlesAction {
  if (action.type !== 'draw' && action.type !== 'merge') return action;
  const cut = action.type === 'draw' && action.cut && { ...action.cut, rest: change(action.cut.rest) };
  return { ...action, country: change(action.country), ...(cut && { cut }) };
}

/** Drawn countries are nearly all of a log, and shrink to a third without their wobble. The moves stay exact. */
function withRoughOutlines(log: readonly BattlesAction[]): BattlesAction[] {
  const drawn: Country[] = [];
  for (const action of log) reshaped(action, (country) => (drawn.push(country), country));
  const shapes = drawn.map(({ polygons }) => polygons.map((rings) => rings.map((ring) => ring.map(rounded))));
  const rough = simplifiedShapes(shapes, ROUGHNESS);
  const roughened = (country: Country): Country => ({
    ...country,
    centre: rounded(country.centre),
    radius: Math.round(country.radius),
    polygons: rough[drawn.indexOf(country)]!.map((rings, part) =>
      rings.map((ring, at) => (ring.length < SMALLEST_RING ? country.polygons[part]![at]! : ring)),
    ),
  });
  return log.map((action) => reshaped(action, roughened));
}

/** The addresses that a table shows in turn. `opening` is the start that they share. */
export function handInCodes(result: GameResult, opening: string): { codes: string[]; hasLog: boolean } {
  const log = result.log && withRoughOutlines(result.log);
  const { codes, hasLog } = makeResultCodes(
    { ...result, log },
    Math.max(LEAST_ROOM, COARSE_CODE - opening.length),
  );
  return { codes: codes.map((code) => opening + code), hasLog };
}
