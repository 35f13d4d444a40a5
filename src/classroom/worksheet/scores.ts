import { box, PEN } from '../../print/lines';
import { cutLeft, cutTop, grid, inset, type Frame } from '../../print/sizes';
import { paragraph, write } from '../../print/text';
import { BODY, drawBlank, drawSwatch, type Press } from './page';

const ROW = 9;
const RESERVE_COLUMNS = 7;
const MOST_RESERVE_ROWS = 4;
/** All of the score boxes but the rows for the reserve. */
const FIXED_HEIGHT = 45;
const WINNER_HEIGHT = 10;

/** A box for the armies at the start, and one for what is left after each turn. */
function reserveRows(press: Press, countries: number): number {
  const turns = Math.min(Math.ceil(countries / 2), Math.max(...press.armies));
  return Math.min(MOST_RESERVE_ROWS, Math.ceil((turns + 1) / RESERVE_COLUMNS));
}

export function scoresHeight(press: Press, countries: number): number {
  return FIXED_HEIGHT + reserveRows(press, countries) * ROW;
}

function drawSide(press: Press, side: number, rows: number, frame: Frame): void {
  const { pdf, say } = press;
  box(pdf, frame, PEN.bold, 2.5);
  const [head, body] = cutTop(inset(frame, 3), 8, 1);
  const start = drawSwatch(pdf, side, head.x, head.y + head.height / 2);
  drawBlank(
    pdf,
    say(side === 0 ? 'paper:scores.red' : 'paper:scores.blue'),
    cutLeft(head, start - head.x)[1],
  );

  const [caption, below] = cutTop(body, 6);
  paragraph(pdf, say('paper:scores.reserve'), caption, { size: 9 }, 'middle');
  const [reserve, total] = cutTop(below, rows * ROW, 3);
  const cells = grid(reserve, RESERVE_COLUMNS, rows, 1);
  cells.forEach((cell) => box(pdf, cell, PEN.fine));
  const opening = { size: 11, align: 'center', isBold: true } as const;
  paragraph(pdf, String(press.armies[side]), inset(cells[0]!, 0.5), opening, 'middle');

  const [words, score] = cutLeft(total, total.width - 20, 2);
  paragraph(pdf, say('paper:scores.standing'), words, { ...BODY, align: 'right' }, 'middle');
  box(pdf, score, PEN.bold);
}

export function drawScores(press: Press, countries: number, frame: Frame): void {
  const [sides, winner] = cutTop(frame, frame.height - WINNER_HEIGHT, 2);
  grid(sides, 2, 1, 5).forEach((cell, side) => drawSide(press, side, reserveRows(press, countries), cell));
  drawBlank(press.pdf, press.say('paper:scores.winner'), grid(winner, 2, 1, 5)[1]!);
}

const SUM_ROW = 9.5;
export const LEAST_SUMS_HEIGHT = 7 + SUM_ROW;

/** Lines on which to write each attack as a sum: as many as the frame holds. */
export function drawSums({ pdf, say }: Press, frame: Frame): void {
  const [caption, rest] = cutTop(frame, LEAST_SUMS_HEIGHT - SUM_ROW);
  paragraph(pdf, say('paper:scores.sums'), caption, BODY, 'middle');
  const rows = Math.floor(rest.height / SUM_ROW);
  grid({ ...rest, height: rows * SUM_ROW }, 3, rows).forEach((cell, index) => {
    const [attackers, target] = cutLeft(cell, cell.width - 23, 6);
    drawBlank(pdf, `${index + 1}.`, attackers);
    write(pdf, '>', target.x - 3, cell.y + cell.height / 2, { size: 14, align: 'center' });
    drawBlank(pdf, '', { ...target, width: 12 });
  });
}
