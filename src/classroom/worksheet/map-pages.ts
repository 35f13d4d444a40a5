import type { SheetMap } from '../../geometry/map';
import { printArea, type Orientation } from '../../print/document';
import { hatch } from '../../print/hatching';
import { box, PEN, ringOf } from '../../print/lines';
import { cutTop, inset, type Frame } from '../../print/sizes';
import { paragraph } from '../../print/text';
import { drawBlankMap, isRoomy } from './blank-map';
import { belowHeading, BODY, startPage, type Press } from './page';
import { drawRegister } from './register';
import { scaledInto } from './scale';
import { drawScores, drawSums, LEAST_SUMS_HEIGHT, scoresHeight } from './scores';

const INTRO_HEIGHT = 10;
const GAP = 4;
const SQUARE = 5;

const belowIntro = (frame: Frame): Frame => cutTop(frame, INTRO_HEIGHT, 2)[1];

function startWithIntro(press: Press, title: string, intro: string, orientation?: Orientation): Frame {
  const frame = startPage(press, title, { orientation });
  paragraph(press.pdf, intro, cutTop(frame, INTRO_HEIGHT)[0], BODY, 'middle');
  return belowIntro(frame);
}

function aboveScores(press: Press, countries: number, frame: Frame): [Frame, Frame] {
  return cutTop(frame, frame.height - scoresHeight(press, countries) - GAP, GAP);
}

/** Squared paper, for pupils who draw their own map. */
export function addSquaredPage(press: Press, title: string, countries: number): void {
  const frame = startWithIntro(press, title, press.say('paper:map.draw', { countries }));
  const [room, scores] = aboveScores(press, countries, frame);
  const [width, height] = [room.width - (room.width % SQUARE), room.height - (room.height % SQUARE)];
  const sheet = { x: room.x + (room.width - width) / 2, y: room.y, width, height };
  hatch(press.pdf, [ringOf(sheet)], 'squares');
  box(press.pdf, sheet, PEN.plain, 0.1);
  drawScores(press, countries, scores);
}

function addRoomyPage(press: Press, title: string, intro: string, map: SheetMap): void {
  const [room, scores] = aboveScores(press, map.countries.length, startWithIntro(press, title, intro));
  const { height } = scaledInto(map, inset(room, 1));
  const hasSums = room.height - height - 3 * GAP >= LEAST_SUMS_HEIGHT;
  const [picture, sums] = cutTop(room, hasSums ? height + 2 * GAP : room.height, GAP);
  drawBlankMap(press.pdf, scaledInto(map, inset(picture, 1)).map, picture);
  if (hasSums) drawSums(press, sums);
  drawScores(press, map.countries.length, scores);
}

/** The map has a page to itself, turned whichever way makes it larger. */
function addCrowdedPages(press: Press, title: string, intro: string, map: SheetMap): void {
  // The rim is for the letters of small countries on the coast.
  const scaledOn = (orientation: Orientation): ReturnType<typeof scaledInto> =>
    scaledInto(map, inset(belowIntro(belowHeading(printArea(press.paper, orientation))), 3));
  const orientation =
    scaledOn('landscape').scale > 1.1 * scaledOn('portrait').scale ? 'landscape' : 'portrait';
  drawBlankMap(press.pdf, scaledOn(orientation).map, startWithIntro(press, title, intro, orientation));
  const [scores, rest] = cutTop(startPage(press, title), scoresHeight(press, map.countries.length), 2);
  drawScores(press, map.countries.length, scores);
  drawRegister(press, map, title, rest);
}

/** A map to play on and the score boxes: on one page if every country then has room to write in. */
export function addMapPages(press: Press, title: string, map: SheetMap): void {
  const { pdf, paper, say } = press;
  const intro = [say('paper:map.play'), ...(map.seaLanes.length > 0 ? [say('paper:map.lanes')] : [])].join(
    ' ',
  );
  const [room] = aboveScores(press, map.countries.length, belowIntro(belowHeading(printArea(paper))));
  const addPages = isRoomy(pdf, scaledInto(map, inset(room, 1)).map) ? addRoomyPage : addCrowdedPages;
  addPages(press, title, intro, map);
}
