import { HANDWRITING, INK } from '../../kit/pencils';

interface Hand {
  readonly size: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  /** The writing is made smaller if it would be wider than this. */
  readonly room?: number;
}

interface Place {
  readonly x: number;
  readonly y: number;
  readonly across?: number;
  readonly down?: number;
}

/** Handwriting and doodles on a canvas. */
export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** The size at which the text fits its room, and its width at that size. */
  fit(text: string, { size, room = Infinity }: Hand): { size: number; width: number } {
    this.context.font = `600 ${size}px ${HANDWRITING}`;
    const { width } = this.context.measureText(text);
    return { size: size * Math.min(1, room / width), width: Math.min(width, room) };
  }

  /** `y` is the line that the letters stand on. */
  write(text: string, x: number, y: number, hand: Hand): void {
    const font = `600 ${this.fit(text, hand).size}px ${HANDWRITING}`;
    Object.assign(this.context, {
      font,
      fillStyle: hand.colour ?? INK.graphite,
      textAlign: hand.align ?? 'left',
    });
    this.context.fillText(text, x, y);
  }

  /** SVG path data, moved and stretched, with a line that keeps its width. */
  draw(
    path: string,
    colour: string,
    lineWidth: number,
    { x, y, across = 1, down = across }: Place = { x: 0, y: 0 },
  ): void {
    const placed = new Path2D();
    placed.addPath(new Path2D(path), new DOMMatrix([across, 0, 0, down, x, y]));
    Object.assign(this.context, { strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' });
    this.context.stroke(placed);
  }
}
