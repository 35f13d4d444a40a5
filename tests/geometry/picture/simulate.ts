import { between, pick, seededRandom, type Random } from '../../../src/base/random';
import { randomMap } from '../../../src/geometry/generate/random-map';
import type { Point, Ring, SheetMap } from '../../../src/geometry/map';
import { along, distance } from '../../../src/geometry/plane';
import type { Picture } from '../../../src/geometry/picture/raster';
import { grown, regionOf } from '../../../src/geometry/region';
import { Page, type Colour } from './paint';

export interface Style {
  paper?: 'lined' | 'squared';
  /** The share of the light that the ruling takes. */
  ruling?: number;
  pen?: 'pencil' | 'faint' | 'marker' | 'white' | 'none';
  colours?: 'crayon' | 'hatching' | 'flat';
  /** Made by a computer, with names, a frame and a legend. */
  isPrinted?: boolean;
  /** How the page is photographed, if it is. */
  table?: 'wood' | 'pale' | 'none';
  grain?: number;
}

export const STYLES = {
  'pencil on plain paper': { table: 'wood' },
  'a pale table': { table: 'pale', paper: 'squared', ruling: 0.15 },
  'no table in sight': { table: 'none', paper: 'squared', ruling: 0.25 },
  'faint pencil on strong lines': { table: 'wood', pen: 'faint', paper: 'lined', ruling: 0.35 },
  'faint pencil on strong squares': { table: 'wood', pen: 'faint', paper: 'squared', ruling: 0.35 },
  'a marker in bad light': { table: 'wood', pen: 'marker', grain: 22 },
  crayon: { table: 'wood', colours: 'crayon' },
  hatching: { table: 'wood', colours: 'hatching' },
  'a scanned drawing': { paper: 'squared', ruling: 0.2 },
  'scanned crayon': { colours: 'crayon' },
  'a printed outline': { isPrinted: true },
  'flat colours and white lines': { isPrinted: true, colours: 'flat', pen: 'white' },
  'flat colours and no lines': { isPrinted: true, colours: 'flat', pen: 'none' },
  'a photograph of white lines': { isPrinted: true, colours: 'flat', pen: 'white', table: 'wood' },
  'a photograph of flat colours': { isPrinted: true, colours: 'flat', pen: 'none', table: 'wood' },
} satisfies Record<string, Style>;

const PAPER = { left: -90, top: -130, right: 1690, bottom: 1130 };
// prettier-ignore
const COLOURS: Colour[] = [[235, 110, 100], [120, 195, 120], [245, 215, 90], [175, 130, 210], [245, 160, 70], [110, 160, 225], [240, 150, 200]];
const PENS = {
  pencil: { colour: [95, 95, 105], width: 3 },
  faint: { colour: [212, 212, 214], width: 3 },
  marker: { colour: [40, 50, 130], width: 9 },
  white: { colour: [255, 255, 255], width: 6 },
} as const;

// prettier-ignore
export const boxRing = (left: number, top: number, right: number, bottom: number): Ring =>
  [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];

function rule(page: Page, { paper, ruling = 0 }: Style, random: Random): void {
  const { left, top, right, bottom } = PAPER;
  const colour: Colour = [255 * (1 - 1.25 * ruling), 255 * (1 - ruling), 255 * (1 - ruling / 2)];
  const spacing = paper === 'lined' ? 50 : 30;
  const line = (...ends: Point[]): void => page.line(ends, colour, 2);
  for (let y = top + random() * spacing; y < bottom; y += spacing) line([left, y], [right, y]);
  if (paper === 'squared') for (let x = left + 9; x < right; x += spacing) line([x, top], [x, bottom]);
  // prettier-ignore
  else page.line([[300, top], [300, bottom]], [240, 120, 130], 2.5);
}

/** Each country is drawn all the way round, a little off, and the pen may stop short. */
function byHand(ring: Ring, random: Random): Point[] {
  const points = ring.slice(1).flatMap((to, index) => {
    const steps = Math.ceil(distance(ring[index], to) / 4);
    return Array.from({ length: steps }, (_, step) => along(ring[index], to, step / steps));
  });
  const [start, gap, phase] = [Math.floor(random() * points.length), Math.floor(random() * 5), 7 * random()];
  return [...points.slice(start), ...points.slice(0, start)]
    .slice(gap)
    .map(([x, y]) => [x + 2.5 * Math.sin(y / 47 + phase), y + 2.5 * Math.sin(x / 53 + 2 * phase)]);
}

function colourIn(page: Page, map: SheetMap, { colours }: Style, random: Random): void {
  const chosen: Colour[] = [];
  map.countries.forEach(({ polygons }, index) => {
    const taken = map.borders
      .filter((pair) => pair.includes(index))
      .flatMap((pair) => pair.map((each) => chosen[each]));
    const colour = (chosen[index] = pick(
      random,
      COLOURS.filter((each) => !taken.includes(each)),
    ));
    const [angle, spacing] = [Math.PI * random(), between(random, 10, 26)];
    const across = (x: number, y: number): number => x * Math.cos(angle) + y * Math.sin(angle) + 5000;
    const patterns = {
      flat: undefined,
      hatching: (x: number, y: number) =>
        Math.max(0, Math.min(1, 2 - Math.abs((across(x, y) % spacing) - 3))),
      crayon: (x: number, y: number) =>
        0.3 +
        0.35 * random() +
        0.2 * Math.sin(across(x, y) / 1.7) +
        0.12 * Math.sin(across(x, y) / 5 + y / 60),
    };
    page.fill(polygons, colour, patterns[colours!]);
  });
}

export function drawnPage(map: SheetMap, style: Style, random: Random, scale = 0.9): Page {
  const page = new Page(scale, PAPER, [255, 255, 255]);
  if (style.paper) rule(page, style, random);
  if (style.colours) colourIn(page, map, style, random);
  map.countries.forEach(({ polygons, centre, radius }, index) => {
    const { pen = 'pencil', isPrinted } = style;
    for (const ring of pen === 'none' ? [] : polygons.flat()) {
      const { colour, width } = PENS[pen as keyof typeof PENS];
      page.line(isPrinted ? ring : byHand(ring, random), colour, width, isPrinted);
    }
    const letters = isPrinted ? Math.min(9, Math.floor(radius / 8)) : 1 + (index % 2);
    page.write(centre, letters, isPrinted ? 16 : Math.min(44, radius * 0.7), index, [50, 50, 60]);
  });
  if (style.isPrinted) {
    page.line(boxRing(-45, -90, 1645, 1095), [0, 0, 0], 3);
    page.write([800, -45], 12, 36, 0, [0, 0, 0]);
    COLOURS.slice(0, 3).forEach((colour, index) => {
      page.fill([[boxRing(200 * index, 1025, 200 * index + 60, 1070)]], colour);
      page.write([200 * index + 120, 1048], 5, 16, index, [0, 0, 0]);
    });
  }
  return page;
}

/** A page seen at a slant, in uneven light, with the shadow of a head across it. */
export function photographOf(
  page: Picture,
  { table, grain = 8 }: Style,
  random: Random,
  width = 1600,
): Picture {
  const height = (width * 3) / 4;
  const data = new Uint8ClampedArray(4 * width * height);
  const [turn, leanX, leanY] = [0.1, 0.1, 0.16].map((most) => between(random, -most, most));
  const zoom = table === 'none' ? 0.96 : 1.27;
  const shadow = between(random, -0.3, 0.3);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const [x, y] = [column / width - 0.5, (row - height / 2) / width];
      const reach = (zoom * page.width) / (1 + leanX * x + leanY * y);
      let u = page.width / 2 + (x * cos - y * sin) * reach;
      let v = page.height / 2 + (x * sin + y * cos) * reach;
      const isOff = u < 0 || v < 0 || u > page.width - 2 || v > page.height - 2;
      [u, v] = [Math.max(0, Math.min(page.width - 2, u)), Math.max(0, Math.min(page.height - 2, v))];
      const shade = Math.max(0, Math.min(1, (0.3 - Math.hypot(x - shadow, y - 0.4)) / 0.015));
      const light = (0.85 - 0.15 * y + 0.08 * x) * (1 - 0.35 * shade);
      const noise = grain * (random() - random());
      const corner = 4 * (Math.floor(v) * page.width + Math.floor(u));
      for (let channel = 0; channel < 3; channel++) {
        const from = corner + channel;
        const [right, down] = [u % 1, v % 1];
        const upper = page.data[from] * (1 - right) + page.data[from + 4] * right;
        const lower =
          page.data[from + 4 * page.width] * (1 - right) + page.data[from + 4 * page.width + 4] * right;
        let value = upper * (1 - down) + lower * down;
        if (isOff && table === 'pale') value = 228;
        if (isOff && table === 'wood')
          value = (150 - 45 * channel) * (1 + 0.12 * Math.sin(400 * y + 9 * Math.sin(9 * x)));
        data[at + channel] = value * light * (1 - 0.04 * channel) + noise;
      }
      data[at + 3] = 255;
    }
  }
  return { width, height, data };
}

/** Nothing tells a lake that is only outlined from a country. */
function mapWithoutLakes(countries: number, seed: number): SheetMap {
  const map = randomMap(countries, seed);
  const land = grown(regionOf(map.countries.flatMap(({ polygons }) => polygons)), 12);
  const tight = grown(regionOf(map.countries.flatMap(({ polygons }) => polygons)), 1);
  return land.length + tight.length === 2 ? map : mapWithoutLakes(countries, seed + 1000);
}

export function simulated(style: Style, countries: number, seed: number, width = 1600) {
  const map = mapWithoutLakes(countries, seed);
  const random = seededRandom(seed);
  const page = drawnPage(map, style, random, (0.9 * width) / 1600);
  return { map, picture: style.table ? photographOf(page, style, random, width) : page };
}

/** Each country by its neighbours, and theirs, and so on: the same for one graph under any numbering. */
export function shapeOf({
  countries,
  borders,
}: {
  countries: { length: number };
  borders: readonly (readonly unknown[])[];
}): number[] {
  let marks = Array.from({ length: countries.length }, () => 1);
  for (let round = 0; round < 6; round++) {
    const next = marks.map((mark) => 31 * mark);
    for (const [a, b] of borders as [number, number][]) {
      next[a] += marks[b] ** 2 % 99_991;
      next[b] += marks[a] ** 2 % 99_991;
    }
    marks = next.map((mark) => mark % 1_000_003);
  }
  return marks.sort((a, b) => a - b);
}
