import type { SearchPosition } from './search-position';

/** An entry is the two halves of a key, the bounds, and how many countries were free. */
const WORDS = 4;
const FIRST_ENTRIES = 1 << 10;
/** 16 MB, and 4 MB more while it grows. */
const MOST_ENTRIES = 1 << 20;
const GROWTH = 4;
const UNBOUNDED = 0x7fff;

/** What has been proved about positions. It starts small, since most searches are. */
export class BoundsCache {
  private words = new Int32Array(FIRST_ENTRIES * WORDS);
  private filled = 0;

  /** Whether the score is known to reach `target`, known not to, or unknown. */
  reaches(position: SearchPosition, target: number): boolean | undefined {
    const at = this.find(position.low ^ position.turnKey, position.high);
    if (at < 0) return undefined;
    const bounds = this.words[at + 2]!;
    if (bounds >> 16 >= target) return true;
    return (bounds << 16) >> 16 < target ? false : undefined;
  }

  record(position: SearchPosition, target: number, reached: boolean): void {
    const low = position.low ^ position.turnKey;
    const at = this.find(low, position.high);
    const old = at < 0 ? (-UNBOUNDED << 16) | UNBOUNDED : this.words[at + 2]!;
    const bounds = reached ? (target << 16) | (old & 0xffff) : (old & ~0xffff) | ((target - 1) & 0xffff);
    if (at >= 0) this.words[at + 2] = bounds;
    else this.insert(low, position.high, bounds, position.free + 1);
    const entries = this.words.length / WORDS;
    if (2 * this.filled > entries && entries < MOST_ENTRIES) this.grow();
  }

  private bucketOf(high: number): number {
    return (high * 2 * WORDS) & (this.words.length - 1);
  }

  private find(low: number, high: number): number {
    const { words } = this;
    const bucket = this.bucketOf(high);
    for (let at = bucket; at <= bucket + WORDS; at += WORDS) {
      if (words[at] === low && words[at + 1] === high && words[at + 3] !== 0) return at;
    }
    return -1;
  }

  /** Of a bucket's two entries, the one with fewer free countries is cheaper to prove again. */
  private insert(low: number, high: number, bounds: number, worth: number): void {
    const { words } = this;
    let at = this.bucketOf(high);
    if (words[at + WORDS + 3]! < words[at + 3]!) at += WORDS;
    if (words[at + 3] === 0) this.filled++;
    words[at] = low;
    words[at + 1] = high;
    words[at + 2] = bounds;
    words[at + 3] = worth;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(old.length * GROWTH);
    this.filled = 0;
    for (let at = 0; at < old.length; at += WORDS) {
      if (old[at + 3] !== 0) this.insert(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
    }
  }
}
