import type { Nation } from '../../../../game/powers/nations';
import { TURN_LIMIT, type Deeds } from '../../../../game/powers/state';
import { addPage, type Pdf } from '../../../../print/document';
import { box, PEN } from '../../../../print/lines';
import { cutLeft, cutTop, grid, inset, type Frame, type PaperName } from '../../../../print/sizes';
import { paragraph, write } from '../../../../print/text';
import { GOAL_SIGNS } from '../figures';
import { nationName, say } from '../words';
import type { Layout, Piece } from './sheets';
import { sketch } from './sketch';

export const COIN_LAYOUT: Layout = { columns: 10, rows: 14 };
const MINT = [
  { value: 1, count: 80, radius: 6 },
  { value: 5, count: 40, radius: 6.8 },
  { value: 10, count: 20, radius: 7.6 },
];

export const COINS: readonly Piece[] = MINT.flatMap(({ value, count, radius }, rank) => {
  const stamp = (pdf: Pdf, { x, y, width, height }: Frame, rims: number): void => {
    const [across, down] = [x + width / 2, y + height / 2];
    for (let rim = 0; rim < rims; rim++)
      pdf.setLineWidth(rim === 0 ? PEN.bold : PEN.fine).circle(across, down, radius - rim * 0.9, 'S');
    write(pdf, String(value), across - 0.4, down, { size: 22, face: 'hand', align: 'center' });
  };
  // A rim on the back would show how far the printer has shifted it.
  const coin: Piece = {
    front: (pdf, frame) => stamp(pdf, frame, rank + 1),
    back: (pdf, frame) => stamp(pdf, frame, 0),
  };
  return Array<Piece>(count).fill(coin);
});

const DEEDS: readonly (keyof Deeds)[] = ['conquests', 'defences', 'actions'];
const BOXES_IN_A_ROW = TURN_LIMIT / 2;

function tallyRow(pdf: Pdf, frame: Frame, art: string, label: string, first = 1): void {
  const [sign, rest] = cutLeft(frame, frame.height, 1.5);
  const [words, boxes] = cutLeft(rest, 48);
  if (label) {
    sketch(pdf, art, inset(sign, 0.4));
    paragraph(pdf, label, words, { size: 9.5 }, 'middle');
  }
  grid(boxes, BOXES_IN_A_ROW, 1).forEach((cell, index) => {
    box(pdf, inset(cell, 0.6), PEN.fine);
    paragraph(pdf, String(first + index), cell, { size: 7, align: 'center' }, 'middle');
  });
}

export function printTally(pdf: Pdf, paper: PaperName, nations: readonly Nation[]): void {
  const [title, rest] = cutTop(addPage(pdf, paper), 13);
  paragraph(pdf, say('print.tally'), title, { size: 26, face: 'hand' });
  const [turns, players] = cutTop(rest, 15, 3);
  grid(turns, 1, 2).forEach((row, index) =>
    tallyRow(pdf, row, 'back', index === 0 ? say('print.turns') : '', 1 + index * BOXES_IN_A_ROW),
  );
  grid(players, 1, nations.length, 2).forEach((panel, seat) => {
    box(pdf, panel, PEN.plain, 2.5);
    const [{ x, y, width }, rows] = cutTop(inset(panel, 2), 9);
    write(pdf, nationName(nations[seat]!.id), x, y + 4, { size: 18, face: 'hand' });
    write(pdf, `${say('print.points')}: ____ + ____ + ____`, x + width, y + 4, { size: 9, align: 'right' });
    grid(rows, 1, DEEDS.length).forEach((row, index) =>
      tallyRow(pdf, row, GOAL_SIGNS[DEEDS[index]!], say(`print.${DEEDS[index]}`)),
    );
  });
}
