import { isEnclosed } from '../../../geometry/enclosure';
import type { SheetMap } from '../../../geometry/map';
import { hasRoom } from '../../../geometry/room';

type Space = 'open' | 'enclosed' | 'full';

const known = new WeakMap<SheetMap, Space>();

/** Is it worth drawing on? */
export function spaceOn(map: SheetMap, rules: { dividing?: boolean }): Space {
  if (rules.dividing) return hasRoom(map.countries, rules) ? 'open' : 'full';
  if (!known.has(map))
    known.set(map, !hasRoom(map.countries) ? 'full' : isEnclosed(map.countries) ? 'enclosed' : 'open');
  return known.get(map)!;
}
