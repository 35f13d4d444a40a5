import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { mapOf } from '../../src/game/battles/setup';
import { stateOf } from '../../src/game/match/match';
import { BATTLES } from '../../src/host/battles/definition';
import { MAX_FILE_BYTES, parseFile } from '../../src/storage/file';
import { makeKeptMap, parseKeptMap } from '../../src/storage/kept-map';
import { makeSave, parseSave } from '../../src/storage/save';
import { fixture, GAME, MAP } from './documents';

const read = (...parts) => parseFile(new Blob(parts));
const text = fixture('game-1.json');
const windows = JSON.stringify(GAME, null, '\t').replaceAll('\n', '\r\n');

describe('version 1', () => {
  test('of a game is read', () => {
    const { title, match } = accepted(parseSave(BATTLES, GAME));
    expect([title, match.log.length, match.undone.length]).toEqual(['Zoë против Łukasza', 9, 1]);
    expect(stateOf(match).holdings[1]).toEqual({ seat: 1, armies: 10, crushedBy: 0 });
  });

  test('of a map is read', () => {
    const { title, map } = accepted(parseKeptMap(MAP));
    expect([title, map.countries.length]).toEqual(['Four isles', 4]);
  });
});

describe('a file', () => {
  test.each([
    ['as written', text],
    ['with a BOM', '\ufeff' + text],
    ['indented, with CRLF', windows],
    ['in UTF-16', Buffer.from('\ufeff' + windows, 'utf16le')],
    ['in big-endian UTF-16 with no BOM', Buffer.from(windows, 'utf16le').swap16()],
    ['with its keys reversed', JSON.stringify(Object.fromEntries(Object.entries(GAME).reverse()))],
  ])('is read %s', async (_, content) => {
    expect(await read(content)).toEqual({ ok: true, value: GAME });
  });

  test.each([
    ['foreign', ''],
    ['foreign', '{"type":"FeatureCollection","features":[]}'],
    ['foreign', '{"type":"Feature","properties":{"format":"paper-battles"}}'],
    ['foreign', ' '.repeat(MAX_FILE_BYTES + 1)],
    ['too-large', text.padEnd(MAX_FILE_BYTES + 1)],
    ['truncated', text.slice(0, -1)],
    ['truncated', text.slice(0, 30)],
    ['newer', JSON.stringify({ ...GAME, version: 2 })],
  ])('is refused as %s, case %#', async (code, content) => {
    expect(await read(content)).toEqual({ ok: false, code });
  });

  test('that is nested without end is damaged', async () => {
    const deep = text.replace('"log":[', `"log":[${'['.repeat(50_000)}${']'.repeat(50_000)},`);
    expect(parseSave(BATTLES, accepted(await read(deep)))).toMatchObject({ ok: false, code: 'damaged' });
  });
});

describe.each([
  [
    'game',
    GAME,
    (data) => parseSave(BATTLES, data),
    (saved) => makeSave(BATTLES, saved),
    (saved) => mapOf(saved.match),
  ],
  ['map', MAP, parseKeptMap, makeKeptMap, (kept) => kept.map],
])('a fuzzed %s is refused with a code, or else is sound', (_, document, parse, make, mapIn) => {
  /** Says whether the content was accepted. */
  async function check(content) {
    const file = await read(content);
    const parsed = file.ok ? parse(file.value) : file;
    if (!parsed.ok) {
      expect(['foreign', 'newer', 'damaged', 'truncated']).toContain(parsed.code);
      return false;
    }
    const { countries, borders } = mapIn(parsed.value);
    expect(borders.flat().every((country) => countries[country])).toBe(true);
    expect(parse(JSON.parse(JSON.stringify(make(parsed.value)))).ok).toBe(true);
    return true;
  }
  function expectBoth(verdicts) {
    const sound = verdicts.filter(Boolean).length;
    expect(sound, 'changed files that were accepted').toBeGreaterThanOrEqual(5);
    expect(verdicts.length - sound, 'changed files that were refused').toBeGreaterThan(100);
  }
  const places = fc.noBias(fc.nat());

  test('with bytes changed, added or cut out', async () => {
    const verdicts = [];
    const bytes = Buffer.from(JSON.stringify(document));
    const property = fc.asyncProperty(
      places,
      fc.nat(9),
      fc.uint8Array({ maxLength: 3 }),
      async (at, cut, added) => {
        const start = at % bytes.length;
        const changed = Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + cut)]);
        if (!changed.equals(bytes)) verdicts.push(await check(changed));
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 300 });
    expectBoth(verdicts);
  });

  test('with any field replaced or left out', async () => {
    const verdicts = [];
    const nudged = (old) => (typeof old === 'boolean' ? !old : old + 1);
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 9 }),
      fc.constant(undefined),
      // Hardly any other value is accepted.
      { arbitrary: fc.constant(nudged), weight: 2 },
    );
    const property = fc.asyncProperty(
      fc.array(places, { minLength: 1, maxLength: 9 }),
      values,
      async (path, value) => {
        const replaced = (node, [step, ...rest]) => {
          const keys = node && typeof node === 'object' ? Object.keys(node) : [];
          if (step === undefined || keys.length === 0) return value === nudged ? nudged(node) : value;
          const key = keys[step % keys.length];
          return Object.assign(Array.isArray(node) ? [] : {}, node, { [key]: replaced(node[key], rest) });
        };
        const changed = JSON.stringify(replaced(document, path));
        if (changed !== JSON.stringify(document)) verdicts.push(await check(changed));
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 500 });
    expectBoth(verdicts);
  });
});
