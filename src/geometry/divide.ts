import { isRoomy, lobesOf, neckOf, smallestBlot } from './claim';
import { cutsAlong, retraces, runsIn } from './cut';
import type { Ink } from './ink';
import { gapOf, lengthOf, type Line } from './line';
import { closedLoop, sloppyLoop } from './loop';
import type { Country, Polygon } from './map';
import { countryBox } from './picking';
import { boxesMeet, boxOf } from './plane';
import { areaOf, minus, piecesOf, polygonOf, regionOf, wallsOf, within, type Region } from './region';
import type { StrokeRefusal } from './result';
import { split, type Halves } from './split';
import { lengthBeside, stretchesOf, type Stretches } from './stretches';
import { CUT, OF_AREA, OF_SPAN, TOUCH, type Finger } from './tolerances';
import { untangled } from './untangle';

/** Parts of countries, and pieces of one part, that are tried. Beyond these, none is what the player had in mind. */
const MAX_TRIES = 3;

/** Where a line runs over one part of a country. */
export interface Passage {
  readonly country: number;
  readonly part: Polygon;
  readonly outline: Stretches;
  readonly runs: readonly Line[];
  readonly length: number;
}

export interface Division {
  readonly passage: Passage;
  readonly halves: readonly [Polygon, Polygon];
  readonly isLoop: boolean;
}

export const totalOf = (passages: readonly Passage[]): number =>
  passages.reduce((sum, { length }) => sum + length, 0);

/** Every part of a country that a line runs over: the country in which it runs longest first. */
export function passagesOf(countries: readonly Country[], line: Line): Passage[] {
  const box = boxOf(line);
  const over = (country: number, part: Polygon): Passage[] => {
    if (!boxesMeet(boxOf(part[0] ?? []), box)) return [];
    const outline = stretchesOf([part]);
    const runs = runsIn(part, outline, line);
    const length = runs.reduce((sum, run) => sum + lengthOf(run), 0);
    return length > 0 ? [{ country, part, outline, runs, length }] : [];
  };
  return countries
    .map((country, index) =>
      boxesMeet(countryBox(country), box) ? country.polygons.flatMap((part) => over(index, part)) : [],
    )
    .sort((a, b) => totalOf(b) - totalOf(a))
    .flatMap((passages) => passages.sort((a, b) => b.length - a.length));
}

/** Reads a stroke as a line across a country or a loop inside one. If all fails, it says why the likeliest reading did. */
export function divisionBy(passages: readonly Passage[], ink: Ink, finger: Finger): Division | StrokeRefusal {
  // A line from side to side may have a curl in it.
  const isOpen = gapOf(ink.line) > OF_SPAN.sloppyGap * ink.span;
  // A line across several countries is drawn again for each, over the borders that it has made.
  const retraced = passages.filter(
    ({ runs, outline }) => isOpen && runs.every((run) => retraces(run, outline, finger)),
  );
  const likely = likeliestOf(passages, retraced);
  const fresh = ink.length - totalOf(retraced);
  const across = (passage: Passage): Reading =>
    ink.scribbled ? null : byLine(passage, passage.length >= CUT.ofLine * fresh, finger);
  const round = (loopOf: () => Region | null) => {
    let loop: Region | null | undefined;
    return (passage: Passage): Reading => {
      if (loop === undefined) loop = loopOf();
      return loop && byLoop(passage, loop, ink, finger);
    };
  };
  const [closed, sloppy] = [round(() => closedLoop(ink, finger)), round(() => sloppyLoop(ink))];

  let refusal: StrokeRefusal | undefined;
  for (const read of isOpen ? [across, closed, sloppy] : [closed, across, sloppy]) {
    for (const passage of likely) {
      const reading = read(passage);
      if (reading && typeof reading !== 'string') return reading;
      // A scrap that a long line pinches off on its way, or a curl in it, does not stop it being continued.
      if (passage === likely[0] && !(isOpen && read !== across)) refusal ??= reading ?? undefined;
    }
    if (refusal && read === closed && !isOpen) break;
  }
  return refusal ?? (ink.scribbled ? 'scribble' : 'unfinished');
}

/** The longest of all is tried even if it keeps to the outline, since its refusal says most. */
function likeliestOf(passages: readonly Passage[], retraced: readonly Passage[]): Passage[] {
  const crossed = passages.filter((passage) => !retraced.includes(passage));
  const longest = Math.max(...crossed.map(({ length }) => length));
  const likely = crossed.filter(({ length }) => length >= CUT.ofLongestRun * longest).slice(0, MAX_TRIES);
  return retraced[0] === passages[0] ? [passages[0]!, ...likely] : likely;
}

/** Null if the stroke is not of this kind at all. */
type Reading = Division | StrokeRefusal | null;

export function byLine(passage: Passage, mayStopShort: boolean, finger: Finger): Reading {
  const cuts = cutsAlong(passage.runs, passage.outline, finger);
  // A line that was only carried on to the outline may have been going somewhere else.
  const isFinished = cuts.reduce((sum, cut) => sum + lengthOf(cut), 0) < passage.length + 2 * finger.gap;
  if (!isFinished && !mayStopShort) return null;
  const land = regionOf([passage.part]);
  const pieces = piecesOf(minus(land, wallsOf(cuts))).slice(1, 1 + MAX_TRIES);
  let refusal: Reading = null;
  for (const piece of pieces) {
    const reading = judged(passage, split(land, piece, cuts, finger), false, finger);
    if (typeof reading !== 'string') return reading;
    const isMost = (enough: number): boolean =>
      lengthBeside(stretchesOf([cuts]), stretchesOf([polygonOf(piece)]), TOUCH, enough) >= enough;
    if (isFinished && isMost(passage.length / 2)) refusal ??= reading;
  }
  return refusal;
}

function byLoop(passage: Passage, loop: Region, ink: Ink, finger: Finger): Reading {
  const land = regionOf([passage.part]);
  const inside = within(loop, land);
  const [lobe] = lobesOf(inside, neckOf(ink, finger));
  if (!lobe || !isRoomy(lobe, !ink.sparse && areaOf(lobe) >= OF_AREA.meant * areaOf(loop), finger))
    return 'too-small';
  if (ink.scribbled && areaOf(lobe) < (smallestBlot(ink) * areaOf(inside)) / areaOf(loop)) return 'scribble';
  const reading = judged(passage, split(land, lobe, polygonOf(lobe), finger), true, finger);
  return reading === 'sliver' && areaOf(lobe) > OF_AREA.meant * areaOf(land) ? 'on-land' : reading;
}

function judged(
  passage: Passage,
  halves: Halves | null,
  isLoop: boolean,
  finger: Finger,
): Division | StrokeRefusal {
  if (!halves || !isRoomy(halves.taken, isLoop, finger) || !isRoomy(halves.left, false, finger))
    return 'sliver';
  const [taken, left] = [untangled(polygonOf(halves.taken)), untangled(polygonOf(halves.left))];
  const border = lengthBeside(stretchesOf([taken]), stretchesOf([left]), TOUCH, finger.border);
  return border < finger.border ? 'corner' : { passage, halves: [taken, left], isLoop };
}
