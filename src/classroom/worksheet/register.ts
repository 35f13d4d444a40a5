import { graphOf } from '../../geometry/graph';
import { byLetter, letterIn, type SheetMap } from '../../geometry/map';
import { box, PEN } from '../../print/lines';
import { cutLeft, cutTop, grid, type Frame } from '../../print/sizes';
import { heightOf, paragraph, write } from '../../print/text';
import { BODY, startPage, type Press } from './page';

const NAME = { size: 8.5 };
const NEIGHBOURS = { size: 7 };
const LETTER_WIDTH = 8;
const BOX = { width: 10, height: 7.5 };
const GAP = 1.5;
/** Three lines. A longer name shrinks. */
const TALLEST_NAME = 12;
/** Up to this many countries, the columns are wider. */
const FEW = 42;

/** Lists each country with its name, its neighbours and a box for its armies, on as many pages as that takes. */
export function drawRegister(press: Press, map: SheetMap, title: string, frame: Frame): void {
  const { pdf, say } = press;
  const neighbours = graphOf(map.countries.length, [...map.borders, ...map.seaLanes]);
  const columnsIn = (area: Frame): Frame[] => grid(area, map.countries.length > FEW ? 4 : 3, 1, 4);
  const [caption, rest] = cutTop(frame, 10, 1);
  paragraph(pdf, say('paper:map.register'), caption, BODY, 'middle');
  let columns = columnsIn(rest);
  const width = columns[0]!.width - LETTER_WIDTH - BOX.width - 1;
  const entries = byLetter(map, map.countries.keys()).map((country) => {
    const { name = '' } = map.countries[country]!;
    const borders =
      byLetter(map, new Set(neighbours[country]))
        .map((other) => letterIn(map, other))
        .join(', ') || '–';
    const nameHeight = name ? Math.min(TALLEST_NAME, heightOf(pdf, name, width, NAME)) : 0;
    const height = Math.max(BOX.height, nameHeight + heightOf(pdf, borders, width, NEIGHBOURS));
    return { country, name, borders, nameHeight, height };
  });
  // A short list is shared between the columns, rather than filling the first.
  const share = entries.reduce((total, { height }) => total + height + GAP, 0) / columns.length;
  let used = 0;
  entries.forEach(({ country, name, borders, nameHeight, height }) => {
    if (used > 0 && (used + height > columns[0]!.height || (used >= share && columns.length > 1))) {
      columns = columns.length > 1 ? columns.slice(1) : columnsIn(startPage(press, title));
      used = 0;
    }
    const row = { ...columns[0]!, y: columns[0]!.y + used, height };
    box(pdf, { x: row.x + LETTER_WIDTH - 1, y: row.y, ...BOX }, PEN.fine);
    write(pdf, letterIn(map, country), row.x + LETTER_WIDTH - 2, row.y + BOX.height / 2, {
      size: 9,
      align: 'right',
      isBold: true,
    });
    const [upper, lower] = cutTop(cutLeft(row, LETTER_WIDTH + BOX.width, 1)[1], nameHeight);
    if (name) paragraph(pdf, name, upper, NAME);
    paragraph(pdf, borders, lower, NEIGHBOURS, name ? 'top' : 'middle');
    used += height + GAP;
  });
}
