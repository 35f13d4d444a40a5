import { expect, test } from 'vitest';
import { read } from './support';

test.each([
  ['Mira, Tobias, Ines', 'Mira|Tobias|Ines'],
  ['Wren,Idris,Ottilie,Rook', 'Wren|Idris|Ottilie|Rook'],
  ['Mira, Tobias, Ines,\nWren, Idris', 'Mira|Tobias|Ines|Wren|Idris'],
  ['Mira, Tobias, Ines\nWren, Idris, Ottilie', 'Mira|Tobias|Ines|Wren|Idris|Ottilie'],
  ['Wren Ashby, Idris Colt, Una Dunn\nRook Vane', 'Wren Ashby|Idris Colt|Una Dunn|Rook Vane'],
  ['Class 5b: Mira, Tobias and Ines.', 'Mira|Tobias|Ines'],
  ['Class 5b\nMira, Sam Sample, Jr., Ines', 'Mira|Sam Sample, Jr.|Ines'],
  ['Anna 1, Anna 2, Ben', 'Anna 1|Anna 2|Ben'],
  ['\u001b[1;32mMira\u001b[0m, Tobias, Ines\nWren, Idris', 'Mira|Tobias|Ines|Wren|Idris'],
  ['Маша, Петя, Ася и Лука', 'Маша|Петя|Ася|Лука'],
  [
    'Ashby, Wren <w@example.org>; Colt, Idris <i@example.org>; Dunn, Una <u@example.org>',
    'Wren Ashby|Idris Colt|Una Dunn',
  ],
  ['Ashby, Wren; Colt, Idris\nDunn, Una', 'Wren Ashby|Idris Colt|Una Dunn'],
  ['Holloway, Mira\nQuill, Tobias\nVarga, Ines', 'Mira Holloway|Tobias Quill|Ines Varga'],
  ['Soto Vidal, José Luis\nRíos Mora, Ana María', 'José Luis Soto Vidal|Ana María Ríos Mora'],
  [
    'Ashby,Mira,Blue\nColt,Idris,Blue\nDunn,Ines,Red\nVane,Rook,Blue',
    'Mira Ashby|Idris Colt|Ines Dunn|Rook Vane',
  ],
])('is sure of %j', async (text, pupils) => {
  const roster = await read(text);
  expect(roster.pupils.join('|')).toBe(pupils);
  expect(roster.codes.join()).not.toContain('commas');
});

test.each([
  ['Mira, Tobias', 'between', 'Mira|Tobias', 'Tobias Mira'],
  ['Mira, Tobias\nInes, Ben', 'between', 'Mira|Tobias|Ines|Ben', 'Tobias Mira|Ben Ines'],
  ['Wren, Idris\nUna, Rook\nBram', 'between', 'Wren|Idris|Una|Rook|Bram', 'Idris Wren|Rook Una|Bram'],
  ['Wren, Idris,\nUna, Rook', 'between', 'Wren|Idris|Una|Rook', 'Idris Wren|Rook Una'],
  ['Ashby, Wren\nColt, Idris', 'within', 'Wren Ashby|Idris Colt', 'Ashby|Wren|Colt|Idris'],
  [
    'Ashby, Mira, Colt, Ben, Dunn, Ines',
    'within',
    'Mira Ashby|Ben Colt|Ines Dunn',
    'Ashby|Mira|Colt|Ben|Dunn|Ines',
  ],
])('says how it took %j, and takes it the other way if asked', async (text, commas, pupils, otherwise) => {
  const roster = await read(text);
  expect(roster).toMatchObject({ commas, pupils: pupils.split('|') });
  expect(roster.codes).toContain(`commas-${commas}`);
  const other = await read(text, { commas: commas === 'within' ? 'between' : 'within' });
  expect(other.pupils).toEqual(otherwise.split('|'));
});

test('a table with headings offers no choice', async () => {
  expect(await read('Surname, First name\nAshby, Wren')).toMatchObject({
    commas: null,
    pupils: ['Wren Ashby'],
  });
});
