import * as v from 'valibot';
import { changedMap } from '../../geometry/changes';
import { EMPTY_MAP, MAX_COUNTRIES, SHEET } from '../../geometry/map';
import { readStroke, type StrokeRefusal } from '../../geometry/stroke';
import { answerLines } from '../input/json-lines';
import { MAX_STROKES, formatCount } from '../limits';
import { makeMapJson, type MapJson } from '../map-json';

const Coordinate = v.pipe(v.number('a number'), v.finite('a finite number'));
const Stroke = v.array(v.tuple([Coordinate, Coordinate], 'a point, [x, y]'), 'a list of points');
const Drawing = v.object(
  {
    strokes: v.pipe(
      v.array(Stroke, 'a list of strokes'),
      v.maxLength(MAX_STROKES, `at most ${formatCount(MAX_STROKES)} strokes`),
    ),
  },
  'an object like {"strokes":[[[x,y],…],…]}',
);

const REASONS: Record<StrokeRefusal, string> = {
  tap: 'The stroke is only a dot.',
  unfinished: 'The line neither closes nor runs from coast to coast.',
  detached: 'A new country must touch the map.',
  corner: 'A new country must share a border with the map, not just a corner.',
  'on-land': 'The stroke encloses only land that is already a country.',
  'too-small': 'The country is too small to write in.',
  'off-sheet': `The stroke lies off the ${SHEET.width} × ${SHEET.height} sheet.`,
  'sheet-full': 'The sheet has no room for another country.',
  'too-many': `A map holds at most ${MAX_COUNTRIES} countries.`,
  'too-long': 'The stroke is too long to be one country.',
  scribble: 'The stroke is a scribble, not an outline.',
};

interface Refused {
  readonly stroke: number;
  readonly code: StrokeRefusal;
  readonly message: string;
}

function playStrokes({ strokes }: v.InferOutput<typeof Drawing>): MapJson & { refused: Refused[] } {
  let map = EMPTY_MAP;
  const accepted: number[] = [];
  const refused: Refused[] = [];
  for (const [stroke, points] of strokes.entries()) {
    const reading = readStroke(map.countries, points);
    if (reading.ok) {
      map = changedMap(map, { type: 'draw', ...reading });
      accepted.push(stroke);
    } else {
      refused.push({ stroke, code: reading.code, message: REASONS[reading.code] });
    }
  }
  return { ...makeMapJson(map, (country) => ({ stroke: accepted[country] })), refused };
}

export function draw(file: string): Promise<void> {
  return answerLines(file, Drawing, playStrokes);
}
