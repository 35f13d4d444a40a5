import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import { concatenated } from '../base/lists';
import { accept, refuse } from '../base/outcome';
import { checksum, CHECKSUM_LENGTH } from './checksum';
import type { Parsed } from './format';
import { partsOf, splitIn } from './link-bytes';
import { joinLines, splitLines } from './link-lines';
import { COMMON_WORDS } from './link-words';

export const MAX_UNPACKED_BYTES = 500_000;

/** Deflate expands about a thousandfold at most, so this bounds how far past the limit inflating can get. */
const BYTES_AT_A_TIME = 256;

/** A part of fewer bytes saves less than a code table of its own costs. */
const SMALLEST_BLOCK = 200;

const dictionary = strToU8(COMMON_WORDS);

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

/** Any JSON, or null if there is too much of it. */
export function packJson(json: unknown): Uint8Array | null {
  const parts = partsOf(splitLines(json));
  return concatenated(parts).length > MAX_UNPACKED_BYTES ? null : deflated(parts);
}

/** Throws if the bytes are no packed JSON. */
export function unpackJson(packed: Uint8Array): Parsed<unknown> {
  const bytes = inflated(packed);
  return bytes ? accept(joinLines(splitIn(bytes))) : refuse('too-large');
}

/** Bytes as text that is safe in an address, after the character that names their packing. */
export function sealed(packing: string, bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(bytes, true));
  const body = packing + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // The checksum goes last, because messengers leave a final dash or underscore out of a link.
  return body + checksum(body);
}

/** Characters. Browsers take more, but little that carries a link to another person does. */
export const MAX_LINK_LENGTH = 32_000;

/** What mail programs add: breaks inside a long link, and the punctuation of the sentence round it. */
export const LITTER = /\s|%(?:20|0A|0D|3E|22)|[.,;:!?)>"']/gi;

/** Checks a link, and hands its bytes to the reader for its packing, which may throw if they make no sense. */
export function unsealed<Value>(
  text: string,
  readers: Readonly<Record<string, (bytes: Uint8Array) => Parsed<Value>>>,
): Parsed<Value> {
  if (text.length > 2 * MAX_LINK_LENGTH) return refuse('too-large');
  const link = text.replace(LITTER, '');
  if (link.length > MAX_LINK_LENGTH) return refuse('too-large');
  const body = link.slice(0, -CHECKSUM_LENGTH);
  if (!body || link !== body + checksum(body)) return refuse('truncated');
  const read = readers[body[0]!];
  if (!read) return refuse('newer');
  try {
    return read(strToU8(atob(body.slice(1).replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch {
    return refuse('truncated');
  }
}
