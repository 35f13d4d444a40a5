import { sum } from '../../../base/arithmetic';
import { withoutColourCodes } from '../../../base/colour-codes';
import { tally } from '../../../base/lists';
import { MAX_PLACE_NAME_LENGTH } from '../../map-schema';
import type { Feature } from '../formats/layer';
import { TABLE } from '../tolerances';
import { hintsOf, type Hints } from './headings';
import { likenessOf } from './likeness';

export type Cell = string | undefined;

export interface Column extends Hints {
  /** As the file spells it. */
  readonly field: string;
  /** One for each feature. */
  readonly cells: readonly Cell[];
  readonly filled: number;
  /** How many different values it has. */
  readonly variety: number;
  /** How much they read like names, on average. */
  readonly likeness: number;
}

/** What stands where a value is missing, if it stands there more than once: NA is also Namibia. */
const PLACEHOLDER =
  /^(n[./]?a\.?|<?null>?|none|nan|unknown|undefined|unnamed|no name|[-?]+|-99+|(untitled|unbenanntes) (polygon|path|placemark|pfad)|untitled|polygon|.*(bez nazwy|без названия|sans titre|sin título))$/i;

export function textOf(value: unknown): Cell {
  if (typeof value === 'number') return Number.isNaN(value) ? undefined : String(value);
  if (typeof value !== 'string') return undefined;
  const start = value.slice(0, 10 * MAX_PLACE_NAME_LENGTH);
  const tidy = withoutColourCodes(start).replace(/[\s\p{Cc}]+/gu, ' ');
  // The cut must not leave half of a surrogate pair.
  return (
    tidy
      .trim()
      .slice(0, MAX_PLACE_NAME_LENGTH)
      .replace(/\p{Cs}$/u, '') || undefined
  );
}

/** The same for all spellings that differ only in case or in how accents are stored. Joined files mix NAME and name. */
export const keyOf = (text: string): string => text.trim().normalize().toLowerCase();

function columnOf(field: string, texts: readonly Cell[]): Column {
  const counts = tally(texts);
  for (const [text, count] of counts) if (count > 1 && PLACEHOLDER.test(text!)) counts.delete(text);
  const cells = texts.map((text) => (counts.has(text) ? text : undefined));
  const values = [...counts.keys()];
  const sample = values.filter((_, at) => at % Math.ceil(values.length / TABLE.sample) === 0);
  const likeness = sum(sample.map((text) => likenessOf(text!))) / sample.length;
  const filled = sum([...counts.values()]);
  return { field, cells, filled, variety: counts.size, likeness, ...hintsOf(field) };
}

export interface Table {
  /** Of a huge table, only the fields likeliest to matter. */
  readonly columns: readonly Column[];
  /** Any field that has a value, in any letter case. "AGS:2" is the first two characters of AGS. */
  column(field: string): Column | undefined;
}

/** The features' fields. A feature's own id is the field "id", unless a property is. */
export function tableOf(features: readonly Feature[]): Table {
  const fields = new Map<string, { key: string; filled: number }>();
  for (const { properties } of features) {
    for (const field in properties) {
      const value = properties[field];
      if (typeof value !== 'number' && (typeof value !== 'string' || value === '')) continue;
      const known = fields.get(field);
      if (known) known.filled++;
      else if (fields.size < TABLE.headings || field === 'name')
        fields.set(field, { key: keyOf(field), filled: 1 });
    }
  }
  const read = (wanted: string): Column | undefined => {
    const key = keyOf(wanted);
    const others = [...fields].flatMap(([field, known]) =>
      known.key === key && field !== wanted ? [field] : [],
    );
    const spellings = [wanted, ...others.slice(0, TABLE.spellings)];
    const texts = features.map(({ id, properties }) => {
      let text: Cell;
      for (const field of spellings) text ??= textOf(properties[field]);
      return text ?? (key === 'id' ? textOf(id) : undefined);
    });
    const column = columnOf(fields.has(wanted) ? wanted : (others[0] ?? wanted), texts);
    return column.filled > 0 ? column : undefined;
  };

  // Two spellings that most features have both of are two fields: KML's own name, and NAME among its data.
  const totals = new Map<string, number>();
  const distinct = [...fields].filter(([, { key, filled }]) => {
    const before = totals.get(key) ?? 0;
    totals.set(key, before + filled);
    return before === 0 || before + filled > features.length;
  });
  const room = Math.min(TABLE.fields, Math.ceil(TABLE.cells / features.length));
  const worth = ([field, { filled }]: (typeof distinct)[number]): number =>
    filled * (1 + hintsOf(field).naming);
  const ranked = distinct.map((entry) => ({ entry, worth: worth(entry) })).sort((a, b) => b.worth - a.worth);
  const chosen = new Set(ranked.slice(0, room).map(({ entry }) => entry));
  const headings = distinct.filter((entry) => chosen.has(entry)).map(([field]) => field);
  const columns = [...headings, ...(totals.has('id') ? [] : ['id'])].flatMap((field) => read(field) ?? []);
  const column = (wanted: string): Column | undefined => {
    const whole = columns.find(({ field }) => field === wanted) ?? read(wanted);
    const [, field, length] = /^(.+):([1-9])$/.exec(wanted) ?? [];
    const starts =
      whole || !field ? undefined : read(field)?.cells.map((cell) => cell?.slice(0, Number(length)));
    return starts ? { ...columnOf(wanted, starts), ...hintsOf('code') } : whole;
  };
  return { columns, column };
}

/** Whether features that agree in `cells` always agree in `others`. */
export function settles(cells: readonly Cell[], others: readonly Cell[]): boolean {
  const seen = new Map<string, string>();
  return cells.every((cell, at) => {
    const other = others[at];
    if (cell === undefined || other === undefined) return true;
    return (seen.get(cell) ?? seen.set(cell, other).get(cell)) === other;
  });
}
