import { clamp } from '../base/arithmetic';

/** Every tolerance of the stroke geometry. Lengths are in sheet units; shares have no unit. */

/** Coordinates are whole hundredths of a unit, in saves as in the clipping library. */
export const STEPS_PER_UNIT = 100;
/** Two outlines this close are touching. */
export const TOUCH = 0.5;
/** Half the width of a line when it is used as a wall: more than any rounding, less than any eye sees. */
export const WALL = 0.05;
/** Land thinner than twice this is left over from rounding, and would make borders that nobody can see. */
export const HAIRLINE = 0.2;
/** A point this close to a straight edge is on it, and was only moved off by rounding. */
export const ROUNDING = 0.02;
/** Two points this close differ only by floating-point error. */
export const FLOAT_NOISE = 1e-6;
/** A ring of fewer square units than this is left over from rounding. */
export const CRUMB = 0.1;
/** When two countries merge, a gap this wide between the sides of their border is closed. Files have such gaps. */
export const SEAM = 3;
/** How far the centre of a country may be from the best one. */
export const LABEL_PRECISION = 0.5;
/** No country is narrower than a circle of this radius, however far the player zooms in. */
export const THINNEST_RADIUS = 3;

/** A country too slender for the usual circle must be this many of its radii long instead. */
export const SLENDER_LENGTH = 3;

/** Points in a stroke: over three minutes of a pen that reports 240 times a second. */
export const MAX_STROKE_POINTS = 50_000;
/** Corners kept of a stroke. One with more is smoothed harder, which bounds the cost of clipping. */
export const MAX_CORNERS = 600;
/** A stroke with a leap in it and no more corners than this, ends included, has lost most of its points. */
export const SPARSE_CORNERS = 4;
/** Times that a line may cross itself. Clipping takes time in proportion. */
export const MAX_CROSSINGS = 1000;
/** Points further than this from the origin are pulled in, to keep integer products exact. */
export const FAR_AWAY = 50_000;

/** Shares of a stroke's span, the distance between its two furthest points. */
export const OF_SPAN = {
  /** Ends this close have met, if they are also within reach. */
  meetingGap: 0.35,
  /** A stroke whose ends are this close is a loop of its own, and joins no unfinished line. */
  finishedGap: 0.15,
  /** A line that traces the coast is a loop, not an arc, if its ends are this close. */
  tracedGap: 0.3,
  /** The widest gap that is still a sloppy loop. Three quarters of a circle leave 0.71. */
  sloppyGap: 0.68,
  /** Two parts of a line that pass this close have met. */
  nearMiss: 0.06,
  /** A loop that is narrower than this on average is a line. */
  thinnestLoop: 0.01,
  /** A side that bends less than this is straight. */
  straightSide: 0.035,
  /** After two or three straight sides, a gap this wide is a side yet to be drawn. */
  missingSide: 0.25,
  /** What a line with a loose end encloses must be this wide, or it is only a curl. */
  curl: 0.4,
  /** The neck of a small shape, which the usual neck would cut to bits. */
  neck: 0.012,
  /** The neck of a scribble, which shaves off its spikes. */
  scribbleNeck: 0.03,
  /** A step this long from one reported point to the next is a leap. */
  leap: 0.4,
  /** A line this long has gone back and forth: a circle is 3.1, and a five-pointed star 5. */
  scribbleLength: 7,
  /** A line this long is refused unread: its many passes are slow to clip, and have no shape. */
  tangleLength: 50,
  /** How far round an arc to look for the sea it encloses, before looking at the whole sheet. */
  searchMargins: [0.25, 1.5],
} as const;

/** Shares of an area. */
export const OF_AREA = {
  /** A loop is closed once it holds this much of what a straight line between its ends would enclose. */
  closed: 0.85,
  /** An arc curves round a piece of sea when this much of the piece lies between it and its chord. */
  embraced: 0.4,
  /** A slender country is meant, not left over, when it is this much of what was drawn. */
  meant: 0.6,
  /** A scribble is a blot when it fills this much of the circle across its span. */
  blot: 0.2,
} as const;

/** How a line across a country is read. */
export const CUT = {
  /** The share of a cut that must have been drawn, and not made up by carrying its ends on. */
  drawn: 0.3,
  /** A country may be divided if the line runs this share as long in it as in one that it does not get across. */
  ofLongestRun: 0.35,
  /** A line goes over an old border again while it keeps within this many of a country's least radii of it. */
  clearance: 1.5,
  /** Cosines of the turn from the pencil's heading to a link: below these it goes sideways, and backwards. */
  sideways: 0.5,
  backwards: -0.35,
  /** What a unit of link straight ahead, and a unit of hook trimmed away, cost against a unit of the shortest link. */
  straightOnCost: 0.6,
  trimCost: 0.5,
  /** Strips are sought within this many gaps of the line. */
  surroundings: 4,
  /** A line is straight if it is no longer than this many times the distance between its ends. */
  straight: 1.2,
  /** Where a curved line both encloses sea and crosses a country, its length at sea counts this many times. */
  arcWeight: 2.5,
  /** A loop is inside a country if it catches only a lake, or sea of less than this many reaches in radius… */
  slip: 0.55,
  /** …and that is less than this share of the land that it goes round. */
  caughtSea: 0.2,
  /** The ends of a line are carried on only in a country that has this share of its length. */
  ofLine: 0.25,
} as const;

/** When a stroke goes over an unfinished line again. */
export const REDRAWN = {
  /** How near it must keep: under a reach, so that what is left can still be joined, and nearer to a short line. */
  ofReach: 0.8,
  ofShortLine: 0.2,
  /** How far it must follow: more than two ends overlap where they are joined, or else most of the line. */
  overshoots: 2,
  most: 0.8,
} as const;

/** The line of a sea lane. All are shares, since a map is printed at other scales. */
export const LANE = {
  /** Of the area of a country's largest part: a smaller part is no port. */
  port: 0.04,
  /** Of a crossing, at each end: here it may brush the countries beside its port. */
  clear: 0.01,
  /** Of the shortest visible lane: how far any lane comes ashore. */
  ashore: 0.25,
  /** Of the way that it comes ashore: how far its end keeps from the country's outline. */
  depth: 0.4,
} as const;

/** The share of a line's length, at each end, that may be trimmed as an overshoot. */
export const OVERSHOOT_SHARE = 0.35;
/** A line traces the coast when this share of its length is on land or right beside it. */
export const TRACING_SHARE = 0.2;

const ZOOM = { least: 0.5, most: 12 } as const;

/** The tolerances that stand for a finger's error, and so shrink as the player zooms in. */
export interface Finger {
  /** Wobbles smaller than this are dropped. */
  readonly wobble: number;
  /** A stroke with a smaller span is a tap. */
  readonly tap: number;
  /** How far an end may stop short of the line or the coast it was aimed at. */
  readonly reach: number;
  /** The same for the sheet's edge. Less, because many lines pass near it by chance. */
  readonly edgeReach: number;
  /** How much further an end reaches for the coast in the direction that the pencil was moving. */
  readonly followThrough: number;
  /** How far a line may run on past the one it joins. */
  readonly overshoot: number;
  /** Lobes joined by less than twice this are separate pieces. */
  readonly neck: number;
  /** Sea narrower than this beside a new country becomes part of it. */
  readonly gap: number;
  /** The shortest border. It exceeds the gap, or filling gaps would turn corners into borders. */
  readonly border: number;
  /** The radius of the circle that a country must hold. */
  readonly room: number;
}

export function fingerAt(zoom = 1): Finger {
  const scale = Number.isNaN(zoom) ? 1 : 1 / clamp(zoom, ZOOM.least, ZOOM.most);
  return {
    wobble: 0.6 * scale,
    tap: 8 * scale,
    reach: 32 * scale,
    edgeReach: 20 * scale,
    followThrough: 16 * scale,
    overshoot: 70 * scale,
    neck: 2 * scale,
    gap: Math.max(8 * scale, 2 * TOUCH),
    border: Math.max(10 * scale, 4 * TOUCH),
    // A phone does not ask for larger countries than a tablet: the same lake must fit on both.
    room: Math.max(12 * Math.min(scale, 1), THINNEST_RADIUS),
  };
}
