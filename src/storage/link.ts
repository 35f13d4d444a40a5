import { checksum, CHECKSUM_LENGTH } from './checksum';
import type { Parsed } from './format';
import { LITTER, MAX_LINK_LENGTH, packJson, sealed, unpackJson, unsealed } from './link-packing';
import { RESULT_PACKING, unpackResult } from './result-code';

export { MAX_LINK_LENGTH, MAX_UNPACKED_BYTES } from './link-packing';

/** The first character names the packing, which can change without the documents changing. */
const JSON_PACKING = '1';

/** Lines into which a mail program may have folded a link of the greatest length. */
const MAX_FOLDS = 600;

/** Any JSON document as text that is safe in an address, or null if it is too large for a link. */
export function makeLink(document: unknown): string | null {
  const packed = packJson(document);
  const link = packed && sealed(JSON_PACKING, packed);
  return link && link.length <= MAX_LINK_LENGTH ? link : null;
}

/** The document in a link, which has yet to be validated. */
export function parseLink(text: string): Parsed<unknown> {
  return unsealed(text, { [JSON_PACKING]: unpackJson, [RESULT_PACKING]: unpackResult });
}

/** The route of a link of ours in a pasted message, whatever site it names and however a mail program folded it. */
export function routeIn(message: string): string | null {
  const text = message.slice(0, 4 * MAX_LINK_LENGTH).replace(/%23/gi, '#');
  const [, route, rest = ''] = /#\/(open\/|puzzles\/shared\/)?(.*)/s.exec(text) ?? [];
  if (!route) return /^[\w/-]+/.exec(rest)?.[0] ?? null;
  // Words may follow the link, and only its checksum tells where it ends.
  const pieces = rest
    .split(/[\s>]+/)
    .slice(0, MAX_FOLDS)
    .map((piece) => piece.replace(LITTER, ''));
  const joined = pieces.map((_, last) => pieces.slice(0, last + 1).join(''));
  const isWhole = (link: string): boolean => link.endsWith(checksum(link.slice(0, -CHECKSUM_LENGTH)));
  return route + (joined.find(isWhole) ?? pieces[0]);
}
