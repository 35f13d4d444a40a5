import * as v from 'valibot';
import { accept } from '../base/outcome';

const FORMAT = 'paper-battles';

export const MAX_TITLE_LENGTH = 80;
export const titleSchema = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));

type Fields = Record<string, unknown>;
export type Migration = (document: Fields) => Fields;

/** Entry n turns a document of version n + 1 into one of version n + 2. */
const MIGRATIONS: readonly Migration[] = [];
export const FORMAT_VERSION = MIGRATIONS.length + 1;

export type ReadProblem = 'foreign' | 'newer' | 'damaged' | 'truncated' | 'too-large';

export interface ReadFailure {
  readonly ok: false;
  readonly code: ReadProblem;
  /** For a damaged document, the path of the field at fault. */
  readonly where?: string;
}

export type Parsed<Value> = { readonly ok: true; readonly value: Value } | ReadFailure;

export function damaged(where: string): ReadFailure {
  return { ok: false, code: 'damaged', where };
}

/** Everything that is stored or shared says what it is, and which version of the format it follows. */
export function envelope(kind: string, fields: Fields): Fields {
  return { format: FORMAT, version: FORMAT_VERSION, kind, ...fields };
}

/** Checks that a document is ours, and brings it up to the present version. */
export function openEnvelope(data: unknown, migrations: readonly Migration[] = MIGRATIONS): Parsed<Fields> {
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data)) return { ok: false, code: 'foreign' };
  const { version } = data;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return damaged('version');
  if (version > migrations.length + 1) return { ok: false, code: 'newer' };
  try {
    const migrated = migrations.slice(version - 1).reduce<Fields>((old, migrate) => migrate(old), data);
    return accept({ ...migrated, version: migrations.length + 1 });
  } catch {
    // A migration runs before validation, so it can trip over a document that was never well formed.
    return damaged('version');
  }
}

/** Opens, migrates and validates a document that should be of `kind`. */
export function parseDocument<Value>(
  kind: string,
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
): Parsed<Value> {
  const opened = openEnvelope(data);
  if (!opened.ok) return opened;
  if (opened.value.kind !== kind) return damaged('kind');
  const result = v.safeParse(schema, opened.value, { abortEarly: true });
  return result.success ? accept(result.output) : damaged(v.getDotPath(result.issues[0]) ?? 'document');
}
