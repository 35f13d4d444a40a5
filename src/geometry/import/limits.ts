// How much a map file may hold, and unfold to. Past these it is refused.

/** In bytes. The world's countries at 1:10 million are about 22 MB of GeoJSON. */
export const MAX_IMPORT_BYTES = 100_000_000;
/** Points in all outlines. The same world has about half a million. */
export const MAX_POINTS = 3_000_000;
/** Collections inside collections. */
export const MAX_NESTING = 16;
/** Lists and objects inside each other, in JSON. */
export const MAX_JSON_DEPTH = 4096;
/** Elements inside each other, in XML, counting those that `use` copies. */
export const MAX_XML_DEPTH = 64;
/** Archives inside archives. */
export const MAX_PACKING = 3;
/** Objects of a topology, or files of an archive. */
export const MAX_LAYERS = 5000;
/** What it costs to open one file of an archive, in the elements of `ALLOWED`. */
export const ELEMENTS_PER_FILE = 1500;
/** In characters: how much of a KML description is searched for a table of fields. */
export const MAX_DESCRIPTION_LENGTH = 20_000;

/** What a file may unfold to: so much for each of its bytes, but no less than `least`, and no more than `most`. */
export const ALLOWED = {
  points: { least: 500_000, perByte: 1 / 3, most: MAX_POINTS },
  /** Unpacked from archives and entities. */
  bytes: { least: 40_000_000, perByte: 10, most: MAX_IMPORT_BYTES },
  /** Of JSON, and pieces of XML's text. */
  values: { least: 3_000_000, perByte: 1, most: 6 * MAX_POINTS },
  /** Of XML, as it is parsed and again as it is drawn, and features of any other format. */
  elements: { least: 300_000, perByte: 1 / 30, most: 2_000_000 },
  /** Of SVG's paths. */
  segments: { least: 1_000_000, perByte: 1 / 5, most: 2 * MAX_POINTS },
  /** Of a shapefile's table, or of the tables in KML's descriptions. */
  cells: { least: 400_000, perByte: 1 / 10, most: 3_000_000 },
  /** Of work that could grow faster than the file: finding holes, and matching styles. */
  steps: { least: 40_000_000, perByte: 5, most: 500_000_000 },
} as const;
/** Past `freePoints`, a TopoJSON arc may be used this often on average. A border is used twice. */
export const ARC_USES = { most: 8, freePoints: 100_000 } as const;
