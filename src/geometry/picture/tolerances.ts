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

export const PRINT = {
  /** A picture is a print if this share of its pixels have the very colour of those that are this far away. */
  share: 0.3,
  apart: 20,
  /** So many colours are counted, but none that is this close to a commoner one. */
  colours: 250,
  ramp: 10,
} as const;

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
  /** Where colours are flat, a page must have a side this steep, and this many sides in sight. */
  slant: 0.015,
  seen: 3,
  /** The share that is trimmed off each side, as paper is never quite flat. */
  trim: 0.012,
  /** A phone's focal length, as a share of the picture's longer side. */
  focal: 0.85,
} as const;

export const INK = {
  /** Anything wider is a colour, not a line. */
  widest: 20,
  /** What has less than this share of the strength beside it is blur, or the ringing of JPEG. */
  halo: 0.2,
  /** Marks this strong would tint the colour round them. */
  writing: 64,
  /** Grain is a large share of little light, so paper counts as having this share of the brightest. */
  dimmest: 0.6,
  /** The strongest texture in a print that is taken for dithering. */
  dither: 36,
  /** A line has this share of the strength of the strong ones… */
  ofStrong: 0.12,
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
  /** How far their slopes may differ, in perspective. */
  fan: 0.06,
  /** A line is rubbed out up to this many times the usual strength. The rest was drawn along it. */
  most: 1.15,
  /** How much more than a line's measured strength is rubbed out, and how much for its uncertain place. */
  excess: 1.03,
  slack: 0.3,
  /** The same for a margin, which varies more over its length. */
  margin: 1.35,
  /** How far a margin may stray from a straight line. */
  bend: 2,
} as const;

/** Hatching and crayon. */
export const SHADING = {
  /** Pixels to a block. */
  block: 4,
  /** Strokes up to this far apart… */
  spacing: 20,
  /** …over a patch this wide are shading. */
  patch: 48,
  /** A line through shading is this many times as strong. */
  contrast: 1.25,
  /** One that crosses its strokes needs only this share of their strength. */
  across: 0.6,
  /** In blocks: how far stray strokes reach beyond a patch. */
  fringe: 4,
  /** A smaller share of the picture is only a crowded spot. */
  least: 0.004,
  /** Directions that are told apart. */
  directions: 8,
} as const;

/** Where two colours meet in a photograph. Hues are shares of the brightness, so that a shadow changes none. */
export const HUE = {
  /** In blocks: how far hues are averaged, and how far apart the two sides of a step are looked at. */
  blur: 2,
  reach: 3,
  step: 0.14,
  /** The least sum of brightness, over the pixels that are averaged, that tells a hue. */
  light: 1500,
} as const;

export const BLOT = {
  /** Smaller marks are grain. */
  grain: 5,
  /** A long mark no taller than a letter is a word if it fills this share of its box… */
  word: 0.3,
  /** …unless it is a single stroke: no thicker than this, plus this share of its length, as deviations. */
  stroke: 1.3,
  bend: 0.1,
  /** On ruled paper, marks in neighbouring blocks of this size hang together… */
  nick: 4,
  /** …a mark of this many pixels is a line… */
  line: 90,
  /** …and one of fewer than this, away from any line, is what is left of the ruling. */
  dash: 30,
  /** A corner of a line has no more pixels than this, and a bold name has. */
  corner: 200,
} as const;

/** What differs between the two kinds of picture. Its cells are found among pixels `shrink` working pixels wide. */
export interface Medium {
  readonly isPhotograph: boolean;
  readonly shrink: number;
  /** The strength of the faintest line, and of one that counts however strong the others are. */
  readonly faintest: number;
  readonly sure: number;
  /** In working pixels: marks up to this size are writing. */
  readonly letter: number;
  /** In its pixels: a gap up to this long joins no two countries, and a line counts as unbroken this far from its ink. */
  readonly gap: number;
  readonly reach: number;
  /** In sheet units: the shortest border, and the widest channel that is a line and not a strait. */
  readonly border: number;
  readonly channel: number;
  /** A cell with less than this share of the usual country's radius may lie between two tries at one line. */
  readonly sliver: number;
}
export const PHOTOGRAPH: Medium = {
  isPhotograph: true,
  shrink: 2,
  faintest: 8,
  sure: 26,
  letter: 46,
  gap: 9,
  reach: 1,
  border: 13,
  channel: 8,
  sliver: 0.36,
};
export const PRINTED: Medium = {
  isPhotograph: false,
  shrink: 1,
  faintest: 11,
  sure: 16,
  letter: 32,
  gap: 6,
  reach: 1.5,
  border: 9,
  channel: 4,
  sliver: 0.2,
};

export const CELL = {
  /** A neck that has this share of the width of the narrower side does not part two cells. */
  neck: 0.8,
  /** In pixels: a hollow with a smaller radius is part of the line. */
  pinhole: 2,
  /** Two cells are apart if a line covers this share of their boundary… */
  inked: 0.7,
  /** …or this share, with no more than a gap left open. */
  inkedWithGap: 0.5,
  /** In pixels: `reach` on ruled paper, where rubbing out the ruling nicks the lines. */
  ruledReach: 2.4,
  /** In pixels: cells of a print with no larger radius may be the inside of one thick line. */
  thickLine: 6,
  /** In pixels: the largest radius of a pocket between strokes of shading. */
  pocket: 22,
  /** In pixels: the least radius of a cell whose colour can be trusted. */
  coloured: 8,
  /** The share of a gap that a change of colour makes good. */
  colourMends: 0.7,
  /** A cell whose area is this many times the square of its radius is a strip. */
  strip: 16,
  /** The same for a net of thick lines. */
  net: 80,
  /** A border is this many line widths long. */
  crossing: 1.5,
} as const;

export const SEA = {
  /** The sea hugs the edge: their boundary is this many times the root of its area. A country in a corner has 2. */
  hug: 3.3,
  /** It has at least this share of the edge. */
  edge: 0.15,
  /** Or it lies in bays that hug it this much, have this share of it, and hold this many countries each. */
  bay: 1.6,
  around: 0.8,
  inland: 2.5,
  /** A colour that has this share of the edge is the sea's, unless most countries have it too. */
  most: 0.65,
  /** A cell that has this share of the whole coast surrounds the map. */
  surround: 0.9,
  /** A frame, a legend or a swatch fills this share of its box. */
  box: 0.93,
  /** A frame holds this share of the picture. */
  frame: 0.3,
  /** Colours this close are the same, in a print and in a photograph. */
  sameColour: 14,
  sameHue: 0.1,
  /** Hues this far apart are as good as a line. */
  otherHue: 0.2,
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
  speck: 5,
  /** A cell with a larger radius is never a sliver, or the hollow of a letter. */
  sliver: 22,
} as const;

/** What is written or printed on a map, and closes cells of its own. */
export const MARKS = {
  /** The most hollows that one word has, of those as large as a country. */
  hollows: 3,
  /** A cell of a legend or a scale fills this share of its box… */
  box: 0.84,
  /** …on a map where no more than this share of the land lies in such cells. */
  boxes: 0.3,
} as const;

/** Channels of sea between the countries of a map with too few borders may be white lines. */
export const WHITE_LINES = {
  /** In sheet units. */
  widest: 26,
  /** Borders to a country in a map that lacks none. */
  usual: 1.6,
  /** They are lines if closing them gives this many times the borders. */
  gain: 1.3,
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
  land: 0.04,
  /** The share of the land that lies in cells large enough to be countries. */
  kept: 0.65,
  /** The largest circles in all the countries cover this share of the land. Rows of a form or a text have less. */
  round: 0.1,
  /** The share of the borders that may have no line… */
  open: 0.03,
  /** …or this share, if no more than `stray` of the land's ink parts nothing. */
  openIfTidy: 0.15,
  stray: 0.09,
  /** Ink this close to a border is part of it. */
  lineWidth: 10,
} as const;
