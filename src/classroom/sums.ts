import { sum } from '../base/arithmetic';
import type { SumsDone } from '../game/battles/lesson';
import type { BattlesView } from '../host/battles/view';

export const SIGNS = ['>', '=', '<'] as const;
export type Sign = (typeof SIGNS)[number];

export function signBetween(left: number, right: number): Sign {
  return left > right ? '>' : left === right ? '=' : '<';
}

/** Numbers to be added, or the second to be taken from the first. */
export interface Sum {
  readonly operator: '+' | '−';
  readonly terms: readonly number[];
}

export function answerTo({ operator, terms }: Sum): number {
  return operator === '+' ? sum(terms) : terms[0]! - terms[1]!;
}

export type Mistake = 'added' | 'missed' | 'tens' | 'close' | 'high' | 'low';

/** What a wrong answer says about how it came about, or null if the answer is right. */
export function mistakeIn(problem: Sum, given: number): Mistake | null {
  const { operator, terms } = problem;
  const error = given - answerTo(problem);
  if (error === 0) return null;
  if (operator === '−' && given === sum(terms)) return 'added';
  if (Math.abs(error) === 1) return 'close';
  if (Math.abs(error) === 10) return 'tens';
  if (operator === '+' && terms.includes(-error)) return 'missed';
  return error > 0 ? 'high' : 'low';
}

/** The sum in easier steps with the last one left open, as in `15 + 20 = 35, 35 + 5 = ?`, or null if it has only one. */
export function inSteps({ operator, terms }: Sum): string | null {
  const [first = 0, ...rest] = terms;
  const parts = rest.length === 1 ? [rest[0]! - (rest[0]! % 10), rest[0]! % 10].filter(Boolean) : rest;
  if (parts.length < 2) return null;
  let total = first;
  const steps = parts.map((part, index) => {
    const from = total;
    total = answerTo({ operator, terms: [from, part] });
    return `${from} ${operator} ${part} = ${index === parts.length - 1 ? '?' : total}`;
  });
  return steps.join(', ');
}

/** For each seat, how its sums went over the whole game. */
export function sumsBySeat({ setup, history }: BattlesView): SumsDone[] {
  const totals = setup.table.seats.map((): [number, number] => [0, 0]);
  for (const { seat, action } of history) {
    if (!('sums' in action) || !action.sums) continue;
    const total = totals[seat]!;
    total[0] += action.sums[0];
    total[1] += action.sums[1];
  }
  return totals;
}
