import { createStore, type StoreApi } from 'zustand';
import { accept } from '../../base/outcome';
import { Autosave } from '../../storage/autosave';
import type { ReadFailure } from '../../storage/format';
import type { Saved, SaveFormat } from '../../storage/save-format';
import { newId, readRecord, type StoreProblem } from '../../storage/shelf';
import { go, href } from './route';

export interface SessionState<Match> extends Saved<Match> {
  readonly id: string;
  readonly warning: StoreProblem | 'forked' | null;
}

/** A match being played. Whatever is set on it is saved. */
export type Session<Match> = StoreApi<SessionState<Match>>;

export type OpenFailure =
  (ReadFailure & { document: unknown }) | { ok: false; code: 'missing' | StoreProblem };

/** Games that the shelf does not hold as they are now, so that they can still be played when it is full or forbidden. */
export const unsaved = new Map<string, { format: SaveFormat<unknown>; session: Session<unknown> }>();

export function sessionOf<Match>(
  format: SaveFormat<Match>,
  id: string,
  revision: number,
  saved: Saved<Match>,
  isBlank = false,
): Session<Match> {
  const session = createStore<SessionState<Match>>(() => ({ ...saved, id, warning: null }));
  const held = { format, session: session as Session<unknown> };
  const autosave = new Autosave(format.kind, id, revision, {
    // News of a fork stays until it is read, however soon the next move comes.
    onResult: (problem) =>
      session.setState(({ warning }) => ({ warning: problem ?? (warning === 'forked' ? warning : null) })),
    onFork: (copy) => {
      const wasShown = location.hash === href(format.kind, session.getState().id);
      unsaved.delete(session.getState().id);
      unsaved.set(copy, held);
      session.setState({ id: copy, warning: session.getState().warning ?? 'forked' });
      if (wasShown) history.replaceState(null, '', href(format.kind, copy));
    },
  });
  const save = async (now: SessionState<Match>, blank = false): Promise<void> => {
    unsaved.set(now.id, held);
    await autosave.save(format.make(now), blank);
    const { id, title, match, warning } = session.getState();
    if (match === now.match && title === now.title && warning !== 'full' && warning !== 'forbidden')
      unsaved.delete(id);
  };
  session.subscribe((now, before) => {
    if (now.match !== before.match || now.title !== before.title) void save(now);
  });
  if (revision === 0) void save(session.getState(), isBlank);
  return session;
}

/** Puts a game on the shelf and shows it. One without a move lasts until the next such game is begun. */
export function beginSession<Match extends { log: readonly unknown[] }>(
  format: SaveFormat<Match>,
  saved: Saved<Match>,
): void {
  const id = newId();
  sessionOf(format, id, 0, saved, saved.match.log.length === 0);
  go(format.kind, id);
}

export async function openSession<Match>(
  format: SaveFormat<Match>,
  id: string,
): Promise<{ ok: true; value: Session<Match> } | OpenFailure> {
  const held = unsaved.get(id);
  if (held) return accept(held.session as Session<Match>);
  const record = await readRecord(id);
  if (!record.ok) return record;
  const { document, revision } = record.value;
  const saved = format.parse(document);
  return saved.ok ? accept(sessionOf(format, id, revision, saved.value)) : { ...saved, document };
}
