import type { BattlesState } from '../../../game/battles/state';
import type { Table } from '../../../game/match/table';
import { INK } from '../../kit/pencils';
import { hatching } from '../../kit/sheet/hatching';
import { pencilOf, playerName, sideColour, sideName } from '../../shell/players';
import { loadHandwriting } from '../board/handwriting';
import { wrapped, widthOf } from '../board/text-width';
import { paintPicture } from '../board/export-picture';
import { CROWN, STARS, tallyMarks, tallySize, UNDERLINE } from './doodles';
import { Pen } from './pen';
import { columnsOf, headlineOf, ranksOf, reasonInWords } from './result';

/** The page's own units, of which a square of the paper has 30. */
const PAGE = { width: 1200, left: 120, right: 1140, middle: 630, square: 30, mapTop: 290, tallestMap: 1200 };
const ROW = 60;
const COLUMN = 140;
const REASON = { size: 32, line: 36 };
/** Pixels to a unit: sharp in print, and within the canvas that an iPad allows. */
const SHARPNESS = 2;
const MARGIN_RULE = '#e9a9a4';

export const MAP_WIDTH = PAGE.right - PAGE.left;

interface FinishedSheet {
  readonly state: BattlesState;
  readonly table: Table;
  readonly mapPicture: SVGSVGElement;
  readonly title: string;
  readonly date: string;
}

function paintPaper(context: CanvasRenderingContext2D, height: number): void {
  const pen = new Pen(context);
  context.fillStyle = INK.paper;
  context.fillRect(0, 0, PAGE.width, height);
  for (let x = PAGE.square; x < PAGE.width; x += PAGE.square) pen.draw(`M${x} 0V${height}`, INK.grid, 1);
  for (let y = PAGE.square; y < height; y += PAGE.square) pen.draw(`M0 ${y}H${PAGE.width}`, INK.grid, 1);
  pen.draw(`M${PAGE.left - PAGE.square} 0V${height}`, MARGIN_RULE, 2);
}

function paintHeadline(pen: Pen, { state, table }: FinishedSheet): void {
  const { lead, main, colour, underlines, isWon } = headlineOf(state, table);
  const hand = { size: 140, colour, align: 'center', room: MAP_WIDTH - 240 } as const;
  const { width } = pen.fit(main, hand);
  const [left, share] = [PAGE.middle - width / 2, width / underlines.length];
  pen.write(lead, PAGE.middle, 108, { size: 48, align: 'center' });
  pen.write(main, PAGE.middle, 230, hand);
  underlines.forEach((each, at) =>
    pen.draw(UNDERLINE, each, 5, { x: left + at * share, y: 250, across: share / 100, down: 2.2 }),
  );
  if (!isWon) return;
  pen.draw(CROWN, colour, 5, { x: left - 115, y: 150, across: 1.6 });
  pen.draw(STARS, colour, 5, { x: left + width + 30, y: 150, across: 1.6 });
}

/** A row for each player, so that the table is also the key to the hatchings. A team has one more, for its numbers. */
function paintTable(context: CanvasRenderingContext2D, { state, table }: FinishedSheet, top: number): void {
  const pen = new Pen(context);
  const [ranks, columns] = [ranksOf(state), columnsOf(state)];
  const middleOf = (column: number): number => PAGE.right - (columns.length - column - 0.5) * COLUMN;
  const marks = { left: PAGE.left + 390, ...tallySize(Math.max(...ranks.map(({ standing }) => standing))) };
  const across = Math.min(46 / marks.height, (middleOf(0) - COLUMN / 2 - marks.left) / marks.width);
  columns.forEach(({ title }, column) =>
    pen.write(title, middleOf(column), top - 12, {
      size: 30,
      colour: INK.faint,
      align: 'center',
      room: COLUMN - 10,
    }),
  );
  const decider = columns.findIndex(({ decides }) => decides);
  let y = top;
  for (const rank of ranks) {
    const colour = sideColour(table, rank.side);
    pen.draw(`M${PAGE.left} ${y}H${PAGE.right}`, INK.faint, 1);
    if (rank.leads && decider >= 0)
      pen.draw('M-24 2L24-2', INK.highlighter, 44, { x: middleOf(decider), y: y + ROW / 2 });
    pen.draw(tallyMarks(rank.standing).join(''), colour, 2.4 * across, {
      x: marks.left,
      y: y + 7,
      across,
    });
    columns.forEach(({ key }, column) =>
      pen.write(String(rank[key]), middleOf(column), y + 44, {
        size: column === 0 ? 52 : 42,
        align: 'center',
      }),
    );
    const seats = state.sides[rank.side]!;
    if (seats.length > 1) {
      pen.write(sideName(table, rank.side), PAGE.left, y + 43, { size: 48, colour, room: 370 });
      y += ROW;
    }
    for (const seat of seats) {
      const pencil = pencilOf(table, seat);
      context.fillStyle = hatching(context, pencil, 1);
      context.fillRect(PAGE.left, y + 12, 36, 36);
      pen.draw('M0 0H36V36H0Z', pencil.colour, 2.5, { x: PAGE.left, y: y + 12 });
      pen.write(playerName(table, seat), PAGE.left + 50, y + 43, {
        size: 44,
        colour: pencil.colour,
        room: 320,
      });
      y += ROW;
    }
  }
}

/** A page of an exercise book with the date, the result, the map as it ended, and the count. */
export async function paintSheet(sheet: FinishedSheet): Promise<HTMLCanvasElement> {
  const { state, table, mapPicture, title, date } = sheet;
  const reason = reasonInWords(state, table);
  const lines = wrapped(reason, Math.ceil((widthOf(reason) * REASON.size) / MAP_WIDTH));
  const names = table.seats.map(({ side }, seat) => playerName(table, seat) + sideName(table, side));
  await loadHandwriting([title, date, reason, ...names].join(''));
  const box = mapPicture.viewBox.baseVal;
  const scale = Math.min(MAP_WIDTH / box.width, PAGE.tallestMap / box.height);
  const tableTop = Math.ceil((PAGE.mapTop + box.height * scale + ROW) / PAGE.square) * PAGE.square;
  const rows = table.seats.length + state.sides.filter((seats) => seats.length > 1).length;
  const reasonTop = tableTop + (rows + 1) * ROW;
  const height = reasonTop + lines.length * REASON.line + PAGE.square;

  const canvas = Object.assign(document.createElement('canvas'), {
    width: PAGE.width * SHARPNESS,
    height: height * SHARPNESS,
  });
  const context = canvas.getContext('2d')!;
  const pen = new Pen(context);
  context.scale(SHARPNESS, SHARPNESS);
  paintPaper(context, height);
  pen.write(title, PAGE.left, 58, { size: 38, room: 640 });
  pen.write(date, PAGE.right, 58, { size: 38, align: 'right', room: 340 });
  paintHeadline(pen, sheet);
  paintTable(context, sheet, tableTop);
  lines.forEach((line, at) =>
    pen.write(line, PAGE.middle, reasonTop + at * REASON.line, {
      size: REASON.size,
      colour: INK.faint,
      align: 'center',
      room: MAP_WIDTH,
    }),
  );
  context.translate(PAGE.middle - (box.width * scale) / 2, PAGE.mapTop);
  await paintPicture(context, mapPicture, box.width * scale);
  return canvas;
}
