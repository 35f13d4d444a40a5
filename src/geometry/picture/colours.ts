import type { Cell } from './cells';
import { PER_PIXEL, type Distances } from './distance';
import { medianOf, type Labels, type Picture } from './raster';
import { SEA } from './tolerances';

type Colour = readonly [red: number, green: number, blue: number];

/** What the colours of the cells say. */
export interface Palette {
  readonly isPrint: boolean;
  isAlike(a: Cell, b: Cell): boolean;
  /** Too different for any shadow to explain. */
  isUnlike(a: Cell, b: Cell): boolean;
  /** Against the paper, if there is any, as the light may be blue too. */
  isBlue(cell: Cell, paper?: Cell): boolean;
}

const STRIDE = 3;
const SAMPLES = 101;
const WHITE: Colour = [255, 255, 255];

function huesOf([red, green, blue]: Colour): [number, number, number] {
  const light = (red + green + blue) / 3 + 16;
  return [red / light, green / light, blue / light];
}

export function paletteOf(picture: Picture, labels: Labels, distances: Distances, isPrint: boolean): Palette {
  const shrink = Math.round(picture.width / labels.width);
  const samples: number[][] = [];
  for (let y = 0; y < labels.height; y += STRIDE) {
    for (let x = 0; x < labels.width; x += STRIDE) {
      const at = y * labels.width + x;
      if (distances.data[at]! > PER_PIXEL)
        (samples[labels.data[at]!] ??= []).push(4 * shrink * (y * picture.width + x));
    }
  }
  // A print's colour is that of most of it, whatever is written on it; crayon's is a mix of strokes and paper.
  const middleOf = isPrint ? medianOf : (all: number[]) => all.reduce((sum, each) => sum + each) / all.length;
  const colours = samples.map((places): Colour => {
    const some = Array.from(
      { length: SAMPLES },
      (_, index) => places[Math.floor((index * places.length) / SAMPLES)]!,
    );
    const channel = (offset: number): number => middleOf(some.map((at) => picture.data[at + offset]!));
    return [channel(0), channel(1), channel(2)];
  });
  const colourOf = (cell?: Cell): Colour => (cell && colours[cell.id]) ?? WHITE;
  return {
    isPrint,
    isAlike(a, b) {
      const [first, second] = [a, b].map((cell) => (isPrint ? colourOf(cell) : huesOf(colourOf(cell))));
      const most = isPrint ? SEA.sameColour : SEA.sameHue;
      return first!.every((value, channel) => Math.abs(value - second![channel]!) <= most);
    },
    isUnlike(a, b) {
      const other = huesOf(colourOf(b));
      return huesOf(colourOf(a)).some((value, channel) => Math.abs(value - other[channel]!) >= SEA.otherHue);
    },
    isBlue(cell, paper) {
      const [red, green, blue] = huesOf(colourOf(cell));
      const [paperRed, , paperBlue] = huesOf(colourOf(isPrint ? undefined : paper));
      return (
        blue - red - (paperBlue - paperRed) >= SEA.blue &&
        red <= (green + blue) / 2 &&
        blue >= green - SEA.blue / 2
      );
    },
  };
}
