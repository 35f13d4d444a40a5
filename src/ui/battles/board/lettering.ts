import { clamp } from '../../../base/arithmetic';
import { shortened } from '../../../geometry/place-names';
import { widthOf, wrapped } from './text-width';

/** Font sizes in pixels. Writing fills its country, but never shrinks past reading or swells past taste. */
const NUMBER = { least: 17, most: 44 };
const LETTER = { least: 15, most: 27 };
const LONE_LETTER = { least: 15, most: 36 };
const NAME = { least: 13, usual: 15, most: 23 };
/** For the numbers of a map that gets ever more crowded. */
export const CROWDED_SIZES = [NUMBER.least, 15, 13];
/** A name of more characters is cut short, at first to the longer length. */
const LONG_NAMES = [48, 20];
/** As shares of the font size. A name has letters that hang below the line. */
const LINE_HEIGHT = { name: 0.92, letter: 0.8, number: 0.8 };
/** Pixels kept clear on each side. */
const PADDING = 1;

/** What there is to write in a country. */
export interface Words {
  readonly letter: string;
  readonly name?: string;
  readonly armies: string;
}

export interface Writing {
  readonly kind: keyof typeof LINE_HEIGHT;
  readonly text: string;
  readonly size: number;
  /** Of the middle of the line, from the middle of the block. */
  readonly y: number;
}

/** Centred lines, in pixels. The last is the number, or else the letter. */
export interface Block {
  readonly lines: readonly Writing[];
  readonly width: number;
  readonly height: number;
}

type Line = Omit<Writing, 'y'>;

function blockOf(...lines: Line[]): Block {
  const heights = lines.map(({ kind, size }) => size * LINE_HEIGHT[kind]);
  const height = heights.reduce((sum, each) => sum + each);
  let top = -height / 2;
  return {
    lines: lines.map((line, at) => ({ ...line, y: (top += heights[at]!) - heights[at]! / 2 })),
    width: Math.max(...lines.map(({ text, size }) => widthOf(text) * size)) + 2 * PADDING,
    height: height + PADDING,
  };
}

const within = (size: number, { least, most }: typeof NUMBER): number => Math.round(clamp(size, least, most));

const mainLine = ({ letter, armies }: Words, size: number): Line =>
  armies ? { kind: 'number', text: armies, size } : { kind: 'letter', text: letter, size };

/** What must be shown. It is as wide as two digits, so that its neighbours stay still while a number is typed. */
export function leastBlock(words: Words, size: number): Block {
  const block = blockOf(mainLine(words, words.armies ? size : Math.min(size, LETTER.least)));
  const least = blockOf({ kind: 'number', text: '00', size });
  return { ...block, width: Math.max(block.width, least.width), height: least.height };
}

function mainSize({ armies }: Words, room: number): number {
  if (!armies) return within(room * 0.8, LONE_LETTER);
  return within(room * Math.min(0.85, 3.6 / armies.length), NUMBER);
}

/** With the name, from the handsomest to the smallest. `room` is the radius of the country, in pixels. */
export function* namedBlocks(words: Words, room: number): Generator<Block> {
  const { name, letter, armies } = words;
  if (!name) return;
  const sizes = new Set([within(room * 0.45, { ...NAME, least: NAME.usual }), NAME.usual, NAME.least]);
  const cuts = LONG_NAMES.map((most) => shortened(name, most));
  for (const shown of cuts[0] === name ? [name] : cuts) {
    const text = armies ? `${shown} (${letter})` : shown;
    for (const size of sizes) {
      const main = mainLine(words, Math.min(mainSize(words, room), Math.round(size * (armies ? 1.9 : 1.2))));
      for (let most = 1; most <= 3; most++) {
        const lines = wrapped(text, most).map((line): Line => ({ kind: 'name', text: line, size }));
        if (lines.length === most) yield blockOf(...lines, main);
      }
    }
  }
}

/** Without the name: the letter above the number, and then the number alone. */
export function plainBlocks(words: Words, room: number): Block[] {
  const main = mainLine(words, mainSize(words, room));
  if (!words.armies) return [blockOf(main)];
  const letter: Line = { kind: 'letter', text: words.letter, size: within(main.size * 0.62, LETTER) };
  return [blockOf(letter, main), blockOf(main)];
}

/** Whether somebody on another side of the table could take it for other writing: 6 for 9, 18 for 81, N for Z. */
export function needsUnderline(text: string): boolean {
  if (/[69]|^[MWNZ]$/.test(text)) return true;
  return /^[018]*[18]$/.test(text) && text !== [...text].reverse().join('');
}
