export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** In the order in which their keys first appear. */
export function gathered<Item>(items: readonly Item[], keyFor: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) addTo(groups, keyFor(item), item);
  return [...groups.values()];
}

/** How often each value occurs, in order of first appearance. */
export function tally<Value>(values: readonly (Value | undefined)[]): Map<Value | undefined, number> {
  const counts = new Map<Value | undefined, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function concatenated(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
