/**
 * Every limit and tolerance of reading a picture. Pixels are those of the working picture, unless a comment says
 * otherwise. Strengths run from 0 to 255: the share of the light that a line takes away, or a step between colours.
 */

/** In pixels of the file. Phones make 50 million. */
export const MAX_PICTURE_PIXELS = 100_000_000;
export const MAX_PICTURE_BYTES = 100_000_000;
/** In pixels of the file: no map fits on a narrower picture. */
export const LEAST_SIDE = 24;

/** Every picture is brought to about this many pixels… */
export const WORKING_PIXELS = 1_150_000;
/** …but is enlarged no more than this… */
export const MOST_ENLARGEMENT = 2;
/** …and is never longer than this. */
export const LONGEST_SIDE = 2400;

/** A picture is a print if this share of its pixels have the very colour of those that are this far away. */
export const PRINT = { share: 0.3, apart: 20 } as const;

/** Finding the page, in pixels of a thumbnail. */
export const PAGE = {
  /** Working pixels to one of the thumbnail. */
  shrink: 6,
  /** Lines up to twice this wide are not edges. */
  ink: 2,
  /** The page is at least this much brighter than the table, as a share. */
  step: 0.035,
  /** A step this large counts in full. */
  fullStep: 0.12,
  /** The steepest side, as a slope. */
  slope: 0.6,
  /** The share of a side along which the step must show. */
  support: 0.8,
  /** The shortest side, as a share of the picture's. */
  side: 0.35,
  /** The smallest page, as a share of the picture. */
  area: 0.15,
  /** The share that is trimmed off each side, as paper is never quite flat. */
  trim: 0.012,
  /** A phone's focal length, as a share of the picture's longer side. */
  focal: 0.85,
} as const;

export const INK = {
  /** Anything wider is a colour, not a line. */
  widest: 20,
  /** The faintest line in a photograph, and the faintest step in a print. */
  faintest: 8,
  faintestStep: 14,
  /** Anything this strong is a line, however strong the others are. */
  sure: 30,
  /** Between the two, a line has this share of the strength of the strong ones… */
  ofStrong: 0.25,
  /** …which are those above this share of all pixels. */
  strongRank: 0.99,
  /** A line stands out of the grain by this many times the grain's spread between its first and second quartile. */
  ofGrain: 5,
} as const;

export const RULING = {
  /** Within a tile this wide, the lines are taken to be straight. */
  tile: 96,
  /** The steepest ruling, and the steps of the search for it, as slopes. */
  slope: 0.36,
  coarse: 0.02,
  fine: 0.004,
  /** The faintest ruling. */
  faintest: 5,
  /** Paper is ruled if this share of the tiles have this many lines. */
  tiles: 0.4,
  lines: 2,
  /** A line is rubbed out up to this many times the usual strength. The rest was drawn along it. */
  most: 1.35,
  /** How much more than a line's measured strength is rubbed out, and how much for its uncertain place. */
  excess: 1.1,
  slack: 0.5,
} as const;

/** Hatching and crayon. */
export const SHADING = {
  /** Pixels to a block. */
  block: 4,
  /** Strokes up to this far apart… */
  spacing: 20,
  /** …over a patch this wide are shading. */
  patch: 40,
  /** A line through shading is this many times as strong. */
  contrast: 1.25,
} as const;

/** Where two colours meet in a photograph. Hues are shares of the brightness, so that a shadow changes none. */
export const HUE = { block: 4, blur: 2, reach: 3, step: 0.14, clearOfInk: 3 } as const;

export const BLOT = {
  /** Smaller marks are grain. */
  grain: 5,
  /** Marks up to this size are writing… */
  letter: 46,
  printedLetter: 30,
  /** …as are longer ones that are no taller and fill this share of their box… */
  word: 0.3,
  /** …unless they are a single stroke: no thicker than this, plus this share of their length, as deviations. */
  stroke: 1.3,
  bend: 0.1,
} as const;

/** What differs between the two kinds of picture. Its pixels are `shrink` working pixels wide. */
export interface Medium {
  readonly shrink: number;
  /** In pixels: a gap up to this long never joins two countries. */
  readonly gap: number;
  /** In sheet units: the shortest border, and the widest channel that is a line and not a strait. */
  readonly border: number;
  readonly channel: number;
  /** A cell with less than this share of the usual country's radius may lie between two tries at one line. */
  readonly sliver: number;
}
export const PHOTOGRAPH: Medium = { shrink: 2, gap: 9, border: 13, channel: 8, sliver: 0.36 };
export const PRINTED: Medium = { shrink: 1, gap: 6, border: 9, channel: 4, sliver: 0.2 };

export const CELL = {
  /** A neck that has this share of the width of the narrower side does not part two cells. */
  neck: 0.8,
  /** In pixels: a hollow with a smaller radius is part of the line. */
  pinhole: 2,
  /** Two cells are apart if a line covers this share of their boundary… */
  inked: 0.7,
  /** …or this share, with no more than a gap left open. */
  inkedWithGap: 0.5,
  /** A cell whose area is this many times the square of its radius is a strip. */
  strip: 16,
} as const;

export const SEA = {
  /** The sea hugs the edge: their boundary is this many times the root of its area. A country in a corner has 2. */
  hug: 3.3,
  /** It has at least this share of the edge. */
  edge: 0.15,
  /** A cell that has this share of the whole coast surrounds the map. */
  surround: 0.9,
  /** A frame, a legend or a swatch fills this share of its box. */
  box: 0.93,
  /** A frame holds this share of the picture. */
  frame: 0.3,
  /** Colours this close are the same, in a print and in a photograph. */
  sameColour: 14,
  sameHue: 0.1,
  /** Blue has this much more blue than red, as a share of its brightness. */
  blue: 0.12,
  /** A colour stands for water only if at most this share of the inland cells have it. */
  rare: 0.2,
} as const;

/** In sheet units. */
export const SIZE = {
  margin: 24,
  /** The radius of the smallest country, as in drawing. */
  country: 12,
  /** Smaller cells are not worth a note. */
  speck: 4,
  /** A cell with a larger radius is never a sliver, or the hollow of a letter. */
  sliver: 22,
  /** The widest white line between countries that otherwise would all be islands. */
  whiteLine: 26,
} as const;

export const OUTLINE = {
  /** Rounds of averaging each point with its neighbours. */
  smoothing: 8,
  /** In sheet units: smaller wiggles are dropped. */
  detail: 0.35,
  /** …or these, if there would be too many points. */
  coarsest: 3,
  points: 25_000,
} as const;

/** What a map has, and a picture of something else has not. */
export const MAP = {
  countries: 2,
  /** The share of the picture that is land. */
  land: 0.02,
  /** At most this share of the land is lines and marks. */
  clutter: 0.4,
} as const;
