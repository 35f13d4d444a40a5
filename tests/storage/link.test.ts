import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { randomMap } from '../../src/geometry/generate/random-map';
import { makeLink, MAX_LINK_LENGTH, MAX_UNPACKED_BYTES, parseLink } from '../../src/storage/link';
import { partsOf } from '../../src/storage/link-bytes';
import { splitLines } from '../../src/storage/link-lines';
import { GAME, LINK, linkOf, sealed } from './documents';

const refused = (code) => ({ ok: false, code });

function expectRoundTrip(document) {
  const link = makeLink(document);
  expect(link).toMatch(/^[\w-]+$/);
  deepStrictEqual(parseLink(link), { ok: true, value: JSON.parse(JSON.stringify(document)) });
}

describe('a link', () => {
  test('of version 1 still gives its game', () => {
    expect(parseLink(LINK)).toEqual({ ok: true, value: GAME });
  });

  test('carries any JSON', () => {
    fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), expectRoundTrip), {
      seed: 1,
      numRuns: 200,
    });
    expectRoundTrip(JSON.parse('{"~":["~","~~","~1","\\ud800"],"__proto__":{"a":1}}'));
  });

  test('loses nothing of any line, however its points repeat or are rounded', () => {
    const hundredths = fc.integer({ min: -1e8, max: 1e8 }).map((number) => number / 100);
    const number = fc.oneof(fc.nat(2), fc.constantFrom(0.1, 0.25), hundredths);
    const odd = fc.tuple(fc.double(), number);
    const point = fc.oneof({ arbitrary: fc.tuple(number, number), weight: 30 }, odd);
    fc.assert(fc.property(fc.array(fc.array(point)), expectRoundTrip), { seed: 2, numRuns: 200 });
  });

  test.each([2, 20, 200])('holds a map of %i countries in well under what deflate alone needs', (size) => {
    const map = randomMap(size, 3);
    expectRoundTrip(map);
    expect(makeLink(map).length * 0.75).toBeLessThan(0.6 * deflateSync(strToU8(JSON.stringify(map))).length);
  });

  test('survives the line breaks and full stop of a letter', () => {
    expect(parseLink(`${LINK.slice(0, 70)}%0D%0A${LINK.slice(70)}).`)).toEqual(parseLink(LINK));
  });

  test('is not made if it could not be read', () => {
    expect(makeLink(Array.from({ length: 5000 }, seededRandom(1)))).toBeNull();
    expect(makeLink('a'.repeat(MAX_UNPACKED_BYTES))).toBeNull();
    expectRoundTrip('a'.repeat(MAX_UNPACKED_BYTES - 5));
  });
});

describe('a link is refused', () => {
  test('wherever it is cut', () => {
    for (let end = 0; end < LINK.length; end++)
      deepStrictEqual(parseLink(LINK.slice(0, end)), refused('truncated'));
  });

  test('whichever character is changed', () => {
    for (let at = 0; at < LINK.length; at++) {
      const edited = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1);
      deepStrictEqual(parseLink(edited), refused('truncated'));
    }
  });

  test('when it is packed in a newer way', () => {
    expect(parseLink(sealed('2abc'))).toEqual(refused('newer'));
  });

  test('when it is too long, or would inflate too far', () => {
    expect(parseLink('a'.repeat(MAX_LINK_LENGTH + 1))).toEqual(refused('too-large'));
    const bomb = linkOf(new Uint8Array(10_000_000));
    expect(bomb.length).toBeLessThan(MAX_LINK_LENGTH);
    expect(parseLink(bomb)).toEqual(refused('too-large'));
  });
});

describe('the link reader never throws', () => {
  const expectAnswer = (link) => {
    const read = parseLink(link);
    expect(read.ok || ['truncated', 'newer', 'too-large'].includes(read.code)).toBe(true);
  };
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const edited = (bytes, changes) => {
    const copy = Buffer.from(bytes);
    for (const [at, byte] of changes) copy[at % copy.length] = byte;
    return copy;
  };

  test('on any text with a good checksum', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), (text) => expectAnswer(sealed('1' + text)));
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test('on damage to the deflated bytes', () => {
    const packed = Buffer.from(LINK.slice(1, -8), 'base64url');
    const link = (changes) => sealed('1' + edited(packed, changes).toString('base64url'));
    fc.assert(fc.property(edits.map(link), expectAnswer), { seed: 4, numRuns: 400 });
  });

  test('on damage inside them', () => {
    const bytes = Buffer.concat(partsOf(splitLines(GAME)));
    const link = (changes) => linkOf(edited(bytes, changes));
    fc.assert(fc.property(edits.map(link), expectAnswer), { seed: 5, numRuns: 400 });
  });
});
