import { seededRandom } from '../src/base/random';

/** Shades of grey, row by row, from 0 to 255. */
export interface Picture {
  width: number;
  height: number;
  shades: ArrayLike<number>;
}

export interface Pose {
  /** Pixels that the picture would be across, if it faced the camera. */
  size: number;
  /** Degrees by which it leans away, about a slanting axis. */
  tilt: number;
  /** The standard deviation of the blur, in pixels. */
  blur: number;
  /** For the turn of the wrist, the place in the frame and the noise. */
  seed: number;
}

export const [WIDTH, HEIGHT] = [640, 480];
/** Pixels. A laptop's camera sees about 60° across. */
const FOCAL_LENGTH = 555;
/** A lit screen has no true black, and the room behind it is dim. */
const [BLACK, WHITE, ROOM] = [45, 225, 90];
const NOISE = 12;
const SUBPIXELS = [0.25, 0.75];

function blurred(shades: Float32Array, sigma: number): Float32Array {
  const reach = Math.ceil(3 * sigma);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-((at - reach) ** 2) / (2 * sigma ** 2)),
  );
  const total = bell.reduce((a, b) => a + b);
  const along = (from: Float32Array, step: number) => {
    const to = new Float32Array(from.length).fill(ROOM);
    for (let at = reach * step; at < from.length - reach * step; at++) {
      let sum = 0;
      for (let tap = 0; tap < bell.length; tap++) sum += bell[tap] * from[at + (tap - reach) * step];
      to[at] = sum / total;
    }
    return to;
  };
  return along(along(shades, 1), WIDTH);
}

/** What a cheap webcam makes of a picture on a tablet that is held up to it. */
export function filmed({ width, height, shades }: Picture, { size, tilt, blur, seed }: Pose): Uint8Array {
  const random = seededRandom(seed);
  const spread = (most: number) => (2 * random() - 1) * most;
  const [axis, turn, lean] = [spread(Math.PI), spread(0.35), (tilt * Math.PI) / 180];
  const [middleX, middleY] = [WIDTH / 2 + spread(40), HEIGHT / 2 + spread(10)];
  const [cosA, sinA, cosB, sinB] = [axis, axis + turn].flatMap((angle) => [Math.cos(angle), Math.sin(angle)]);
  const [cosL, sinL, scale] = [Math.cos(lean), Math.sin(lean), width / size];
  const seen = (x: number, y: number) => {
    const [across, up] = [x * cosA + y * sinA, y * cosA - x * sinA];
    const v = up / (cosL - (up * sinL) / FOCAL_LENGTH);
    const u = across * (1 + (v * sinL) / FOCAL_LENGTH);
    const column = Math.floor(width / 2 + (u * cosB - v * sinB) * scale);
    const row = Math.floor(height / 2 + (u * sinB + v * cosB) * scale);
    if (column < 0 || row < 0 || column >= width || row >= height) return ROOM;
    return BLACK + ((WHITE - BLACK) * shades[row * width + column]) / 255;
  };
  const sharp = new Float32Array(WIDTH * HEIGHT);
  for (let at = 0; at < sharp.length; at++) {
    const [x, y] = [(at % WIDTH) - middleX, Math.floor(at / WIDTH) - middleY];
    for (const dx of SUBPIXELS) for (const dy of SUBPIXELS) sharp[at] += seen(x + dx, y + dy) / 4;
  }
  return new Uint8Array(blurred(sharp, blur).map((shade) => shade + spread(NOISE / 2) + spread(NOISE / 2)));
}

/** A film in the YUV4MPEG format, which Chromium plays in place of a camera. */
export function film(frames: readonly Uint8Array[], perSecond: number): Buffer {
  const colourless = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${perSecond}:1 Ip A1:1 C420jpeg\n`),
    ...frames.flatMap((frame) => [Buffer.from('FRAME\n'), frame, colourless]),
  ]);
}
