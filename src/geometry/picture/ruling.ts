import { dilated } from './filters';
import { medianOf, ranksOf, type Plane } from './raster';
import { RULING } from './tolerances';

/** A part of a plane, seen so that the lines that are looked for run along it. */
interface Tile {
  readonly origin: number;
  readonly length: number;
  readonly breadth: number;
  /** The distances in the plane's data between neighbouring pixels. */
  readonly along: number;
  readonly across: number;
  /** The pixels of the plane before the tile's first line and from it on, which slanting lines reach into. */
  readonly before: number;
  readonly after: number;
}

/** The strength that lasts all along each line of a tile, at every half pixel across it. */
interface Ruled {
  readonly tile: Tile;
  readonly slope: number;
  readonly reach: number;
  readonly profile: Uint8Array;
}

type Edges = readonly [left: number, top: number, right: number, bottom: number];

/** Places along a line at which it is looked at. */
const PROBES = 11;

function tileOf({ width, height }: Plane, [left, top, right, bottom]: Edges, isAcross: boolean): Tile {
  const origin = top * width + left;
  const [wide, high] = [right - left, bottom - top];
  return isAcross
    ? { origin, length: wide, breadth: high, along: 1, across: width, before: top, after: height - top }
    : { origin, length: high, breadth: wide, along: width, across: 1, before: left, after: width - left };
}

function tilesOf(plane: Plane, isAcross: boolean): Tile[] {
  const cuts = (length: number): number[] => {
    const count = Math.max(1, Math.round(length / RULING.tile));
    return Array.from({ length: count + 1 }, (_, index) => Math.round((index * length) / count));
  };
  const [xs, ys] = [cuts(plane.width), cuts(plane.height)];
  return ys
    .slice(1)
    .flatMap((bottom, row) =>
      xs.slice(1).map((right, column) => tileOf(plane, [xs[column]!, ys[row]!, right, bottom], isAcross)),
    );
}

const probeAt = ({ length }: Tile, probe: number): number => Math.floor(((probe + 0.5) * length) / PROBES);

/** The slope at which the crests of the tile line up best, or null if there are too few for a line. */
function slopeOf(data: Uint8Array, tile: Tile, floor: number): number | null {
  const { origin, length, breadth, along, across } = tile;
  const levers: number[] = [];
  const places: number[] = [];
  for (let probe = 0; probe < PROBES; probe++) {
    const step = probeAt(tile, probe);
    for (let place = 1, at = origin + step * along + across; place < breadth - 1; place++, at += across) {
      const value = data[at]!;
      if (value < floor || value < data[at - across]! || value <= data[at + across]!) continue;
      levers.push(step - length / 2);
      places.push(place + RULING.slope * length);
    }
  }
  if (places.length < PROBES / 2) return null;
  const bins = new Int32Array(Math.ceil(breadth + 2 * RULING.slope * length) + 2);
  const sharpness = (slope: number): number => {
    let sum = 0;
    bins.fill(0);
    for (let index = 0; index < places.length; index++) {
      const place = (8 * (places[index]! - slope * levers[index]!)) | 0;
      const [bin, share] = [place >> 3, place & 7];
      sum += 8 * bins[bin]! + (8 - share) * bins[bin - 1]! + share * bins[bin + 1]!;
      bins[bin]! += 1;
    }
    return sum;
  };
  const bestOf = (middle: number, reach: number, step: number): number => {
    let [best, most] = [middle, sharpness(middle)];
    for (let slope = middle - reach; slope <= middle + reach; slope += step) {
      const score = sharpness(slope);
      if (score > most) [best, most] = [slope, score];
    }
    return best;
  };
  const scale = RULING.tile / Math.max(RULING.tile, length);
  const rough = bestOf(0, RULING.slope * Math.sqrt(scale), RULING.coarse * scale);
  return bestOf(rough, RULING.coarse * scale, RULING.fine * scale);
}

/** A line may be missing at `missed` of its probes. */
function ruledIn(data: Uint8Array, tile: Tile, floor: number, missed: number): Ruled | null {
  const slope = slopeOf(data, tile, floor);
  if (slope === null) return null;
  const { origin, length, breadth, along, across, before, after } = tile;
  const reach = Math.ceil((Math.abs(slope) * length) / 2) + 2;
  const profile = new Uint8Array(2 * (breadth + 2 * reach));
  const steps = Int32Array.from({ length: PROBES }, (_, probe) => probeAt(tile, probe));
  const shifts = steps.map((step) => 16 * (slope * (step - length / 2) - reach));
  const values = new Int32Array(PROBES);
  for (let half = 0; half < profile.length; half++) {
    let weak = 0;
    for (let probe = 0; probe < PROBES && weak <= missed; probe++) {
      const place = 8 * half + shifts[probe]!;
      const row = Math.max(-before, Math.min(after - 2, place >> 4));
      const at = origin + steps[probe]! * along + row * across;
      const value = (data[at]! * (16 - (place & 15)) + data[at + across]! * (place & 15)) >> 4;
      if (2 * value < floor) weak++;
      let index = probe;
      for (; index > 0 && values[index - 1]! > value; index--) values[index] = values[index - 1]!;
      values[index] = value;
    }
    if (weak <= missed) profile[half] = values[PROBES >> 1]!;
  }
  return { tile, slope, reach, profile };
}

/** The strength of each line. */
function peaksOf({ profile }: Ruled, floor: number): number[] {
  const peaks: number[] = [];
  let peak = 0;
  for (const value of profile) {
    if (peak >= floor && 2 * value < peak) peaks.push(peak);
    peak = 2 * value < peak ? 0 : Math.max(peak, value);
  }
  return peaks;
}

function rubOut(
  data: Uint8Array,
  { tile, slope, reach, profile }: Ruled,
  most: number,
  isMargin = false,
): void {
  const { origin, length, breadth, along, across } = tile;
  const shifts = new Int32Array(length);
  for (let step = 0; step < length; step++) shifts[step] = 2 * (reach - slope * (step - length / 2)) + 0.5;
  for (let half = 0; half < profile.length; half++) {
    const value = profile[half]!;
    const near = Math.max(
      value,
      profile[Math.max(0, half - 2)]!,
      profile[Math.min(profile.length - 1, half + 2)]!,
    );
    const full = isMargin ? RULING.margin * near : RULING.excess * value + RULING.slack * (near - value);
    const amount = Math.min(most, full) | 0;
    if (amount === 0) continue;
    // The pencil took its share of the light that the ruling had left.
    const gain = ((255 << 8) / Math.max(128, 255 - amount)) | 0;
    for (let step = 0; step < length; step++) {
      const twice = half - shifts[step]!;
      if (twice & 1 || twice < 0 || twice >= 2 * breadth) continue;
      const at = origin + step * along + (twice >> 1) * across;
      data[at] = Math.max(0, Math.min(255, ((data[at]! - amount) * gain) >> 8));
    }
  }
}

/** The lines of one direction and their usual strength, if they are all over the page. */
function rulingOf(plane: Plane, isAcross: boolean, floor: number): { lines: Ruled[]; usual: number } | null {
  const tiles = tilesOf(plane, isAcross);
  const needed = RULING.tiles * tiles.length;
  const found: (Ruled & { peaks: number[] })[] = [];
  const isFull = ({ peaks }: (typeof found)[number]): boolean => peaks.length >= RULING.lines;
  let full = 0;
  for (const [index, tile] of tiles.entries()) {
    if (full + tiles.length - index < needed) return null;
    const ruled = ruledIn(plane.data, tile, floor, PROBES >> 1);
    if (!ruled) continue;
    found.push({ ...ruled, peaks: peaksOf(ruled, floor) });
    if (isFull(found.at(-1)!)) full++;
  }
  // Borders and hatching are straight too, but each in its own direction.
  const usualSlope = medianOf(found.filter(isFull).map(({ slope }) => slope));
  const within = (most: number): typeof found =>
    found.filter(({ slope }) => Math.abs(slope - usualSlope) <= most);
  const strengths = within(RULING.fan)
    .filter(isFull)
    .map(({ peaks }) => medianOf(peaks));
  return strengths.length < needed ? null : { lines: within(2 * RULING.fan), usual: medianOf(strengths) };
}

/**
 * Takes the lines of ruled or squared paper out of a plane of strengths. They are told by being straight and
 * everywhere, not by being faint, so what is left where pencil crosses them is the pencil. Says whether there were any.
 */
export function removeRuling(plane: Plane): boolean {
  const floor = RULING.faintest + ranksOf(plane, [0.4])[0]!;
  const rulings = [true, false].map((isAcross) => rulingOf(plane, isAcross, floor));
  const whole: Edges = [0, 0, plane.width, plane.height];
  for (const ruling of rulings) {
    for (const ruled of ruling?.lines ?? []) rubOut(plane.data, ruled, RULING.most * ruling!.usual);
  }
  if (!rulings.some(Boolean)) return false;
  // A margin is stronger than the ruling, and runs from edge to edge.
  for (const isAcross of [true, false]) {
    const tile = tileOf(plane, whole, isAcross);
    // One that crosses lined paper may bend with the page, and stop at the binding.
    const margin = rulings[isAcross ? 0 : 1]
      ? ruledIn(plane.data, tile, 2 * floor, 1)
      : ruledIn(dilated(plane, RULING.bend).data, tile, 2 * floor, 2);
    if (margin) rubOut(plane.data, margin, 255, true);
  }
  return true;
}
