/**
 * A fight as bit sets: each side's countries are the bits of one word, and a country's *slot* is its bit plus its
 * side's base. The side that moves first has base 0, and the other SLOTS.
 *
 * The hot loops copy these into constants of their own module, which the engine compiles in; an import is looked up at
 * every use.
 */
const SLOTS = 32;
/** One slot more than is needed, so that a loop can write there in place of branching. */
const LENGTH = 2 * SLOTS + 1;

export const slots = {
  /** The enemies around it, as bits of the other side. */
  near: new Int32Array(LENGTH),
  /** The enemy armies that must be crushed around it before it is safe. */
  need: new Int32Array(LENGTH),
  armiesAt: new Int32Array(LENGTH),
  worthAt: new Int32Array(LENGTH),
  countryAt: new Int32Array(LENGTH),
  width: SLOTS,

  /** The place of the lowest bit of a set. */
  lowest(set: number): number {
    return 31 - Math.clz32(set & -set);
  },

  sizeOf(set: number): number {
    const pairs = set - ((set >> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
    return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  },
} as const;
