import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENCODINGS } from '../../../src/base/encodings';
import { MAX_ROSTER_BYTES, readRoster, ROSTER_PROBLEMS } from '../../../src/classroom/roster';
import { encode } from '../../base/encode';
import { read, zip } from './support';

describe('encodings', () => {
  test.each(['utf-8', 'utf-16le', 'utf-16be'])('%s, with and without its mark', async (encoding) => {
    for (const mark of ['', '\uFEFF'])
      for (const pupils of [
        ['Łucja Próbna', 'Jörg Muster'],
        ['Анна', 'Иван'],
      ])
        expect(await read(encode(mark + pupils.join('\r\n'), encoding))).toMatchObject({
          pupils,
          encoding,
          notes: [],
        });
  });

  test.each([
    [
      'windows-1252',
      'Jörg Weiß Özlem Hélène Inès Geneviève Michèle François Anaïs Benoît Lefèvre Lebœuf Iñigo Muñoz Ángel Søren João Niccolò Åsa O’Sample',
    ],
    [
      'windows-1250',
      'Łucja Michał Bożena Woźniak Dąbek Zięba Zieliński Kuć Śliwa Jaś Jiří Dvořák Zdeněk Vlček Černý Růžena Šťastný Kateřina Soňa Řezníček',
    ],
    ['windows-1251', 'Анна Пётр Ян Юля ИВАНОВ Илья Олексій'],
  ])('one name is enough to tell %s', async (encoding, names) => {
    for (const name of names.split(' '))
      expect((await read(encode(`Sample\n${name}`, encoding))).pupils).toEqual(['Sample', name]);
  });

  test('the language of the page does not spoil a list in another', async () => {
    for (const [encoding, pupils] of [
      ['windows-1252', ['Jörg Weiß', 'Iñigo Muñoz']],
      ['windows-1250', ['Michał Dąbek', 'Zofia Próbna']],
      ['windows-1251', ['Анна Тестова', 'Иван Примеров']],
    ] as const)
      for (const language of ['en', 'de', 'pl', 'ru'])
        expect(await read(encode(pupils.join('\n'), encoding), { language })).toMatchObject({
          pupils,
          encoding,
        });
  });

  test.each(ENCODINGS)('%s can be chosen', async (encoding) => {
    const pupils = ['Sample', encoding === 'windows-1251' ? 'Анна' : 'Šimon'];
    expect(await read(encode(pupils.join('\n'), encoding), { encoding })).toMatchObject({
      pupils,
      encoding,
      notes: [],
    });
  });

  test('the language settles a close call, and a chosen encoding any', async () => {
    const bytes = encode('Ďuro\nSample', 'windows-1250');
    expect(await read(bytes, { language: 'cs-CZ' })).toMatchObject({
      encoding: 'windows-1250',
      codes: ['encoding-guessed'],
    });
    expect(await read(bytes, { encoding: 'windows-1252' })).toMatchObject({
      pupils: ['Ïuro', 'Sample'],
      notes: [],
    });
    expect(await readRoster(bytes, { encoding: 'utf-16le' })).toMatchObject({ code: 'wrong-encoding' });
  });
});

test.each([
  ['old-excel', {}, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['other-format', { format: 'OpenDocument' }, zip({ 'content.xml': '' })],
  ['other-format', { format: 'Word' }, zip({ '[Content_Types].xml': '', 'word/document.xml': '' })],
  ['other-format', { format: 'XLSB' }, zip({ '[Content_Types].xml': '', 'xl/workbook.bin': '' })],
  ['other-format', { format: 'ZIP' }, zip({ 'class.csv': 'Anna' })],
  ['other-format', { format: 'PDF' }, Buffer.from('%PDF-1.7\n')],
  ['other-format', { format: 'HTML' }, Buffer.from('<html><table>')],
  ['not-text', {}, Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['not-text', {}, new Uint8Array(100)],
  ['too-large', { limit: 5 }, new Uint8Array(MAX_ROSTER_BYTES + 1)],
  ['empty', {}, new Uint8Array()],
])('refuses a file as %s %j', async (code, values, bytes) => {
  expect(await readRoster(bytes)).toEqual({ ok: false, code, values });
});

test('any text gives names or a refusal', async () => {
  const piece = fc.constantFrom('Name', 'Vorname', 'ФИО', 'Anna', 'Total', '1.', ...',;\t|"\n\n =');
  let lists = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const result = await readRoster(pieces.join(''));
      if (result.ok) expect(result.pupils).not.toContain('');
      else expect(ROSTER_PROBLEMS).toContain(result.code);
      lists += Number(result.ok);
    }),
    { seed: 11, numRuns: 200 },
  );
  expect(lists).toBeGreaterThan(50);
});
