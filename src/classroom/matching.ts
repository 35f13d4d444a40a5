export const SINGLE = -1;

export type Allowed = (a: number, b: number) => boolean;

/** Edmonds's blossom search: finds `root` a partner by swapping partners along one chain, if any chain does. */
function augment(mates: number[], root: number, isAllowed: Allowed): boolean {
  const parents = mates.map(() => SINGLE);
  const bases = [...mates.keys()];
  // A set is walked in the order of insertion, so it is also the queue.
  const outer = new Set([root]);

  const shrink = (a: number, b: number): void => {
    const above = new Set([root]);
    for (let at = bases[a]!; at !== root; at = bases[parents[mates[at]!]!]!) above.add(at);
    let base = bases[b]!;
    while (!above.has(base)) base = bases[parents[mates[base]!]!]!;
    const blossom = new Set<number>();
    const climb = (at: number, child: number): void => {
      for (; bases[at] !== base; at = parents[child]!) {
        blossom.add(bases[at]!).add(bases[mates[at]!]!);
        parents[at] = child;
        child = mates[at]!;
      }
    };
    climb(a, b);
    climb(b, a);
    bases.forEach((old, at) => {
      if (!blossom.has(old)) return;
      bases[at] = base;
      outer.add(at);
    });
  };

  for (const from of outer) {
    // The nearest in the order first, so that a swap still pairs teams of similar rank.
    for (let step = 1; step < 2 * mates.length; step++) {
      const to = from + (step % 2 ? (step + 1) / 2 : -step / 2);
      if (to < 0 || to >= mates.length) continue;
      if (bases[from] === bases[to] || mates[from] === to || !isAllowed(from, to)) continue;
      if (outer.has(to)) shrink(from, to);
      else if (parents[to] === SINGLE) {
        parents[to] = from;
        if (mates[to] !== SINGLE) {
          outer.add(mates[to]!);
          continue;
        }
        for (let at = to; at !== SINGLE;) {
          const parent = parents[at]!;
          const next = mates[parent]!;
          [mates[at], mates[parent]] = [parent, at];
          at = next;
        }
        return true;
      }
    }
  }
  return false;
}

/**
 * Gives everybody an allowed partner, or returns null if that cannot be done. The pairs in `start` are kept where
 * they can be, and the others take the next free one in the order, so the search is needed only for a last few.
 */
export function pairAll(start: readonly number[], isAllowed: Allowed): number[] | null {
  const mates = [...start];
  for (const a of mates.keys()) {
    for (let b = a + 1; mates[a] === SINGLE && b < mates.length; b++)
      if (mates[b] === SINGLE && isAllowed(a, b)) [mates[a], mates[b]] = [b, a];
  }
  return mates.every((mate, at) => mate !== SINGLE || augment(mates, at, isAllowed)) ? mates : null;
}
