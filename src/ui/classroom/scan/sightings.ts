import { refuse } from '../../../base/outcome';
import { openEnvelope, type Parsed } from '../../../storage/format';
import { parseLink, routeIn } from '../../../storage/link';
import { parseResult, type GameResult } from '../../../storage/result';
import { joinPieces, pieceOf, type Piece } from '../../../storage/result-code';

/** Milliseconds for which a code must have been out of sight to count as shown again. */
const SHOWN_AGAIN = 3000;

/** What follows `#/open/` in a code's text, whichever site it names. */
function linkIn(text: string): string | null {
  return /^open\/(.*)/s.exec(routeIn(text) ?? '')?.[1] ?? null;
}

/** The document in a code, if it is one of `kind`. Anything else that is whole counts as `foreign`. */
export function documentIn(text: string, kind: string): Parsed<unknown> {
  const link = linkIn(text);
  const document = link === null ? refuse('foreign') : parseLink(link);
  const opened = document.ok ? openEnvelope(document.value) : document;
  return opened.ok && opened.value.kind !== kind ? refuse('foreign') : opened;
}

export interface Sighting {
  /** The same for all the codes of one result. */
  readonly key: string;
  /** False when the code only adds to one that has been in sight all along. */
  readonly isFirst: boolean;
  readonly result: Parsed<GameResult>;
  /** How many codes of a cycle have been read, out of how many. Null once there is nothing more to wait for. */
  readonly progress: readonly [read: number, all: number] | null;
}

/** A camera reads one code many times a second. This tells what is new, and collects the codes of a cycle. */
export class Sightings {
  private readonly lastSeen = new Map<string, number>();
  private readonly cycles = new Map<string, Map<number, Piece>>();

  /** Null if the code tells nothing new. `now` is in milliseconds. */
  see(text: string, now: number): Sighting | null {
    const piece = pieceOf(linkIn(text) ?? '');
    const isCycle = piece !== null && piece.count > 1;
    const key = isCycle ? JSON.stringify([piece.score, piece.count, piece.digest]) : text;
    const isFirst = now - (this.lastSeen.get(key) ?? -Infinity) > SHOWN_AGAIN;
    this.lastSeen.set(key, now);
    const sighting = (document: Parsed<unknown>, progress: Sighting['progress']): Sighting => {
      const result = document.ok ? parseResult(document.value) : document;
      return { key, isFirst, result, progress: result.ok ? progress : null };
    };
    if (!isCycle) return isFirst ? sighting(documentIn(text, 'result'), null) : null;

    const pieces = this.cycles.get(key) ?? new Map<number, Piece>();
    if (!isFirst && pieces.has(piece.index)) return null;
    this.cycles.set(key, pieces.set(piece.index, piece));
    return sighting(
      joinPieces([...pieces.values()]),
      pieces.size < piece.count ? [pieces.size, piece.count] : null,
    );
  }
}
