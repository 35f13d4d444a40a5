import { box, PEN } from '../../print/lines';
import { cutLeft, cutTop, grid, inset, type Frame } from '../../print/sizes';
import { paragraph, write } from '../../print/text';
import { taskOf, type Sentence } from '../puzzles';
import { PUZZLES_ON_A_PAGE, type PrintedPuzzle } from './choice';
import { drawBlank, drawKey, startPage, type Press } from './page';
import { drawPosition } from './position';

const BADGE = 8;

export function inWords({ say }: Press, sentences: readonly Sentence[]): string {
  return sentences.map(({ key, values }) => say(`puzzles:${key}`, values)).join(' ');
}

/** A puzzle's number in a ring, at the top left of the frame. Returns the room beside it. */
export function drawBadge({ pdf }: Press, number: number, frame: Frame): Frame {
  const [x, y] = [frame.x + BADGE / 2, frame.y + BADGE / 2];
  pdf.setLineWidth(PEN.bold).circle(x, y, BADGE / 2, 'S');
  write(pdf, String(number), x, y, { size: 12, align: 'center', isBold: true });
  return cutLeft(frame, BADGE, 2.5)[1];
}

function drawPuzzle(press: Press, { number, puzzle: { map, state } }: PrintedPuzzle, cell: Frame): void {
  const { pdf, say } = press;
  const isPlacing = state.phase === 'occupy';
  box(pdf, cell, PEN.plain, 2.5);
  const [task, rest] = cutTop(inset(cell, 2.5), isPlacing ? 12.5 : BADGE, 1);
  const words = inWords(press, taskOf(state));
  paragraph(pdf, words, drawBadge(press, number, task), { size: isPlacing ? 9.5 : 11 }, 'middle');
  const [picture, answer] = cutTop(rest, rest.height - 7.5, 1.5);
  drawPosition(pdf, { map, holdings: state.holdings }, picture);
  if (!isPlacing) return drawBlank(pdf, say('paper:puzzles.first'), answer);
  const [country, armies] = grid(answer, 2, 1, 3);
  drawBlank(pdf, say('paper:puzzles.country'), country!);
  drawBlank(pdf, say('paper:puzzles.armies'), armies!);
}

export function addPuzzlePages(press: Press, puzzles: readonly PrintedPuzzle[], title: string): void {
  for (let first = 0; first < puzzles.length; first += PUZZLES_ON_A_PAGE) {
    const frame = drawKey(press, startPage(press, title, { asksName: true }));
    const cells = grid(frame, 2, PUZZLES_ON_A_PAGE / 2, 3);
    puzzles
      .slice(first, first + PUZZLES_ON_A_PAGE)
      .forEach((each, cell) => drawPuzzle(press, each, cells[cell]!));
  }
}
