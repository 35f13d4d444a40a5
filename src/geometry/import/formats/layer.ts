import type { JsonObject } from '../../../base/json';
import type { Polygon } from '../../map';
import type { Coordinates } from '../layout/projection';
import type { ImportNote } from '../result';

export interface Feature {
  readonly id?: unknown;
  readonly properties: JsonObject;
  /** In the file's own coordinates. A point or a line has none. */
  readonly polygons: readonly Polygon[];
}

export interface Contents {
  readonly features: readonly Feature[];
  readonly notes: readonly ImportNote[];
  /** What the numbers mean, where the format says. */
  readonly coordinates?: Coordinates;
  /** GeoJSON's member of that name. */
  readonly crs?: unknown;
  /** The field of names, where the format has settled it. */
  readonly nameField?: string;
  /** In XML no two elements may share an id, so ids do not tell countries apart. */
  readonly hasElementIds?: boolean;
}

/** One map of those in a file: a TopoJSON object, or a file in an archive. */
export interface Layer {
  /** Empty where the format has no layers. */
  readonly name: string;
  /** How many of its features have polygons. */
  readonly size: number;
  read(): Contents;
}

/** The only layer of a file that has been read whole. */
export function layerOf(contents: Contents): Layer {
  const size = contents.features.filter(({ polygons }) => polygons.length > 0).length;
  return { name: '', size, read: () => contents };
}
