import type { Country } from '../../../geometry/map';

/** Keeps what `make` gives for as long as the countries are the same, whichever list they come in. */
export function perMap<Value>(make: (countries: readonly Country[]) => Value): typeof make {
  const empty = make([]);
  const made = new WeakMap<Country, { countries: readonly Country[]; value: Value }>();
  return (countries) => {
    const [first] = countries;
    if (!first) return empty;
    const known = made.get(first)?.countries;
    if (known?.length !== countries.length || known.some((country, at) => country !== countries[at]))
      made.set(first, { countries, value: make(countries) });
    return made.get(first)!.value;
  };
}
