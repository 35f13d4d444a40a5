import { changedMap, type Addition, type MapChange } from '../../../geometry/changes';
import { readDrawing } from '../../../geometry/drawing';
import { joinStrokes } from '../../../geometry/join';
import { byLetter, partnersOf, type Pair, type Point, type SheetMap } from '../../../geometry/map';
import { mergerOf } from '../../../geometry/merge';
import type { StrokeRefusal } from '../../../geometry/stroke';
import { connected, rubbingOut } from './tidy-map';

export const TOOLS = ['draw', 'name', 'merge', 'rubOut', 'lane'] as const;
export type Tool = (typeof TOOLS)[number];

export type Problem = 'lane-ends' | 'already-neighbours' | 'not-neighbours' | 'only-lane';

/** What has just happened. A change counts its countries as the map did before it, and `lanes` as it does now. */
export type News =
  | { readonly type: 'changed'; readonly change: MapChange | null; readonly lanes: readonly Pair[] }
  | { readonly type: 'stroke'; readonly code: StrokeRefusal }
  | { readonly type: 'problem'; readonly code: Problem };

export interface Editing {
  /** Always in one piece, as are those that undo and redo lead to. */
  readonly map: SheetMap;
  readonly past: readonly SheetMap[];
  readonly future: readonly SheetMap[];
  readonly tool: Tool;
  /** The tool was taken up for the chosen country alone, and is then put down. */
  readonly isOnce: boolean;
  readonly chosen: number | null;
  /** Lines left unfinished. */
  readonly lines: readonly (readonly Point[])[];
  readonly news: News | null;
}

const AT_REST = { isOnce: false, chosen: null, lines: [], news: null } as const;

export function startEditing(given: SheetMap): Editing {
  const { map, lanes } = connected(given);
  const news: News | null = lanes.length > 0 ? { type: 'changed', change: null, lanes } : null;
  return { ...AT_REST, map, past: [], future: [], tool: 'draw', news };
}

const rested = (editing: Editing): Editing => ({
  ...editing,
  ...AT_REST,
  tool: editing.isOnce ? 'draw' : editing.tool,
});

const refused = (editing: Editing, code: Problem): Editing => ({
  ...rested(editing),
  news: { type: 'problem', code },
});

function changed(editing: Editing, change: MapChange): Editing {
  const { map, lanes } = connected(changedMap(editing.map, change));
  const past = [...editing.past, editing.map];
  return { ...rested(editing), map, past, future: [], news: { type: 'changed', change, lanes } };
}

export const add = (editing: Editing, addition: Addition): Editing =>
  changed(editing, { type: 'draw', ...addition });

export const rubOut = (editing: Editing, country: number): Editing =>
  changed(editing, rubbingOut(editing.map, country));

/** A name that is typed letter by letter is one step to undo. */
export function name(editing: Editing, country: number, text: string): Editing {
  const { map, news, tool, isOnce, past } = editing;
  if (text.trim() === (map.countries[country]!.name ?? '')) return editing;
  const next = changed(editing, { type: 'name', country, name: text.trim() });
  if (tool !== 'name') return next;
  const isTyping =
    news?.type === 'changed' && news.change?.type === 'name' && news.change.country === country;
  return { ...next, tool, isOnce, chosen: country, past: isTyping ? past : next.past };
}

/** Goes on through the alphabet to the next country that has no name, unless only one was to be named. */
export function nextToName(editing: Editing): Editing {
  const { map, chosen, isOnce } = editing;
  if (isOnce) return rested(editing);
  const order = byLetter(map, map.countries.keys());
  const at = order.indexOf(chosen ?? -1);
  const waiting = [...order.slice(at + 1), ...order.slice(0, Math.max(0, at))];
  return { ...editing, chosen: waiting.find((country) => !map.countries[country]!.name) ?? null, news: null };
}

function merge(editing: Editing, a: number, b: number): Editing {
  const { map } = editing;
  return neighboursIn(map, a).includes(b)
    ? changed(editing, { type: 'merge', ...mergerOf(map, a, b) })
    : refused(editing, 'not-neighbours');
}

/** Adds the lane, or removes it if it is there. */
function toggleLane(editing: Editing, a: number, b: number): Editing {
  const hasLane = ({ map }: Editing): boolean => partnersOf(map.seaLanes, a).includes(b);
  if (hasLane(editing)) {
    const next = changed(editing, { type: 'remove-lane', between: [a, b] });
    return hasLane(next) ? refused(editing, 'only-lane') : next;
  }
  return partnersOf(editing.map.borders, a).includes(b)
    ? refused(editing, 'already-neighbours')
    : changed(editing, { type: 'lane', between: [a, b] });
}

/** With the tool that merges or the one for lanes: both ends at once. */
export function link(editing: Editing, from: number | null, to: number | null): Editing {
  const isMerging = editing.tool === 'merge';
  if (from === null || to === null || from === to)
    return refused(editing, isMerging ? 'not-neighbours' : 'lane-ends');
  return (isMerging ? merge : toggleLane)(editing, from, to);
}

export const isLinking = ({ tool }: Editing): boolean => tool === 'merge' || tool === 'lane';

/** A tool stays in hand for country after country, unless it is taken up for one that is chosen. */
export function takeUp(editing: Editing, tool: Tool): Editing {
  const { chosen } = editing;
  if (editing.tool === 'draw' && chosen !== null) return { ...editing, tool, isOnce: true, news: null };
  const next: Editing = { ...editing, ...AT_REST, tool: tool === editing.tool ? 'draw' : tool };
  return next.tool === 'name' ? nextToName(next) : next;
}

export const choose = (editing: Editing, chosen: number | null): Editing => ({
  ...editing,
  chosen,
  news: null,
});

/** A tap on a country, or on the sea. */
export function touch(editing: Editing, country: number | null): Editing {
  const { tool, chosen } = editing;
  if (country === null && chosen === null && tool === 'draw')
    return { ...editing, news: { type: 'stroke', code: 'tap' } };
  if (country === null || (country === chosen && tool !== 'name'))
    return { ...rested(editing), lines: editing.lines };
  if (tool === 'rubOut') return rubOut(editing, country);
  return isLinking(editing) && chosen !== null ? link(editing, chosen, country) : choose(editing, country);
}

export function draw(editing: Editing, stroke: readonly Point[], zoom: number): Editing {
  const { line, rest } = joinStrokes(editing.lines, stroke, { zoom, countries: editing.map.countries });
  const read = readDrawing(editing.map, line, { zoom, dividing: true, seaLanes: true });
  if (read.ok) return add(editing, read.value);
  const lines = read.code === 'unfinished' ? [...rest, line] : editing.lines;
  return { ...editing, lines, chosen: null, news: { type: 'stroke', code: read.code } };
}

/** An unfinished line goes first. */
export function undo(editing: Editing): Editing {
  const { map, past, future, lines } = editing;
  if (lines.length > 0) return { ...editing, lines: lines.slice(0, -1), news: null };
  if (past.length === 0) return editing;
  return { ...rested(editing), map: past.at(-1)!, past: past.slice(0, -1), future: [map, ...future] };
}

export function redo(editing: Editing): Editing {
  const { map, past, future } = editing;
  if (future.length === 0) return editing;
  return { ...rested(editing), map: future[0]!, past: [...past, map], future: future.slice(1) };
}

/** Lets go of whatever is in hand. With nothing in hand, it gives the same state back. */
export function putDown(editing: Editing): Editing {
  const { tool, chosen, lines } = editing;
  return tool === 'draw' && chosen === null && lines.length === 0
    ? editing
    : { ...editing, ...AT_REST, tool: 'draw' };
}

/** How the parts of the screen ask for a step. */
export type Edit = (step: (editing: Editing) => Editing) => void;

export interface EditorProps {
  editing: Editing;
  edit: Edit;
}

export const neighboursIn = (map: SheetMap, country: number): number[] =>
  partnersOf([...map.borders, ...map.seaLanes], country);
