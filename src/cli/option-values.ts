import { InvalidArgumentError, Option } from 'commander';

/** Reads the text after an option, or refuses it as a wrong call. */
type Reader<Value> = (text: string) => Value;

export function wholeNumber(least: number, most: number): Reader<number> {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function choiceOf(choices: readonly string[]): Reader<string> {
  return (text) => {
    if (choices.includes(text)) return text;
    throw new InvalidArgumentError(`Give one of: ${choices.join(', ')}.`);
  };
}

export function trueOrFalse(text: string): boolean {
  return choiceOf(['true', 'false'])(text) === 'true';
}

export function listOf<Value>(read: Reader<Value>): Reader<Value[]> {
  return (text) => text.split(',').map((item) => read(item.trim()));
}

export const seedNumber = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export function choice(flags: string, help: string, choices: readonly string[], preset: string): Option {
  return new Option(flags, help).choices(choices).default(preset);
}

type FieldValue = { field: string; value: string };

/** Gathers a repeated FIELD=VALUE. */
export function oneMoreValue(text: string, earlier: FieldValue[] = []): FieldValue[] {
  const [, field, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!field || !value) throw new InvalidArgumentError('Write it as FIELD=VALUE, such as state=Bavaria.');
  return [...earlier, { field, value }];
}
