import type { Picture } from './raster';
import { PRINT } from './tolerances';

const STRIDE = 7;

const isNear = (a: number, b: number): boolean =>
  [0, 8, 16].every((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) <= PRINT.ramp);

/** Whether a picture was made by a computer or a scanner. Light is never that even in a photograph. */
export function isPrint({ width, height, data }: Picture): boolean {
  const { apart, share } = PRINT;
  const colourAt = (at: number): number => data[at]! | (data[at + 1]! << 8) | (data[at + 2]! << 16);
  const offsets = [1, -1, width, -width].map((step) => 4 * apart * step);
  const flat = new Map<number, number>();
  let all = 0;
  for (let y = apart; y < height - apart; y += STRIDE) {
    for (let x = apart; x < width - apart; x += STRIDE, all++) {
      const at = 4 * (y * width + x);
      const colour = colourAt(at);
      let twins = 0;
      for (const offset of offsets) if (colourAt(at + offset) === colour) twins++;
      if (twins >= 3) flat.set(colour, (flat.get(colour) ?? 0) + 1);
    }
  }
  // Heavy compression turns fading light into flat bands, each much like the next.
  const commonest = [...flat].sort(([, a], [, b]) => b - a).slice(0, PRINT.colours);
  const own = commonest.filter(
    ([colour], rank) => !commonest.slice(0, rank).some(([other]) => isNear(colour, other)),
  );
  return own.reduce((sum, [, count]) => sum + count, 0) >= share * all;
}
