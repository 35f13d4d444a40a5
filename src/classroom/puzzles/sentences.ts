import { reasonFor } from '../../ai/battles/coach/reasons';
import { countryOf, type Move } from '../../ai/battles/solution';
import { talliesOf, verdictOf } from '../../game/battles/count';
import type { BattlesState } from '../../game/battles/state';
import { letterIn, type SheetMap } from '../../geometry/map';
import { countryTitle } from '../../geometry/place-names';
import { type Step } from './proof';

/** A key of the `puzzles` namespace, which has a twin under `gentle.`, and values that suit every language. */
export interface Sentence {
  readonly key: string;
  readonly values: Readonly<Record<string, string | number>>;
}

export const sentence = (key: string, values: Sentence['values'] = {}): Sentence => ({ key, values });

/** The values that hold countries' letters. */
const LETTERED = ['country', 'other', 'countries'];

/** A sentence's values with each place's name before its letter. */
export function valuesIn({ values }: Sentence, map: SheetMap, language: string): Sentence['values'] {
  const letters = map.countries.map((_, country) => letterIn(map, country));
  const named = (text: string): string =>
    text.replace(/[A-Z]+/g, (letter) => countryTitle(map, letters.indexOf(letter), language));
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, LETTERED.includes(key) ? named(`${value}`) : value]),
  );
}

/** Such as `15 + 25 > 35`. */
export function sumOf(state: BattlesState, attackers: readonly number[], target: number): string {
  const armies = (country: number): number => state.holdings[country]!.armies;
  return `${attackers.map(armies).join(' + ')} > ${armies(target)}`;
}

function valuesOf(map: SheetMap, state: BattlesState, move: Move): Sentence['values'] {
  const country = letterIn(map, countryOf(move));
  return move.type === 'attack'
    ? { country, sum: sumOf(state, move.attackers, move.target) }
    : { country, armies: move.armies };
}

/** Needs no search. */
export function taskOf({ phase, turn: { side }, reserves }: BattlesState): Sentence[] {
  const colour = side === 0 ? 'red' : 'blue';
  if (phase !== 'occupy') return [sentence(`task.attack.${colour}`)];
  return [
    sentence(`task.${colour}`),
    sentence('task.place', { count: reserves[side]! }),
    sentence('task.reserve', { armies: reserves[1 - side]! }),
  ];
}

/** A move as `side` sees it, and who had to miss a turn after it. */
export function stepInWords(map: SheetMap, { before, move, after }: Step, side: number): Sentence[] {
  const who = (mover: number): string => (mover === side ? 'you' : 'they');
  const said = sentence(`${who(before.turn.side)}.${move.type}`, valuesOf(map, before, move));
  const isStuck = after.phase === 'fight' && after.skipped.length > 0;
  return isStuck ? [said, sentence(`${who(1 - after.turn.side)}.stuck`)] : [said];
}

export function resultOf(line: readonly Step[], side: number): Sentence {
  const end = line.at(-1)!.after;
  const { winner } = verdictOf(end);
  const tallies = talliesOf(end);
  const key = winner === null ? 'draw' : winner === side ? 'win' : 'loss';
  return sentence(`end.${key}`, { yours: tallies[side]!.standing, theirs: tallies[1 - side]!.standing });
}

/** What makes an attack urgent, when that can be seen on the map. */
export function pointOf(map: SheetMap, state: BattlesState, move: Move): Sentence[] {
  const { code, threat } = reasonFor(state, move);
  if (!threat || (code !== 'rescue' && code !== 'fleeting')) return [];
  const sum = sumOf(state, threat.attackers, threat.target);
  return [
    sentence(`why.${code}`, {
      country: letterIn(map, countryOf(move)),
      other: letterIn(map, threat.target),
      sum,
    }),
  ];
}

/** A move that fails: the placements and the first attack that answer it, then what else falls, and the count. */
export function refutationOf(map: SheetMap, line: readonly Step[]): Sentence[] {
  const [{ before, move }, ...rest] = line as [Step, ...Step[]];
  const { side } = before.turn;
  const blow = rest.findIndex((step) => step.move.type === 'attack' && step.before.turn.side !== side);
  const told = blow < 0 ? rest.length : blow + 1;
  const fallen = rest.slice(told).map((step) => letterIn(map, countryOf(step.move)));
  return [
    sentence(`if.${move.type}`, valuesOf(map, before, move)),
    ...rest.slice(0, told).flatMap((step) => stepInWords(map, step, side)),
    ...(fallen.length > 0 ? [sentence('then', { countries: fallen.join(', ') })] : []),
    resultOf(line, side),
  ];
}
