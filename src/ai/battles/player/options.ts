import type { Random } from '../../../base/random';

/** Close to e^x for the x ≤ 0 that matter, faster, and the same in every engine, which Math.exp need not be. */
function decay(x: number): number {
  if (x < -24) return 1e-12;
  let power = 1 + x / 64;
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

/** The candidate moves in one position, each with a rating, its appeal. The list is reused from move to move. */
export class Options {
  readonly countries: number[] = [];
  /** Zero for an attack. */
  readonly amounts: number[] = [];
  /** Log-odds as they are added; odds after `toOdds`. */
  readonly appeal: number[] = [];
  length = 0;

  add(country: number, armies: number, appeal: number): void {
    this.countries[this.length] = country;
    this.amounts[this.length] = armies;
    this.appeal[this.length++] = appeal;
  }

  best(): number {
    const { appeal } = this;
    let best = 0;
    for (let at = 1; at < this.length; at++) if (appeal[at]! > appeal[best]!) best = at;
    return best;
  }

  /** Gives the total of the odds. A `sharpness` below 1 evens them out. */
  toOdds(sharpness: number): number {
    const { appeal } = this;
    const top = appeal[this.best()]!;
    let total = 0;
    for (let at = 0; at < this.length; at++) total += appeal[at] = decay((appeal[at]! - top) * sharpness);
    return total;
  }

  draw(random: Random, sharpness: number): number {
    let left = random() * this.toOdds(sharpness);
    let at = 0;
    while (at < this.length - 1 && (left -= this.appeal[at]!) > 0) at++;
    return at;
  }
}
