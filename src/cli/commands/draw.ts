import * as v from 'valibot';
import { changedMap } from '../../geometry/changes';
import { readDrawing } from '../../geometry/drawing';
import { EMPTY_MAP, MAX_COUNTRIES, SHEET } from '../../geometry/map';
import type { StrokeRefusal } from '../../geometry/stroke';
import { answerLines } from '../input/json-lines';
import { MAX_STROKES, formatCount } from '../limits';
import { makeMapJson, type MapJson } from '../map-json';

const Coordinate = v.pipe(v.number('a number'), v.finite('a finite number'));
const Stroke = v.array(v.tuple([Coordinate, Coordinate], 'a point, [x, y]'), 'a list of points');
const Switch = v.optional(v.boolean('true or false'));
const Drawing = v.object(
  {
    strokes: v.pipe(
      v.array(Stroke, 'a list of strokes'),
      v.maxLength(MAX_STROKES, `at most ${formatCount(MAX_STROKES)} strokes`),
    ),
    rules: v.optional(
      v.object({ dividing: Switch, seaLanes: Switch }, 'an object like {"dividing":true}'),
      {},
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
  sliver: 'The line would leave a part of the country too small to write in.',
  'off-sheet': `The stroke lies off the ${SHEET.width} × ${SHEET.height} sheet.`,
  'sheet-full': 'The sheet has no room for another country.',
  'too-many': `A map holds at most ${MAX_COUNTRIES} countries.`,
  'too-long': 'The stroke is too long to be one country.',
  scribble: 'The stroke is a scribble, not an outline.',
};

const REASONS_WHEN_DIVIDING: Record<StrokeRefusal, string> = {
  ...REASONS,
  unfinished: 'The line neither closes, nor runs from coast to coast, nor crosses a country.',
  'on-land': 'The stroke only goes round a country that is already there.',
};

interface Refused {
  readonly stroke: number;
  readonly code: StrokeRefusal;
  readonly message: string;
}

function playStrokes({ strokes, rules }: v.InferOutput<typeof Drawing>): MapJson & { refused: Refused[] } {
  const reasons = rules.dividing ? REASONS_WHEN_DIVIDING : REASONS;
  let map = EMPTY_MAP;
  const accepted: number[] = [];
  const refused: Refused[] = [];
  for (const [stroke, points] of strokes.entries()) {
    const reading = readDrawing(map, points, rules);
    if (reading.ok) {
      map = changedMap(map, { type: 'draw', ...reading.value });
      accepted.push(stroke);
    } else {
      refused.push({ stroke, code: reading.code, message: reasons[reading.code] });
    }
  }
  return { ...makeMapJson(map, (country) => ({ stroke: accepted[country] })), refused };
}

export function draw(file: string): Promise<void> {
  return answerLines(file, Drawing, playStrokes);
}
