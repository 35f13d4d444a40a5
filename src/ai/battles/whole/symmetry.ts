import { NOBODY, type SearchPosition } from './search-position';

/** With fewer free countries, looking for a symmetry costs more than it saves. */
const FEWEST_FREE = 3;
/** `SearchPosition.taken` has to tell the sets of free countries apart. */
const MOST_OPEN = 30;
const MOST_REMEMBERED = 10_000;
/** Giving up on a symmetry only means that both countries are searched. */
const MOST_STEPS = 500;

/**
 * Finds the free countries worth trying. If a relabelling keeps every border and moves no occupied country, then
 * a country and its image lead to the same game, and one of them is enough.
 */
export class Symmetry {
  private readonly known = new Map<number, readonly number[]>();
  private readonly everySlot: readonly number[];
  private steps = 0;

  constructor(private readonly position: SearchPosition) {
    this.everySlot = [...position.open.keys()];
  }

  /** Indexes into `position.open`. */
  distinctSlots(): readonly number[] {
    const { open, taken, free, holders } = this.position;
    const known = this.known.get(taken);
    if (known) return known;
    const slots = this.everySlot.filter((slot) => holders[open[slot]!] === NOBODY);
    if (open.length > MOST_OPEN || this.known.size >= MOST_REMEMBERED) return slots;
    const distinct: number[] = [];
    for (const slot of slots) {
      if (free < FEWEST_FREE || !distinct.some((kept) => this.alike(open[kept]!, open[slot]!)))
        distinct.push(slot);
    }
    this.known.set(taken, distinct);
    return distinct;
  }

  /** Whether some symmetry takes the free country `from` to `to`. */
  alike(from: number, to: number): boolean {
    if (!this.fits(from, to)) return false;
    const { open, holders, start } = this.position;
    const free = open.filter((country) => holders[country] === NOBODY);
    // Neighbours first, so that a wrong guess shows early.
    const order = new Set([from]);
    for (const country of order) {
      for (const next of start.neighbours[country]!) if (holders[next] === NOBODY) order.add(next);
    }
    this.steps = 0;
    return this.extend([...new Set([...order, ...free])], [to]);
  }

  private fits(country: number, image: number): boolean {
    const { holders, start } = this.position;
    const [near, nearImage] = [start.neighbours[country]!, start.neighbours[image]!];
    const within = (these: readonly number[], those: readonly number[]): boolean =>
      these.every((next) => holders[next] === NOBODY || those.includes(next));
    return near.length === nearImage.length && within(near, nearImage) && within(nearImage, near);
  }

  private extend(order: readonly number[], images: readonly number[]): boolean {
    const country = order[images.length];
    if (country === undefined) return true;
    if (this.steps++ > MOST_STEPS) return false;
    const { neighbours } = this.position.start;
    return order.some(
      (image) =>
        !images.includes(image) &&
        this.fits(country, image) &&
        images.every(
          (other, at) => neighbours[country]!.includes(order[at]!) === neighbours[image]!.includes(other),
        ) &&
        this.extend(order, [...images, image]),
    );
  }
}
