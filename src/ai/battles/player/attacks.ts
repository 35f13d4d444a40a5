import type { Options } from './options';
import type { PlayoutPosition } from './playout-position';

/** What an attack is worth for each of our countries that it saves, or that it relieves without saving. */
const SAVES = 2;
const RELIEVES = 0.8;
/** A bonus for an attack that may soon be impossible, since it depends on a country that may fall. */
const FLEETING = 1.6;
/** Of two attacks that are otherwise alike, the one on more armies relieves more and wins the tie-break. */
const SIZE = 0.3;

/** Every attack of the player to move. One made only from safe countries stays possible, so it is rated lower. */
export function listAttacks(position: PlayoutPosition, options: Options): void {
  const { holder, armies, pressure, borders, firstBorder, side, size } = position;
  const row = position.bandOfSeat[position.seat]! * size;
  options.length = 0;
  for (let target = 0; target < size; target++) {
    const defence = armies[target]!;
    if (holder[target]! < 0 || holder[target] === side || pressure[row + target]! <= defence) continue;
    let appeal = (SIZE * defence) / (defence + 10);
    let lasting = pressure[row + target]!;
    for (let at = firstBorder[target]!, end = firstBorder[target + 1]!; at < end; at++) {
      const own = borders[at]!;
      if (holder[own] !== side) continue;
      const excess = position.threat(own, side) - armies[own]!;
      if (excess <= 0) continue;
      lasting -= armies[own]!;
      appeal += excess <= defence ? SAVES : (RELIEVES * defence) / excess;
    }
    options.add(target, 0, lasting > defence ? appeal : appeal + FLEETING);
  }
}
