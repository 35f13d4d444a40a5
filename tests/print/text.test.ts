import { expect, test } from 'vitest';
import { addPage, bytesOf, openDocument } from '../../src/print/document';
import { canPrint } from '../../src/print/fonts';
import { paragraph } from '../../src/print/text';
import { readPdf } from './read-pdf';

const FRAME = { x: 20, y: 20, width: 60, height: 20 };

async function printed(text, type = {}) {
  const pdf = await openDocument({ paper: 'a4', title: 'Test', language: 'en' });
  addPage(pdf, 'a4');
  paragraph(pdf, text, FRAME, { size: 12, ...type });
  const [page] = await readPdf(bytesOf(pdf));
  for (const { x, y, width, height } of page.pieces) {
    expect(x + width).toBeLessThanOrEqual(FRAME.x + FRAME.width + 0.1);
    expect(y + height).toBeLessThanOrEqual(FRAME.y + FRAME.height);
  }
  return page;
}

test.each(['print', 'hand'])('all four alphabets can be read back from the %s face', async (face) => {
  const text = 'Größe ÄÖÜ zażółć gęślą jaźń Съешь ёж (a) \\ „b“ – №';
  expect((await printed(text, { face })).text).toBe(text);
});

test('text shrinks to fit its frame, and says so when even that is not enough', async () => {
  const long = 'many words '.repeat(15).trim();
  const page = await printed(long);
  expect(page.text).toBe(long);
  expect(page.pieces[0].size).toBeLessThan(12);
  expect((await printed('W'.repeat(600))).text).toMatch(/^[W ]+…$/);
});

test('a letter with no glyph is marked, and the rest of the text is kept', async () => {
  expect((await printed('Lo\u0301dz\u0301 🏰東 end')).text).toBe('Lódź ? end');
  const pdf = await openDocument({ paper: 'a4', title: 'Test', language: 'en' });
  expect(['Việt Nam', 'Қазақстан', '東京'].map((name) => canPrint(pdf, name))).toEqual([true, true, false]);
});
