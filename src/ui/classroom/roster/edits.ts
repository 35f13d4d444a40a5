import type { Entry, Roster } from '../../../classroom/roster';

/** What the teacher has changed in a row. */
export interface Edit {
  readonly name?: string;
  readonly isTicked?: boolean;
}

/** By the key of their row, each with the name that the row had then. */
export type Edits = ReadonlyMap<string, Edit & { readonly was: string }>;

export interface PreviewRow {
  readonly key: string;
  readonly entry: Entry;
  readonly name: string;
  readonly isTicked: boolean;
}

/**
 * The rows with the teacher's changes. A row keeps its key when the list is read in another way: in a file it is known by its
 * line, since another encoding changes its letters, and in pasted text by its letters, since typing moves the lines.
 */
export function rowsOf({ entries, sheet, commas }: Roster, file: File | null, edits: Edits): PreviewRow[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const place = JSON.stringify(
      file ? [file.name, file.size, file.lastModified, sheet, commas, entry.line] : entry.text,
    );
    counts.set(place, (counts.get(place) ?? 0) + 1);
    const key = `${place}${counts.get(place)}`;
    const { name = entry.name, isTicked = !entry.leftOut } = edits.get(key) ?? {};
    return { key, entry, name, isTicked };
  });
}

export function withEdit(edits: Edits, key: string, was: string, edit: Edit): Edits {
  return new Map(edits).set(key, { ...edits.get(key), ...edit, was });
}

/** The names of changed rows that the list no longer has. Their changes are kept, in case they come back. */
export function strandedOf(edits: Edits, rows: readonly PreviewRow[]): string[] {
  const keys = new Set(rows.map(({ key }) => key));
  return [...edits].flatMap(([key, { name, was }]) => (keys.has(key) ? [] : [name || was]));
}

export function pupilsOf(rows: readonly PreviewRow[]): string[] {
  return rows.filter(({ isTicked }) => isTicked).map(({ name }) => name.trim().replace(/\s+/g, ' '));
}
