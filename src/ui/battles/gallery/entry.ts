import type { KeptMap } from '../../../storage/kept-map';
import type { StoreProblem } from '../../../storage/shelf';

/** A map on offer, and where it came from. */
export interface MapEntry extends KeptMap {
  /** Its name in the gallery. */
  readonly name?: string;
  /** The seed of a random map. */
  readonly seed?: number;
  /** Its record on the shelf. */
  readonly id?: string;
  /** Why the shelf does not hold it as it is, though it should. */
  readonly problem?: StoreProblem;
  /** The URL of a picture that covers the whole sheet, which the editor shows faintly. It is never stored or sent. */
  readonly underlay?: string;
}
