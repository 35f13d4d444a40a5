import { withoutColourCodes } from '../../base/colour-codes';
import type { JsonObject } from './json';
import { listOf, Unusable } from './result';
import { MAX_NAME_LENGTH } from './tolerances';

export interface Described {
  readonly id?: unknown;
  readonly properties: JsonObject;
}

/** From the likeliest field to the least, in lower case. */
const NAME_FIELDS = [
  /^name$/,
  /^(name[_:]?en|nom|nombre|nome|naam|namn|navn|nazwa|nimi|название)$/,
  /^(?!.*(file|var|nl_|type))(.*name.*|.*_?nm|nom_.*|nam)$/,
  /^(admin|country|state|province|region|county|district|territory|title|label|gen)$/,
];

function textOf(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const tidy = withoutColourCodes(String(value)).replace(/[\s\p{Cc}]+/gu, ' ');
  // The cut must not leave half of a surrogate pair.
  return (
    tidy
      .trim()
      .slice(0, MAX_NAME_LENGTH)
      .replace(/\p{Cs}$/u, '') || undefined
  );
}

type Column = (string | undefined)[];

/** Every field's values, under its name in lower case, since joined files mix NAME and name. */
function columnsOf(features: readonly Described[]): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const [index, { properties }] of features.entries()) {
    for (const [field, value] of Object.entries(properties)) {
      const key = field.trim().toLowerCase();
      const column = columns.get(key) ?? [];
      column[index] ??= textOf(value);
      columns.set(key, column);
    }
  }
  return columns;
}

function varietyOf(column: Column): number {
  return new Set(column.filter((text) => text !== undefined)).size;
}

/** Fields to try, in order. One that repeats itself names the parent: NAME_0 in a file of provinces. */
function likelyColumns(columns: Map<string, Column>, count: number): Column[] {
  const all = [...columns];
  const named = NAME_FIELDS.flatMap((pattern) =>
    all
      .filter(([field]) => pattern.test(field))
      .map(([, column]) => column)
      .sort((a, b) => varietyOf(b) - varietyOf(a)),
  );
  const isTelling = (column: Column): boolean => varietyOf(column) * 2 > column.filter(Boolean).length;
  const wordy = [...columns.values()].filter(
    (column) => varietyOf(column) === count && column.every((text) => /^\p{L}\D*$/u.test(text ?? '')),
  );
  if (named.length === 0) return wordy;
  return named.some(isTelling) ? named.filter(isTelling) : named;
}

export function namesOf(features: readonly Described[], wanted?: string): Column {
  const columns = columnsOf(features);
  const ids = features.map(({ id }, index) => textOf(id) ?? columns.get('id')?.[index]);
  if (wanted === undefined) {
    const likely = likelyColumns(columns, features.length);
    return ids.map((id, index) => likely.find((column) => column[index])?.[index] ?? id);
  }
  const exact = features.map(({ properties }) => textOf(properties[wanted]));
  const field = wanted.toLowerCase();
  const column = columns.get(field) ?? (field === 'id' ? ids : []);
  if (varietyOf(column) > 0) return exact.map((name, index) => name ?? column[index]);
  const fields = features.flatMap(({ properties }) =>
    Object.keys(properties).filter((key) => textOf(properties[key])),
  );
  throw new Unusable('no-such-field', { field: wanted, choices: listOf([...new Set(fields)]) });
}
