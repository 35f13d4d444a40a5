import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { battlesView } from '../../src/host/battles/view';
import { parseLink } from '../../src/storage/link';
import { sealed } from '../../src/storage/link-packing';
import { makeResult, parseResult, resultOf } from '../../src/storage/result';
import { joinPieces, makeResultCodes, MAX_PIECES, pieceOf } from '../../src/storage/result-code';
import { gamePlans, randomGame } from '../game/random-games';
import { fixture } from './documents';

const KEPT = JSON.parse(fixture('result-codes-1.json'));
const refused = (code) => ({ ok: false, code });
const resultIn = (document) => (document.ok ? parseResult(document.value) : document);
const joined = (codes) => resultIn(joinPieces(codes.map(pieceOf)));
const bytesOf = (code) => new Uint8Array(Buffer.from(code.slice(1, -8), 'base64url'));

const ids = fc.stringMatching(/^[\w-]{1,40}$/);
const sums = fc.tuple(fc.nat(10_000), fc.nat(10_000));
const tags = fc.record({
  lesson: ids,
  group: fc.option(ids),
  round: fc.integer({ min: 1, max: 99 }),
  table: fc.integer({ min: 1, max: 500 }),
  game: ids,
  sums: fc.boolean(),
  gentle: fc.boolean(),
});
const seat = fc.record(
  { standing: fc.nat(200), conquests: fc.nat(200), sums },
  { requiredKeys: ['standing', 'conquests'] },
);

/** The moves of any game under any rules, some with sums, beside any score. */
const results = fc
  .tuple(tags, fc.tuple(seat, seat), fc.constantFrom(0, 1, null), gamePlans, fc.array(fc.option(sums)))
  .map(([tag, seats, winner, plan, done]) => {
    const log = resultOf(battlesView(randomGame(...plan)), tag).log.map((action, at) =>
      done[at] && ['occupy', 'attack'].includes(action.type) ? { ...action, sums: done[at] } : action,
    );
    return { tag, seats, winner, log };
  });

describe('the codes of a result', () => {
  test('that were once made still open, alone and as a cycle', () => {
    expect(parseLink(KEPT.single.codes[0])).toEqual({ ok: true, value: KEPT.single.document });
    expect(joinPieces(KEPT.cycle.codes.map(pieceOf))).toEqual({ ok: true, value: KEPT.cycle.document });
    expect(KEPT.cycle.codes.length).toBeGreaterThan(1);
  });

  test('give it back whole in any order, keep to their room, and each hold the score', () => {
    const counts = new Set();
    const property = fc.property(
      results,
      fc.integer({ min: 240, max: 900 }),
      fc.nat(),
      (result, room, first) => {
        const { codes, hasLog } = makeResultCodes(result, room);
        counts.add(codes.length);
        expect(hasLog).toBe(true);
        const start = first % codes.length;
        expect(joined([...codes.slice(start), ...codes.slice(0, start)]).value).toEqual(result);
        for (const code of codes) {
          expect(code).toMatch(/^R[\w-]+$/);
          expect(code.length).toBeLessThanOrEqual(room);
          expect(resultIn(parseLink(code)).value).toEqual(
            codes.length > 1 ? { ...result, log: null } : result,
          );
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect([...counts]).toEqual(expect.arrayContaining([1, 2, 3]));
  });

  test('carry fields that the packing does not know', () => {
    const { tag, log, ...rest } = KEPT.single.document;
    const later = {
      ...rest,
      tag: { ...tag, mood: 'żwawy' },
      log: log.map((move) => ({ ...move, seconds: 4 })),
    };
    expect(parseLink(makeResultCodes(later, 500).codes[0]).value).toEqual(later);
  });

  test('keep the score and the sums when the moves would need too many', () => {
    const result = parseResult(KEPT.single.document).value;
    const long = (times) => makeResultCodes({ ...result, log: Array(times).fill(result.log).flat() }, 224);
    const tries = Array.from({ length: 150 }, (_, index) => long(index + 1));
    expect(Math.max(...tries.map(({ codes }) => codes.length))).toBe(MAX_PIECES);
    const { codes, hasLog } = tries.at(-1);
    expect([codes.length, hasLog]).toEqual([1, false]);
    expect(parseLink(codes[0]).value).toEqual(makeResult({ ...result, log: null }));
    expect(result.seats[0].sums[0]).toBeGreaterThan(0);
  });
});

describe('a damaged code', () => {
  const [code] = KEPT.single.codes;

  test('is refused wherever it is cut or changed', () => {
    for (let at = 0; at < code.length; at++) {
      const changed = code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1);
      for (const text of [code.slice(0, at), changed]) expect(parseLink(text)).toEqual(refused('truncated'));
    }
  });

  test('is refused when its bytes end early, though its checksum holds', () => {
    const bytes = bytesOf(code);
    for (let length = 0; length < bytes.length; length++)
      expect(parseLink(sealed('R', bytes.subarray(0, length)))).toEqual(refused('truncated'));
  });

  test('gives a refusal or a valid result, whatever its bytes have become', () => {
    const whole = makeResultCodes(KEPT.cycle.document, 30_000).codes[0];
    const outcomes = new Set();
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.constantFrom(code, whole), edits, (text, changes) => {
      const bytes = bytesOf(text);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      outcomes.add(resultIn(parseLink(sealed('R', bytes))).code ?? 'valid');
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
    expect([...outcomes].sort()).toEqual(['damaged', 'truncated', 'valid']);
  });

  test('spoils its cycle, rather than the replay', () => {
    const [first, ...others] = KEPT.cycle.codes;
    const bytes = bytesOf(first);
    bytes[bytes.length - 1] ^= 1;
    expect(joined([sealed('R', bytes), ...others])).toEqual(refused('truncated'));
    expect(joined(others).value.log).toBeNull();
  });
});
