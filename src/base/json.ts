export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equality of JSON values, in any order of keys. Only `expected` is walked, so `actual` may be of any depth. */
export function sameJson(actual: unknown, expected: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return actual === expected;
  if (typeof actual !== 'object' || actual === null) return false;
  const entries = Object.entries(expected);
  if (Object.keys(actual).length !== entries.length) return false;
  return entries.every(([key, value]) => sameJson((actual as Record<string, unknown>)[key], value));
}

/** As JSON, where a field that is undefined is no field. */
export const alike = (one: unknown, other: unknown): boolean =>
  sameJson(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));

/** How many moves two logs start with alike. */
export function movesInCommon(one: readonly unknown[], other: readonly unknown[]): number {
  const parting = one.findIndex((action, move) => move >= other.length || !alike(action, other[move]));
  return parting < 0 ? one.length : parting;
}
