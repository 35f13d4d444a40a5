/** The letters of an id, six bits each. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LETTER_BITS = 6;
const LENGTH_BITS = 4;
/** No number that is written comes near it. */
const MAX_NUMBER_BITS = 40;

/** Writes the highest bit first. */
export class BitWriter {
  private readonly bits: number[] = [];

  fixed(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) this.bits.push((value >>> bit) & 1);
  }

  /** Returns what it wrote, since it often decides what follows. */
  flag(isSet: boolean): boolean {
    this.fixed(Number(isSet), 1);
    return isSet;
  }

  /** Any whole number, `width` bits at a time from the lowest. After each group, a flag says whether more follow. */
  number(value: number, width: number): void {
    const rest = Math.floor(value / 2 ** width);
    this.fixed(value % 2 ** width, width);
    if (this.flag(rest > 0)) this.number(rest, width);
  }

  list<Item>(items: readonly Item[], width: number, write: (item: Item) => void): void {
    this.number(items.length, width);
    for (const item of items) write(item);
  }

  id(id: string): void {
    this.list([...id], LENGTH_BITS, (letter) => this.fixed(LETTERS.indexOf(letter), LETTER_BITS));
  }

  /** Filled up with zeros. */
  bytes(): Uint8Array {
    const bytes = new Uint8Array(Math.ceil(this.bits.length / 8));
    for (const [at, bit] of this.bits.entries()) bytes[at >> 3]! |= bit << (7 - (at & 7));
    return bytes;
  }
}

/** Reads what a `BitWriter` wrote, and throws if the bits run out. */
export class BitReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  fixed(width: number): number {
    if (this.at + width > 8 * this.bytes.length) throw new RangeError('The bits have run out.');
    let value = 0;
    for (const end = this.at + width; this.at < end; this.at++)
      value = 2 * value + ((this.bytes[this.at >> 3]! >> (7 - (this.at & 7))) & 1);
    return value;
  }

  flag(): boolean {
    return this.fixed(1) === 1;
  }

  number(width: number): number {
    let value = 0;
    for (let shift = 0; shift < MAX_NUMBER_BITS; shift += width) {
      value += this.fixed(width) * 2 ** shift;
      if (!this.flag()) return value;
    }
    throw new RangeError('A number has no end.');
  }

  list<Item>(width: number, read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.number(width); left > 0; left--) items.push(read());
    return items;
  }

  id(): string {
    return this.list(LENGTH_BITS, () => LETTERS[this.fixed(LETTER_BITS)]).join('');
  }

  /** The whole bytes that follow. */
  rest(): Uint8Array {
    return this.bytes.subarray(Math.ceil(this.at / 8));
  }
}
