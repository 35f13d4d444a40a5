/** A point on the sheet, in sheet units; y grows downwards. */
export type Point = readonly [x: number, y: number];
/** A closed ring: its last point repeats its first, as in GeoJSON. */
export type Ring = readonly Point[];
/** An outline, then its holes. */
export type Polygon = readonly Ring[];
export type MultiPolygon = readonly Polygon[];

export const SHEET = { width: 1600, height: 1000 } as const;
export const MAX_COUNTRIES = 200;

export interface Country {
  readonly polygons: MultiPolygon;
  /** Where the letter is written: the centre of the largest circle inside the country. */
  readonly centre: Point;
  /** The radius of that circle. */
  readonly radius: number;
  /** A real place's, or one that a player gave it. */
  readonly name?: string;
  /** A player typed the name, among real ones, so it is never translated. */
  readonly isOwnName?: boolean;
}

/** Two indexes into a map's countries, the lower first. */
export type Pair = readonly [number, number];

export interface SheetMap {
  readonly countries: readonly Country[];
  readonly borders: readonly Pair[];
  readonly seaLanes: readonly Pair[];
  /** Each country's place in the alphabet, once one has been rubbed out. Until then that is its index. */
  readonly letters?: readonly number[];
  /** Whether it shows real places. Where this is missing, a map with names does. */
  readonly isReal?: boolean;
}

export const EMPTY_MAP: SheetMap = { countries: [], borders: [], seaLanes: [] };

/** Real places keep north at the top, and nobody draws more of them. */
export const isRealMap = ({ isReal, countries }: SheetMap): boolean =>
  isReal ?? countries.some(({ name }) => name);

export const pairOf = (a: number, b: number): Pair => (a < b ? [a, b] : [b, a]);

/** The countries that any of these pairs join to one. */
export function partnersOf(pairs: readonly Pair[], country: number): number[] {
  return pairs.flatMap(([a, b]) => (a === country ? [b] : b === country ? [a] : []));
}

/** A to Z, then AA, AB and so on. */
export function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

/** The letter that is written in a country. */
export function letterIn({ letters }: Pick<SheetMap, 'letters'>, country: number): string {
  return letterOf(letters?.[country] ?? country);
}

/** These countries in the order of their letters. */
export function byLetter({ letters }: Pick<SheetMap, 'letters'>, countries: Iterable<number>): number[] {
  return [...countries].sort((a, b) => (letters?.[a] ?? a) - (letters?.[b] ?? b));
}
