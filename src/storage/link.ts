import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import { accept, refuse } from '../base/outcome';
import { checksum, CHECKSUM_LENGTH } from './checksum';
import type { Parsed } from './format';
import { partsOf, splitIn } from './link-bytes';
import { joinLines, splitLines } from './link-lines';
import { COMMON_WORDS } from './link-words';

/** The first character names the packing, which can change without the documents changing. */
const PACKING = '1';

/** Characters. Browsers take more, but little that carries a link to another person does. */
export const MAX_LINK_LENGTH = 32_000;
export const MAX_UNPACKED_BYTES = 500_000;

/** Lines into which a mail program may have folded a link of the greatest length. */
const MAX_FOLDS = 600;

/** Deflate expands about a thousandfold at most, so this bounds how far past the limit inflating can get. */
const BYTES_AT_A_TIME = 256;

/** A part of fewer bytes saves less than a code table of its own costs. */
const SMALLEST_BLOCK = 200;

const dictionary = strToU8(COMMON_WORDS);

function concatenated(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function deflated(parts: readonly Uint8Array[]): Uint8Array {
  const blocks: Uint8Array[] = [];
  const stream = new Deflate({ level: 9, dictionary }, (block) => blocks.push(block));
  for (const [index, part] of parts.entries()) {
    const isLast = index === parts.length - 1;
    stream.push(part, isLast);
    if (!isLast && part.length >= SMALLEST_BLOCK) stream.flush();
  }
  return concatenated(blocks);
}

/** Null as soon as it passes the limit. */
function inflated(packed: Uint8Array): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary }, (part) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < packed.length; at += BYTES_AT_A_TIME) {
    stream.push(packed.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= packed.length);
    if (size > MAX_UNPACKED_BYTES) return null;
  }
  return concatenated(parts);
}

/** Any JSON document as text that is safe in an address, or null if it is too large for a link. */
export function makeLink(document: unknown): string | null {
  const parts = partsOf(splitLines(document));
  if (concatenated(parts).length > MAX_UNPACKED_BYTES) return null;
  const base64 = btoa(strFromU8(deflated(parts), true));
  const body = PACKING + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // The checksum goes last, because messengers leave a final dash or underscore out of a link.
  const link = body + checksum(body);
  return link.length > MAX_LINK_LENGTH ? null : link;
}

/** What mail programs add: breaks inside a long link, and the punctuation of the sentence round it. */
const LITTER = /\s|%(?:20|0A|0D|3E|22)|[.,;:!?)>"']/gi;

/** The document in a link, which has yet to be validated. */
export function parseLink(text: string): Parsed<unknown> {
  if (text.length > 2 * MAX_LINK_LENGTH) return refuse('too-large');
  const link = text.replace(LITTER, '');
  if (link.length > MAX_LINK_LENGTH) return refuse('too-large');
  const body = link.slice(0, -CHECKSUM_LENGTH);
  if (!body || link !== body + checksum(body)) return refuse('truncated');
  if (!body.startsWith(PACKING)) return refuse('newer');
  try {
    const base64 = body.slice(PACKING.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = inflated(strToU8(atob(base64), true));
    return bytes ? accept(joinLines(splitIn(bytes))) : refuse('too-large');
  } catch {
    return refuse('truncated');
  }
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
