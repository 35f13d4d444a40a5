import { clamp } from '../../../base/arithmetic';
import { SHEET, type MultiPolygon, type Point } from '../../../geometry/map';

/** Pixels from the top left corner of the canvas. A different shape from a sheet's Point, so they cannot be mixed up. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface Box extends ScreenPoint {
  readonly width: number;
  readonly height: number;
}

export const WHOLE_SHEET: Box = { x: 0, y: 0, ...SHEET };
export const MAX_ZOOM = 12;
/** How far a small map is enlarged to fill the screen, as a multiple of the whole sheet. */
const MAX_FIT_ZOOM = 2.5;
/** Pixels to a sheet unit on a tablet, where a stroke's tolerances hold as they are. */
const TABLET_SCALE = 0.66;

/** The sheet's point `centre` is shown at `anchor`. */
export interface Camera {
  readonly anchor: ScreenPoint;
  readonly centre: Point;
  /** Pixels to a sheet unit. */
  readonly scale: number;
  /** A quarter turn clockwise, so that the sheet fills an upright screen. */
  readonly turned: boolean;
}

/** Where the players have zoomed and panned to. */
export interface View {
  readonly centre: Point;
  /** A multiple of the scale that fits the whole sheet. */
  readonly zoom: number;
}

/** The part of the canvas that the map may use. */
export interface Frame extends Box {
  readonly turned: boolean;
}

export function boundsOf(shapes: readonly MultiPolygon[], margin: number): Box {
  if (shapes.length === 0) return WHOLE_SHEET;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of shapes.flat(3)) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

function fitScale(frame: Frame, { width, height }: Box): number {
  const [across, down] = frame.turned ? [height, width] : [width, height];
  return Math.min(frame.width / across, frame.height / down);
}

export function fittedView(frame: Frame, subject: Box): View {
  return {
    centre: [subject.x + subject.width / 2, subject.y + subject.height / 2],
    zoom: Math.min(MAX_FIT_ZOOM, fitScale(frame, subject) / fitScale(frame, WHOLE_SHEET)),
  };
}

export function cameraOf(frame: Frame, { centre, zoom }: View): Camera {
  const anchor = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  return { anchor, centre, scale: zoom * fitScale(frame, WHOLE_SHEET), turned: frame.turned };
}

/** The zoom as a stroke's tolerances want it: a small screen makes a finger larger, but a large one makes no hand steadier. */
export function fingerZoom(frame: Frame, view: View): number {
  return view.zoom * Math.min(1, fitScale(frame, WHOLE_SHEET) / TABLET_SCALE);
}

export function toSheet({ anchor, centre, scale, turned }: Camera, { x, y }: ScreenPoint): Point {
  const [across, down] = [(x - anchor.x) / scale, (y - anchor.y) / scale];
  return turned ? [centre[0] + down, centre[1] - across] : [centre[0] + across, centre[1] + down];
}

export function toScreen({ anchor, centre, scale, turned }: Camera, [x, y]: Point): ScreenPoint {
  const [across, down] = [(x - centre[0]) * scale, (y - centre[1]) * scale];
  return turned ? { x: anchor.x - down, y: anchor.y + across } : { x: anchor.x + across, y: anchor.y + down };
}

/** Zooms by `factor` while what was under `from` moves to `to`. The sheet cannot be pushed out of sight. */
export function movedView(
  frame: Frame,
  view: View,
  from: ScreenPoint,
  to: ScreenPoint,
  factor: number,
): View {
  const zoom = clamp(view.zoom * factor, Math.min(1, view.zoom), MAX_ZOOM);
  const held = toSheet(cameraOf(frame, view), from);
  const under = toSheet(cameraOf(frame, { ...view, zoom }), to);
  const along = (axis: 0 | 1, size: number): number =>
    clamp(view.centre[axis] + held[axis] - under[axis], 0, size);
  return { zoom, centre: [along(0, SHEET.width), along(1, SHEET.height)] };
}

/** Something small that a person has chosen. */
export interface Interest {
  readonly centre: Point;
  /** In sheet units. */
  readonly radius: number;
  /** What must be in sight with it. */
  readonly others: readonly Point[];
}

/** The radius, in pixels, below which the view moves in, and that which it then aims at. */
const SMALL = 11;
const COMFORTABLE = 22;
/** As multiples of the zoom. A smaller change is not worth losing one's place for, and a greater loses it. */
const CLOSER = { least: 1.25, most: 6 };
/** Pixels kept between the edge and what must be in sight. */
const SIGHT_MARGIN = 30;
/** How far a long, thin country may reach from its middle, as a multiple of its radius. */
const LONGEST_REACH = 7;

/** The view from which to see something: `view` itself if that will do. Without `mayZoom` it pans, if it must. */
export function viewOnto(frame: Frame, view: View, interest: Interest, mayZoom: boolean): View {
  const camera = cameraOf(frame, view);
  const { centre, radius, others } = interest;
  if (!mayZoom) {
    const { x, y } = toScreen(camera, centre);
    const isSeen = x >= frame.x && y >= frame.y && x <= frame.x + frame.width && y <= frame.y + frame.height;
    return isSeen ? view : { ...view, centre };
  }
  if (radius * camera.scale >= SMALL) return view;
  const box = boundsOf([[[[centre, ...others]]]], radius);
  const inner = { ...frame, width: frame.width - 2 * SIGHT_MARGIN, height: frame.height - 2 * SIGHT_MARGIN };
  const scale = Math.min(COMFORTABLE / radius, fitScale(inner, box), CLOSER.most * camera.scale);
  if (scale < CLOSER.least * camera.scale) return view;
  // It stays under the finger that chose it, as far as its own ends and the others allow.
  const [across, down] = frame.turned ? [inner.height, inner.width] : [inner.width, inner.height];
  const along = (axis: 0 | 1, start: number, length: number, room: number): number => {
    const half = room / scale / 2;
    const slack = Math.max(0, half + SIGHT_MARGIN / scale - LONGEST_REACH * radius);
    const aside = clamp(((view.centre[axis] - centre[axis]) * camera.scale) / scale, -slack, slack);
    return clamp(centre[axis] + aside, start + length - half, start + half);
  };
  return {
    centre: [along(0, box.x, box.width, across), along(1, box.y, box.height, down)],
    zoom: (view.zoom * scale) / camera.scale,
  };
}
