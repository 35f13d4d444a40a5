/**
 * Every tolerance of map import. Lengths are in sheet units, as if the file were already fitted
 * to the sheet, so they mean the same for a continent and for a village. Shares have no unit.
 */

/** How much of a table of fields is studied. Any other field can still be asked for by name. */
export const TABLE = {
  headings: 10_000,
  fields: 200,
  cells: 1_000_000,
  /** Other spellings of one heading. */
  spellings: 4,
  /** Values of a field that are judged. */
  sample: 200,
  /** Fields that are offered to group or to select by. */
  offered: 20,
} as const;

export const SVG = {
  /** In pixels: the page of a file that states none. */
  usualSide: 1000,
  /** How far a flattened curve may stray, as a share of the page… */
  curveError: 1 / 5000,
  /** …in at most this many steps. */
  curveSteps: 16,
  /** A line is closed if its ends are within this many of those errors. */
  closingGap: 5,
  /** The largest shapes, which are suspected of being a background. */
  backgrounds: 8,
  /** A background fills this share of its box, as an ellipse does… */
  plainShare: 0.75,
  /** …and lies round this share of the other shapes… */
  mostShare: 0.8,
  /** …and, if it has a name, covers this share of the page. */
  pageShare: 0.9,
  /** With less of its area filled than this, a map is drawn in outline. */
  filledShare: 0.2,
  /** Where no more things than this have names, a group of more shapes than that is a layer, and no country. */
  fewLayers: 3,
  layerShapes: 12,
  /** Among named countries, an unnamed shape needs this share of their median area. */
  strayShare: 0.25,
} as const;

/** Names that a message lists before it trails off. */
export const MAX_LISTED = 20;

/** In degrees. */
export const DEGREES = {
  /** How far rounding may push a coordinate past a pole or the antimeridian. */
  overshoot: 0.5,
  /** An edge that spans more longitude than this goes the short way, over the antimeridian. */
  jump: 240,
  /** A map of the whole world is opened here, in the Bering Strait. */
  worldSeam: -169,
  /** A map that leaves no wider band of longitude empty goes all the way round. */
  emptyBand: 5,
  /** A ring that keeps this close to a pole only stands for the pole. */
  pole: 1,
  /** A map that goes round a pole and stays beyond this latitude is seen from above the pole. */
  polarLatitude: 40,
  /** A map that spans more longitude than this is projected as a world map. */
  widestRegion: 170,
} as const;

/** In the file's own units: projected coordinates that stay in this range are taken for a screen's pixels. */
export const PIXELS = { least: -200, most: 4096 } as const;

/** Points are the same point if they agree to this step. */
export const SOURCE_STEP = 1 / 32_768;
/** The widest gap or overlap that is ever closed. */
export const WIDEST_SEAM = 5;
/** Points along the unshared outlines at which the gaps are measured. */
export const SEAM_SAMPLES = 4000;

/** Two edges face each other if one runs back along the other by this share of its length. */
export const FACING = 0.3;
/** The grid that tells which outlines are near another country's: its least side, and the most squares along them. */
export const FRONTIER = { side: 4, squares: 100_000 } as const;
/** A gap is no seam if it is wider than this share of the size of a ring beside it. */
export const SEAM_OF_RING = 0.25;
/** A point that is drawn exactly moves by no more than this share of its ring's size. */
export const WELD_OF_RING = 0.05;

/** The even gap that a drawing, in pixels, leaves between neighbours on purpose. */
export const GUTTER = {
  narrowest: 1,
  widest: 14,
  /** It runs along this share of the outlines… */
  ofOutline: 0.1,
  /** …and no more than a quarter of it is narrower than this share of its median. */
  evenness: 0.7,
  /** It is closed up to this many times its median, which spans a crossroads. */
  reach: 1.8,
} as const;

/** Gaps between the pieces of one country. */
export const CRACK = {
  /** One this narrow is always closed. */
  width: 0.3,
  /** The same between two stretches of one ring. */
  inRing: 0.02,
  /** So is a hole this thin, which a pen would only blot. */
  hole: 2.5,
  /** A country that is one ring of more points than this is ragged, not cracked, and closing it would take seconds. */
  ragged: 20_000,
  /** Wider ones are closed if they run along this share of the country's outlines, at this many samples. */
  ofOutline: 0.4,
  samples: 8,
  /** What fills a crack stops this far short of the coast. */
  slack: 0.002,
  /** In steps of rounding: a finished ring that is thinner than this is a crumb. */
  steps: 3,
} as const;

/** What tells a file whose borders do not coincide from an exact one with straits, and how it is mended. */
export const LOOSE = {
  /**
   * Any one of these is enough: this share of the unshared outline has another country close by, at a
   * median gap that is neither wider than `gap` nor than this share of the median edge.
   */
  signs: [
    // A few borders are off, by far less than the file's detail.
    { ofUnshared: 0.01, gap: 0.3, ofEdge: 0.1, mustOutweighShared: false },
    // Most borders are off. Straits come in all widths, so their median is about half the widest seam.
    { ofUnshared: 0.08, gap: 1.2, ofEdge: Infinity, mustOutweighShared: true },
    // Coarse shapes with wide gaps, along more of their outlines than any archipelago has straits.
    { ofUnshared: 0.2, gap: 3, ofEdge: 1, mustOutweighShared: true },
  ],
  /** The close outline outweighs the exactly shared one when it is this share of its length. */
  ofShared: 0.5,
  /** Gaps are closed up to this many times the median gap. */
  reach: 8,
  /** A border is this many reaches long. Anything shorter may be a corner that the noise has smeared. */
  border: 0.8,
} as const;

/** In a loose file, a gap beyond the usual reach is still a border if it is long and thin. */
export const SLIVER = {
  widest: 2,
  /** Its width, as a share of the edge beside it. */
  ofEdge: 0.05,
  /** The outline along it, both sides together. A corner has at most four times the width. */
  outline: 20,
  /** The same in samples, where they are far apart. */
  samples: 5,
} as const;

/** How an exact file is mended, where any gap that its own detail could show is a strait. */
export const EXACT = {
  /** Gaps are closed up to this share of the median edge… */
  ofEdge: 0.02,
  /** …and up to this width. */
  widest: 1,
  /** A border that is made so is this many reaches long. */
  border: 20,
} as const;

/** A gap up to `widest` is a border if it is `ratio` times as long as it is wide, and at least `shortest`. */
export const HAIRLINE = {
  /** Within an exact file's reach, but too short to be mended. */
  short: { ratio: 50, shortest: 0.05 },
  /** Beyond the reach, but too thin for a player to see any water. */
  exact: { ratio: 50, shortest: 4, widest: 0.25 },
  loose: { ratio: 20, shortest: 4, widest: 1 },
} as const;

/** Sea left round the map. */
export const MARGIN = 24;
/** Before projecting, edges are divided to the longest of these lengths, or to this many points in all. */
export const BENDING = { units: 12, degrees: 0.25, points: 50_000 } as const;
/** Wiggles smaller than this are dropped… */
export const DETAIL = 0.3;
/** …or than this, in the atlases, which have to be downloaded. */
export const ATLAS_DETAIL = 0.9;
/** Points in a finished map. */
export const MAX_MAP_POINTS = 25_000;
/** The detail and the points that the costly stages work with. */
export const STAGES = {
  borders: { detail: 0.005, points: 150_000 },
  clipping: { detail: 0.08, points: 40_000, perLoosePiece: 8 },
} as const;

export const SIMPLIFYING = {
  /** No wiggle is dropped that is more than this share of its country's size, or of its own ring's. */
  ofCountry: 0.02,
  ofRing: 0.2,
  /** With too many points, the tolerance grows by this factor, and islets under this many tolerances go. */
  growth: 1.25,
  islet: 4,
  /** While it is below this, it doubles after a round that keeps this share of the points. */
  stuck: { below: 0.5, share: 0.99 },
  /** A map that needs a greater tolerance would not be recognised. */
  coarsest: 24,
  /** Pieces that cover this share of the box round them are no islets, but the country itself. */
  packed: 0.45,
} as const;

/** Steps in a unit, for clipping countries that have yet to be enlarged. */
export const FINE_STEPS = 10_000;
/** With more countries than this near one, they are merged before they are cut out of it. */
export const MANY_LAYERS = 20;
/** Places where outlines cross. */
export const MAX_CROSSINGS = 50_000;
/** Steps of work on one map, each of about 10 nanoseconds on a laptop. */
export const MAX_EFFORT = 350_000_000;
/** What things cost, in those steps. */
export const STEPS = {
  edgeFound: 20,
  /** More edges than this at once no longer fit in a processor's cache. */
  crowd: 1500,
  edgeInCrowd: 60,
  pointClipped: 150,
  edgeSwept: 2,
  /** As a multiple of clipping. */
  offset: 3,
  pointMagnified: 15,
  labelled: 5000,
  pointLabelled: 200,
} as const;

/** Parts too small to matter. */
export const SPECK = {
  /** An islet or a lake is left out if a square of its area has a shorter side. */
  size: 0.8,
  /** A part makes no border if it is less than this across, and has less than this share of the largest's area. */
  span: 3,
  ofLargest: 0.02,
} as const;

/** Borders on the finished map. */
export const SEEN = {
  /** Countries that are nowhere this close have none. */
  reach: 2.5,
  /** A shorter one is noted. */
  length: 2,
  /** In steps: how far clipping may put a corner from the edge that it lies on. */
  rounding: 3,
} as const;

/** Which land is far away, and where it goes. Lengths are shares of the main land's diagonal. */
export const FAR = {
  /** The share of a land's weight that goes by area. The rest goes by countries. */
  byArea: 0.4,
  /** The main land has at least this weight. */
  core: 0.45,
  /** Land this near is part of it. */
  near: 0.06,
  /** So is land this near that has this weight, or makes the map smaller by no more than this factor. */
  offshore: 0.35,
  weighty: 0.15,
  cheap: 1.12,
  /** So is any land that lengthens the diagonal by no more than this factor. */
  among: 1.02,
  /** A chain of islands is cut after this weight, at such a gap, if the main land grows by this factor. */
  chain: { weight: 0.92, gap: 0.02, gain: 1.3 },
  /** Nothing is moved unless the main land grows by this factor. */
  gain: 1.15,
  /** Sea left round moved land, and the most that it measures, unless it is weighty. */
  clearance: 0.02,
  largest: 0.25,
  /** Directions tried on each side of the true one. */
  turns: 18,
  /** Sides of the main land's hull. */
  sides: 48,
  /** What a berth costs in lost scale, for a squared radian off the true direction and for a diagonal of distance. */
  perTurn: 0.25,
  perSpan: 0.3,
  /** Parts that are compared one by one, and groups that are moved for their islets alone. */
  parts: 600,
  groups: 40,
} as const;

/** The smallest country. At the closest zoom, 12 times, 8 units of radius are a fingertip even on a phone. */
export const SMALLEST = {
  /** Its main part has the area of a circle of this radius… */
  radius: 9,
  /** …which falls as far as this, when more than `crowd` countries are smaller. */
  crowded: 6,
  crowd: 25,
  /** Where any must be enlarged, it rises as far as this, or to `ofMap` over the root of the number of countries. */
  roomy: 18,
  ofMap: 80,
  /** However thin, it holds a circle of this share of that radius. */
  ofThin: 0.5,
  /** One that could not be given a circle of this radius is noted. */
  noted: 2.5,
} as const;

/** How small countries are enlarged. */
export const LENS = {
  /** The most that one round magnifies, and by how much the last overshoots, to allow for simplifying. */
  power: 1.6,
  spare: 1.08,
  rounds: 40,
  /** A lens is this many times as wide as its country, but no more than this many times the circle in it. */
  margin: 1.15,
  ofRadius: 3,
  /** It moves nothing beyond this many radii. */
  reach: 5,
  /** Edges near it are divided to this share of their distance, into at most this many parts at a time. */
  edge: 0.3,
  parts: 4,
  /** The side of the squares by which lenses are looked up. */
  cell: 16,
  /** A country is watched if the smallest size is over this share of its own. */
  watched: 0.5,
  /** Lenses that touch become one if they are this many and cover this share of it, up to this radius. */
  cluster: 3,
  ofCluster: 0.2,
  widest: 200,
  /** Once dividing has added this many points, those that this detail does not need are dropped. */
  extraPoints: 3000,
  detail: 0.04,
  /** Enlarging stops after this many rounds that gain less than this (a sum of logarithms), or after these steps. */
  setbacks: 4,
  progress: 0.01,
  steps: 150_000_000,
  /** It leaves this many for finishing the map. */
  reserve: 70_000_000,
} as const;

/** The search for the place of a country's letter. */
export const LABEL = {
  /** It is this precise, or to this share of a thin part's thickness… */
  precision: 0.5,
  ofThickness: 0.05,
  /** …unless that takes more probes than this, or more probes times points. */
  probes: 2000,
  steps: 10_000_000,
  /** The largest parts that are tried. */
  parts: 6,
} as const;

/** The radius of the dot that stands for a country with no area, before it is enlarged. */
export const DOT_RADIUS = 0.004;
/** The share of a country that must be left when the smaller ones on top of it are cut out. */
export const LEAST_UNCOVERED = 0.02;

/** A lane may start from a part that has this share of the area of its country's largest. */
export const PORT_SHARE = 0.2;
/** The distance between the points of a coast where a lane may start. */
export const PORT_SPACING = 4;
/** They are further apart where there would be more than this many. */
export const MAX_PORTS = 30_000;
