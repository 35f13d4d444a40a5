/** A result in links that are short enough for a webcam. A long log is dealt over several, and each has the score. */
import { strFromU8 } from 'fflate';
import { concatenated } from '../base/lists';
import { accept, refuse } from '../base/outcome';
import { BitReader, BitWriter } from './bits';
import { checksum, CHECKSUM_LENGTH } from './checksum';
import { envelope, type Parsed } from './format';
import { sealed, unsealed } from './link-packing';
import type { GameResult } from './result';
import { packLog, readScore, unpackLog, writeScore } from './result-bits';

export const RESULT_PACKING = 'R';

/** Nobody holds a tablet still for more. */
export const MAX_PIECES = 20;

const COUNT_BITS = 6;
const DIGEST_BITS = 32;

/** What one code holds. */
export interface Piece {
  readonly score: object;
  /** How many pieces the log has: none if it was left out. */
  readonly count: number;
  readonly index: number;
  /** Of the whole log, when it is in several pieces. */
  readonly digest: number;
  readonly bytes: Uint8Array;
}

const digestOf = (bytes: Uint8Array): number => parseInt(checksum(strFromU8(bytes, true)), 16);

/**
 * Links of at most `room` characters: one with everything, or else several, or else one without the log.
 * Only that last one can be longer, if there is no room even for a score.
 */
export function makeResultCodes(result: GameResult, room: number): { codes: string[]; hasLog: boolean } {
  const log = result.log && packLog(result.log);
  const headOf = (count: number, index = 0): Uint8Array => {
    const bits = new BitWriter();
    writeScore(bits, result);
    bits.fixed(count, COUNT_BITS);
    if (count > 1) {
      bits.fixed(index, COUNT_BITS);
      bits.fixed(digestOf(log!), DIGEST_BITS);
    }
    return bits.bytes();
  };
  const capacity = Math.floor(((room - RESULT_PACKING.length - CHECKSUM_LENGTH) * 3) / 4);
  for (let count = 1; log && count <= MAX_PIECES; count++) {
    const size = Math.ceil(log.length / count);
    if (headOf(count).length + size > capacity) continue;
    const codes = Array.from({ length: count }, (_, index) =>
      sealed(
        RESULT_PACKING,
        concatenated([headOf(count, index), log.subarray(index * size, (index + 1) * size)]),
      ),
    );
    return { codes, hasLog: true };
  }
  return { codes: [sealed(RESULT_PACKING, headOf(0))], hasLog: false };
}

function pieceIn(bytes: Uint8Array): Piece {
  const bits = new BitReader(bytes);
  const score = readScore(bits);
  const count = bits.fixed(COUNT_BITS);
  const [index, digest] = count > 1 ? [bits.fixed(COUNT_BITS), bits.fixed(DIGEST_BITS)] : [0, 0];
  if (index > 0 && index >= count) throw new RangeError('There is no such piece.');
  return { score, count, index, digest, bytes: bits.rest() };
}

/** Null for a link of another packing, or a spoilt one. */
export function pieceOf(link: string): Piece | null {
  const piece = unsealed(link, { [RESULT_PACKING]: (bytes) => accept(pieceIn(bytes)) });
  return piece.ok ? piece.value : null;
}

/** The document, yet to be validated, in different pieces of one result. It has a log only if none is missing. */
export function joinPieces(pieces: readonly Piece[]): Parsed<unknown> {
  const { score, count, digest } = pieces[0]!;
  const withLog = (log: object[] | null): Parsed<unknown> => accept(envelope('result', { ...score, log }));
  if (pieces.length !== count) return withLog(null);
  const bytes = concatenated(pieces.toSorted((a, b) => a.index - b.index).map((piece) => piece.bytes));
  if (count > 1 && digestOf(bytes) !== digest) return refuse('truncated');
  try {
    const log = unpackLog(bytes);
    return log.ok ? withLog(log.value) : log;
  } catch {
    return refuse('truncated');
  }
}

/** Throws if the bytes make no sense. */
export function unpackResult(bytes: Uint8Array): Parsed<unknown> {
  return joinPieces([pieceIn(bytes)]);
}
