import { clamp } from '../../../base/arithmetic';
import { Unusable } from '../result';
import { ALLOWED, MAX_POINTS } from '../limits';

/** Counts what is about to be made, and refuses the file once that is too much. */
export type Meter = (amount: number) => void;

function meterOf(kind: keyof typeof ALLOWED, fileBytes: number): Meter {
  const { least, perByte, most } = ALLOWED[kind];
  const limit = clamp(fileBytes * perByte, least, most);
  let total = 0;
  return (amount) => {
    total += amount;
    if (total <= limit) return;
    if (kind === 'points' && limit === MAX_POINTS) throw new Unusable('too-detailed', { limit: limit / 1e6 });
    if (kind === 'bytes' && limit === most) throw new Unusable('too-large', { limit: most / 1e6 });
    throw new Unusable(kind === 'points' || kind === 'bytes' ? 'swells' : 'too-complex');
  };
}

export type Allowance = Record<keyof typeof ALLOWED, Meter> & {
  /** For one layer. Each starts afresh, since only one is played on. */
  forLayer(): Allowance;
};

/** Packing, shared arcs and copies let a small file stand for a huge one, so it may cost only in step with its size. */
export function allowanceFor(fileBytes: number): Allowance {
  return {
    points: meterOf('points', fileBytes),
    bytes: meterOf('bytes', fileBytes),
    values: meterOf('values', fileBytes),
    elements: meterOf('elements', fileBytes),
    segments: meterOf('segments', fileBytes),
    cells: meterOf('cells', fileBytes),
    steps: meterOf('steps', fileBytes),
    forLayer: () => allowanceFor(fileBytes),
  };
}

/** How often a global pattern matches, without keeping the matches. */
export function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
