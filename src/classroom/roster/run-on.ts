import { withoutColourCodes } from '../../base/colour-codes';
import { addRow, looksLikeName, shareOf, unmarked } from './cells';
import { findHeader } from './headers';
import { isGivenName, isPatronymic, leanOf, SUFFIX } from './name-order';
import { MAX_PUPILS, MAX_ROWS, Refusal, type Commas, type Row } from './result';
import { isRoleColumn } from './roles';

/** A text that can be read as names one after another, several to a line. */
export interface RunOn {
  readonly likely: Commas;
  readonly isSure: boolean;
  /** A row for each name. */
  readonly between: () => Row[];
  /** A row for each two, if all is on one line: "Sample, Ann, Example, Ben". */
  readonly within?: () => Row[];
}

interface Line {
  readonly line: number;
  /** What stands before a colon, such as "Class 5b:". */
  readonly label: string;
  readonly names: readonly string[];
  /** It ends with a comma, as if the next line went on with it. */
  readonly goesOn: boolean;
}

const MOST = 0.7;
/** Two places in a line differ by this lean when one has first names and the other has not. */
const CLEAR_LEAN = 0.5;
const AND = / (?:and|und|oraz|i|и|et|&) /;

function lineOf(text: string, at: number, separator: string): Line {
  const [, label = '', rest = text] = /^([^,;:]*:) (.*[,;].*)$/.exec(text) ?? [];
  const names: string[] = [];
  const parts = rest
    .replace(/<[^<>\s@]+@[^<>\s]+>/g, '')
    .replace(/(\p{Ll}{3})\.\s*$/u, '$1')
    .split(separator);
  if (parts.filter(Boolean).length > MAX_ROWS) throw new Refusal('too-many', { limit: MAX_PUPILS });
  if (parts.length > 1) parts.push(...` ${parts.pop()}`.split(AND, MAX_ROWS));
  for (const part of parts.map((one) => one.trim()).filter(Boolean))
    names.push(SUFFIX.test(part) && names.length > 0 ? `${names.pop()}, ${part}` : part);
  return { line: at + 1, label, names, goesOn: text.trim().endsWith(separator) };
}

/** Namesakes are often told apart by a figure: "Anna 2". */
const isName = (name: string): boolean => looksLikeName(name.replace(/ \d$/, ''));
const isWhole = (name: string): boolean => unmarked(name).includes(' ') && !isGivenName(name);

/** Whether the commas part pupils, and whether that is sure. `several` have two names or more, and `lone` ones have one. */
function judge(several: readonly Line[], lone: readonly string[], isTyped: boolean): [Commas, boolean] {
  const lines = several.map((line) => line.names);
  const names = lines.flat();
  const widest = Math.max(...lines.map(({ length }) => length));
  const areWhole = shareOf(names, isWhole) > MOST;
  if (lines.length === 1 && widest > 2) {
    const [odd, even] = [0, 1].map((rest) => names.filter((_, at) => at % 2 === rest)) as [
      string[],
      string[],
    ];
    const mayBePairs = widest % 2 === 0 && !areWhole && !odd.some(isGivenName) && even.some(isGivenName);
    return [mayBePairs && widest > 4 && even.every(isGivenName) ? 'within' : 'between', !mayBePairs];
  }
  const places = Array.from({ length: widest }, (_, at) => lines.flatMap((line) => line[at] ?? []));
  const given = places.map((place) => shareOf(place, isGivenName));
  const isTable = places.some(
    (place) =>
      place.length > 2 &&
      (new Set(place).size <= place.length / 2 || place.every(isPatronymic) || isRoleColumn(place)),
  );
  if (widest === 2) {
    const lean = leanOf(places[0]!, places[1]!);
    if (isTable || Math.abs(lean) >= CLEAR_LEAN) return ['within', lines.length > 2 || lean < 0];
    if (shareOf(places[0]!, isWhole) > MOST && shareOf(places[1]!, isWhole) > MOST) return ['between', false];
    if (isTyped && several[0]!.goesOn && !several.at(-1)!.goesOn) return ['between', false];
    const endsShort = lone.length === 1 && !isWhole(lone[0]!) && isTyped;
    const isList =
      given.every((share) => share >= 0.5) || endsShort || (lines.length === 1 && lone.length === 0);
    return isList ? ['between', false] : ['within', !isTyped || lean < 0];
  }
  const isRagged = lines.some(({ length }) => length !== widest);
  const isMixed = places.some((place) => place.length > 1 && place.every(isWhole)) && !areWhole;
  const differ =
    Math.max(...given) - Math.min(...given) > MOST && !given.slice(0, 2).every((share) => share > 0);
  if (isTable || isMixed || (differ && lines.length > 2)) return ['within', !isTyped];
  if (areWhole || given.every((share) => share > 0)) return ['between', isTyped || isRagged];
  return [isTyped || (isRagged && lines.length < 4) ? 'between' : 'within', isTyped && isRagged];
}

function rowsOf(lines: readonly Line[], size: number): Row[] {
  const rows: Row[] = [];
  for (const { line, label, names } of lines) {
    addRow(rows, line, [label]);
    for (let at = 0; at < names.length; at += size)
      addRow(rows, line, [names.slice(at, at + size).join(', ')]);
  }
  return rows;
}

/** Null where the text is plainly a table, or has one name a line. */
export function runOnOf(raw: string): RunOn | null {
  const text = withoutColourCodes(raw);
  if (/["|]|\S\t+\S/.test(text)) return null;
  const separator = /;[ ]*\S/.test(text) ? ';' : ',';
  const texts = text
    .split('\n')
    .map((line, at) => [line, at] as const)
    .filter(([line]) => /\S/.test(line));
  if (texts.length > MAX_ROWS || !text.includes(separator)) return null;
  const lines = texts.map(([line, at]) => lineOf(line, at, separator));
  const several = lines.filter(({ names }) => names.length > 1);
  const names = several.map((line) => line.names);
  if (several.length === 0 || shareOf(names.flat(), isName) <= MOST) return null;
  if (findHeader(several.map(({ line, names: cells }) => ({ line, cells }))) >= 0) return null;

  const lone = lines
    .filter(({ line, names }) => names.length === 1 && line > several[0]!.line)
    .flatMap((line) => line.names);
  const isTyped = !new RegExp(`${separator}\\S`).test(text);
  const between = (): Row[] => rowsOf(lines, 1);
  const isOneLine = several.length === 1 && names[0]!.length > 2;
  if (separator === ';' && !isOneLine && !(isTyped && shareOf(names.flat(), isWhole) > MOST)) return null;
  const [likely, isSure] =
    separator === ';' && !isOneLine ? (['between', true] as const) : judge(several, lone, isTyped);
  return { likely, isSure, between, within: isOneLine ? () => rowsOf(lines, 2) : undefined };
}
