import type { MultiPolygon, Point } from '../../../src/geometry/map';
import { boxOf, distance, nearestOnSegment } from '../../../src/geometry/plane';

export type Colour = readonly [number, number, number];

/** A page to paint on, measured in sheet units, with `scale` pixels to each. */
export class Page {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;

  constructor(
    readonly scale: number,
    readonly box: { left: number; top: number; right: number; bottom: number },
    ground: Colour,
  ) {
    this.width = Math.round((box.right - box.left) * scale);
    this.height = Math.round((box.bottom - box.top) * scale);
    this.data = new Uint8ClampedArray(4 * this.width * this.height);
    new Uint32Array(this.data.buffer).fill(new Uint32Array(Uint8Array.of(...ground, 255).buffer)[0]);
  }

  private pixelOf = ([x, y]: Point): Point => [
    (x - this.box.left) * this.scale,
    (y - this.box.top) * this.scale,
  ];

  /** Pencil takes light away, so two strokes are darker than one. Print covers what is beneath. */
  private mix(at: number, colour: Colour, share: number, covers: boolean): void {
    for (let channel = 0; channel < 3; channel++) {
      const old = this.data[4 * at + channel];
      const full = covers ? colour[channel] : (old * colour[channel]) / 255;
      this.data[4 * at + channel] = old + (full - old) * share;
    }
  }

  line(line: readonly Point[], colour: Colour, width: number, covers = false): void {
    const points = line.map(this.pixelOf);
    const reach = (width * this.scale) / 2 + 0.5;
    const shares = new Map<number, number>();
    points.slice(1).forEach((to, index) => {
      const { left, top, right, bottom } = boxOf([points[index], to]);
      for (let y = Math.max(0, Math.floor(top - reach)); y < Math.min(this.height, bottom + reach); y++) {
        for (let x = Math.max(0, Math.floor(left - reach)); x < Math.min(this.width, right + reach); x++) {
          const pixel: Point = [x + 0.5, y + 0.5];
          const share = Math.min(1, reach - distance(pixel, nearestOnSegment(pixel, points[index], to)));
          if (share > (shares.get(y * this.width + x) ?? 0)) shares.set(y * this.width + x, share);
        }
      }
    });
    for (const [at, share] of shares) this.mix(at, colour, share, covers);
  }

  /** `shareAt` makes a pattern. */
  fill(polygons: MultiPolygon, colour: Colour, shareAt?: (x: number, y: number) => number): void {
    const rings = polygons.flat().map((ring) => ring.map(this.pixelOf));
    const { top, bottom } = boxOf(rings.flat());
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(this.height, bottom); y++) {
      const crossings = rings
        .flatMap((ring) =>
          ring.slice(1).flatMap(([x1, y1], index) => {
            const [x0, y0] = ring[index];
            return y0 > y + 0.5 === y1 > y + 0.5 ? [] : [x0 + ((y + 0.5 - y0) / (y1 - y0)) * (x1 - x0)];
          }),
        )
        .map((x) => Math.max(0, Math.min(this.width, Math.round(x))))
        .sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        for (let x = crossings[index]; x < crossings[index + 1]; x++) {
          this.mix(y * this.width + x, colour, shareAt?.(x / this.scale, y / this.scale) ?? 1, !shareAt);
        }
      }
    }
  }

  /** Letters and digits, with and without hollows, from strokes on a grid of 3 by 5. */
  write([x, y]: Point, letters: number, height: number, first: number, colour: Colour): void {
    const GLYPHS = ['0410242313', '00042423022100', '2000042420', '0004002420', '2000022224040222', '1014'];
    const step = height / 4;
    for (let index = 0; index < letters; index++) {
      const left = x + (index - letters / 2) * 3.2 * step;
      const pairs = GLYPHS[(first + index) % GLYPHS.length].match(/../g)!;
      const points = pairs.map(([across, down]): Point => [left + +across * step, y + (+down - 2) * step]);
      this.line(points, colour, height / 9);
    }
  }
}
