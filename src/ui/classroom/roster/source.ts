import type { RosterOptions, RosterResult } from '../../../classroom/roster';
import { workerOf } from '../../shell/worker';
import type { RosterReader } from './roster.worker';

/** A list, and what the teacher has chosen about how to read it. */
export interface Source extends Omit<RosterOptions, 'language'> {
  readonly input: string | File;
}

const inReader = workerOf<RosterReader>(
  () => new Worker(new URL('./roster.worker.ts', import.meta.url), { type: 'module' }),
);

export function read(
  { input, ...options }: Source,
  language: string,
  signal: AbortSignal,
): Promise<RosterResult> {
  return inReader<RosterResult>(
    (reader) => reader.read(input, { ...options, language }),
    // Typing would otherwise end the worker and start another at every letter.
    typeof input === 'string' ? undefined : signal,
  );
}

/** Letters at either end by which a text is known to be the same list, typed on. */
const SAME_END = 8;

/** The choices hold while a list is typed on, but not for another that is pasted over it. */
export function retyped(source: Source & { input: string }, input: string): Source & { input: string } {
  const old = source.input;
  const isSame = input.startsWith(old.slice(0, SAME_END)) || input.endsWith(old.slice(-SAME_END));
  return isSame ? { ...source, input } : { input };
}
