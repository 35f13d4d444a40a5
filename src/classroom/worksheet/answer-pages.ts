import type { Move } from '../../ai/battles/solution';
import type { Pair } from '../../geometry/map';
import { line, PEN } from '../../print/lines';
import { cutLeft, cutTop, type Frame } from '../../print/sizes';
import { heightOf, paragraph, type Type } from '../../print/text';
import { analyse, type Explained, type Puzzle } from '../puzzles';
import { type PrintedPuzzle } from './choice';
import { drawKey, startPage, type Press } from './page';
import { drawPosition, type Position } from './position';
import { drawBadge, inWords } from './puzzle-pages';

const PICTURE = { width: 60, height: 34 };
const GAP = 3.5;
const PARTS = [
  ['answer', { size: 10, isBold: true }],
  ['line', { size: 9 }],
  ['otherwise', { size: 8.5 }],
] as const satisfies readonly [Explained['part'], Type][];

/** Only the countries that the winning move involves, so that it stands out in a small picture. */
function positionOf({ map, state }: Puzzle, move: Move): Position {
  if (move.type === 'occupy') {
    const placed = { seat: state.turn.side, armies: move.armies, crushedBy: null };
    return { map, holdings: state.holdings.map((_, country) => (country === move.country ? placed : null)) };
  }
  const involved = [move.target, ...move.attackers];
  return {
    map,
    holdings: state.holdings.map((holding, country) => (involved.includes(country) ? holding : null)),
    arrows: move.attackers.map((attacker): Pair => [attacker, move.target]),
  };
}

/** The key starts a page of its own, so that it can be kept back from the copier. */
export function addAnswerPages(press: Press, puzzles: readonly PrintedPuzzle[], title: string): void {
  const { pdf } = press;
  const newPage = (): Frame => drawKey(press, startPage(press, title));
  let room: Frame | undefined;
  for (const { number, puzzle } of puzzles) {
    room ??= newPage();
    const { sentences, line: play } = analyse(puzzle);
    const width = room.width - PICTURE.width - 14;
    const passages = PARTS.flatMap(([part, type]) => {
      const own = sentences.filter((sentence) => sentence.part === part);
      return [...new Set(own.map((sentence) => sentence.paragraph))].map((index) => {
        const text = inWords(
          press,
          own.filter((sentence) => sentence.paragraph === index),
        );
        return { text, type, height: heightOf(pdf, text, width, type) + 0.8 };
      });
    });
    const height = Math.max(
      PICTURE.height,
      passages.reduce((total, each) => total + each.height, 0),
    );
    if (height > room.height) room = newPage();
    const [row, below]: [Frame, Frame] = cutTop(room, height, GAP);
    let words = { ...drawBadge(press, number, row), width };
    for (const { text, type, height } of passages) {
      paragraph(pdf, text, words, type);
      words = cutTop(words, height)[1];
    }
    const picture = { ...cutLeft(row, row.width - PICTURE.width)[1], height: PICTURE.height };
    drawPosition(pdf, positionOf(puzzle, play[0]!.move), picture);
    // prettier-ignore
    line(pdf, [[row.x, row.y - GAP / 2], [row.x + row.width, row.y - GAP / 2]], PEN.fine);
    room = below;
  }
}
