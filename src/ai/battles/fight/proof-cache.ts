/** An entry is four words of key, then these. */
const STAMP = 4;
const QUOTA = 5;
const WON = 6;
const ZONE = 7;
const WORDS = 8;

const FIRST_ENTRIES = 1 << 8;
/** 32 MB. */
const MAX_ENTRIES = 1 << 20;
const GROWTH = 4;
const LAST_STAMP = 2 ** 30 - 2;

export const MISSING = -1;

/**
 * What is proved about positions already met. Each search starts in a small corner of the memory and under a new
 * stamp, so nothing is cleared, small fights stay in the processor's cache, and no search sees anything of an earlier one.
 */
export class ProofCache {
  private words = new Int32Array(FIRST_ENTRIES * WORDS);
  private entries = FIRST_ENTRIES;
  private stored = 0;
  private stamp = 0;

  reset(): void {
    if (this.stamp >= LAST_STAMP) {
      this.words.fill(0);
      this.stamp = 0;
    }
    // The lowest bit is left for the side to move.
    this.stamp += 2;
    this.entries = FIRST_ENTRIES;
    this.stored = 0;
  }

  /** The entry that settles whether the mover reaches `quota`, or MISSING. */
  find(a: number, b: number, c: number, d: number, mover: number, quota: number): number {
    const { words } = this;
    const at = this.place(a, b, c, d, mover);
    if (words[at] !== a || words[at + 1] !== b || words[at + 2] !== c || words[at + 3] !== d) return MISSING;
    if (words[at + STAMP] !== this.stamp + mover) return MISSING;
    return (words[at + WON] ? quota <= words[at + QUOTA]! : quota >= words[at + QUOTA]!) ? at : MISSING;
  }

  won(entry: number): boolean {
    return this.words[entry + WON] === 1;
  }

  zone(entry: number): number {
    return this.words[entry + ZONE]!;
  }

  store(
    a: number,
    b: number,
    c: number,
    d: number,
    mover: number,
    quota: number,
    won: boolean,
    zone: number,
  ): void {
    if (this.entries < MAX_ENTRIES && ++this.stored > this.entries >> 1) this.grow();
    const { words } = this;
    const at = this.place(a, b, c, d, mover);
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    words[at + STAMP] = this.stamp + mover;
    words[at + QUOTA] = quota;
    words[at + WON] = won ? 1 : 0;
    words[at + ZONE] = zone;
  }

  private place(a: number, b: number, c: number, d: number, mover: number): number {
    const mixed =
      Math.imul(a, 0x9e3779b1) ^
      Math.imul(b, 0x85ebca6b) ^
      Math.imul(c, 0xc2b2ae35) ^
      Math.imul(d, 0x27d4eb2f);
    return (((Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12) ^ mover) & (this.entries - 1)) * WORDS;
  }

  /** An entry's new place is its old one plus a multiple of the old size, so copies of the old cache hold them all. */
  private grow(): void {
    const used = this.entries * WORDS;
    if (this.words.length < used * GROWTH) {
      const old = this.words;
      this.words = new Int32Array(used * GROWTH);
      this.words.set(old);
    }
    for (let copy = 1; copy < GROWTH; copy++) this.words.copyWithin(copy * used, 0, used);
    this.entries *= GROWTH;
  }
}
