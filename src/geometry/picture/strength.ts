import { dilated, eroded, softened } from './filters';
import { planeOf, ranksOf, sampled, type Picture, type Plane } from './raster';
import { INK } from './tolerances';

/** How much darker each pixel is than the paper round it. A shadow darkens both alike, and drops out. */
export function darknessOf(grey: Plane): Plane {
  const { width, height, data } = softened(grey);
  const radius = Math.round(INK.widest / 4);
  // Eroding a little further keeps the edge of a shadow from showing as a line.
  const paper = eroded(dilated(sampled({ width, height, data }, 2), radius), radius + 1);
  const result = planeOf(grey);
  const [light, to] = [paper.data, result.data];
  const dimmest = INK.dimmest * Math.max(64, ranksOf(paper, [0.9])[0]!);
  const shares = Int32Array.from({ length: 256 }, (_, level) => (255 * 256) / Math.max(level, dimmest));
  for (let y = 0; y < height; y++) {
    const row = (y >> 1) * paper.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const level = light[row + (x >> 1)]!;
      const lack = level - data[at]!;
      to[at] = ((lack & ~(lack >> 31)) * shares[level]!) >> 8;
    }
  }
  return result;
}

/** How much the colour changes at each pixel: at a line of any colour, and where two colours simply meet. */
export function contrastOf(picture: Picture): Plane {
  const { width, height, data } = picture;
  const result = planeOf(picture);
  const step = (a: number, b: number): number =>
    Math.max(
      Math.abs(data[a]! - data[b]!),
      Math.abs(data[a + 1]! - data[b + 1]!),
      Math.abs(data[a + 2]! - data[b + 2]!),
    );
  const down = 4 * width;
  for (let y = 0; y < height; y++) {
    const [above, below] = [y > 0 ? down : 0, y < height - 1 ? down : 0];
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      const [left, right] = [at - (x > 0 ? 4 : 0), at + (x < width - 1 ? 4 : 0)];
      const across = Math.max(step(left, right), step(at, right));
      result.data[at / 4] = Math.max(across, step(at - above, at + below), step(at, at + below));
    }
  }
  return result;
}
