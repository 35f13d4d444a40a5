import { createStore, type StoreApi } from 'zustand';
import { accept, accepted } from '../../base/outcome';
import { replay } from '../../game/match/match';
import type { Definition, GameTypes } from '../../host/definition';
import type { Surroundings } from '../../host/host';
import { Autosave } from '../../storage/autosave';
import { checksum } from '../../storage/checksum';
import type { ReadFailure } from '../../storage/format';
import { finishJournal, leaveInJournal } from '../../storage/journal';
import { makeSave, parseSave, type Saved } from '../../storage/save';
import { newId, readRecord, type ShelfRecord, type StoreProblem } from '../../storage/shelf';
import { go, href } from './route';

export interface SessionState extends Saved {
  readonly definition: Definition;
  readonly id: string;
  readonly autosave: Pick<Autosave, 'revision'>;
  readonly warning: StoreProblem | (typeof FROM_TABS)[number] | null;
  /** How often the match has been replaced by another tab's, which has to be hosted afresh. */
  readonly overtakings: number;
}

/** News of another tab stays until it is read, however soon the next move comes. */
const FROM_TABS = ['forked', 'overtaken'] as const;

export const isFromTab = (warning: SessionState['warning']): boolean =>
  FROM_TABS.some((each) => each === warning);

/** A game's record on the shelf, while it is open. Whatever is set on it is saved. No screen is handed one. */
export type Session = StoreApi<SessionState>;

export type OpenFailure =
  (ReadFailure & { document: unknown }) | { ok: false; code: 'missing' | StoreProblem };

/** Games that the shelf does not hold as they are now, so that they can still be played when it is full or forbidden. */
export const unsaved = new Map<string, Session>();

export function documentOf(session: Session): object {
  const state = session.getState();
  return makeSave(state.definition, state);
}

/** The games that are not on the shelf as they are now, as records with the revision last seen there. */
export function unsavedRecords(): ShelfRecord[] {
  return [...unsaved].map(([id, session]) => {
    const { definition, autosave } = session.getState();
    return {
      id,
      kind: definition.kind,
      revision: autosave.revision,
      updated: Date.now(),
      document: documentOf(session),
    };
  });
}

window.addEventListener('pagehide', () => leaveInJournal(unsavedRecords()));

const isAlike = (one: Saved, other: Saved): boolean =>
  one.match === other.match && one.title === other.title && one.postSeats === other.postSeats;

export function sessionOf(
  definition: Definition,
  id: string,
  revision: number,
  saved: Saved,
  isBlank = false,
): Session {
  const { kind } = definition;
  const autosave: Autosave = new Autosave(kind, id, revision, {
    onResult: (problem) =>
      session.setState(({ warning }) => ({ warning: problem ?? (isFromTab(warning) ? warning : null) })),
    onFork: (copy) => {
      const wasShown = location.hash === href(kind, session.getState().id);
      unsaved.delete(session.getState().id);
      unsaved.set(copy, session);
      session.setState({ id: copy, warning: session.getState().warning ?? 'forked' });
      if (wasShown) history.replaceState(null, '', href(kind, copy));
    },
    onOvertaken: (document) => {
      const theirs = parseSave(definition, document);
      if (!theirs.ok) return;
      unsaved.delete(id);
      session.setState(({ overtakings }) => ({
        ...theirs.value,
        warning: 'overtaken',
        overtakings: overtakings + 1,
      }));
    },
  });
  const session: Session = createStore<SessionState>(() => ({
    ...saved,
    definition,
    id,
    autosave,
    warning: null,
    overtakings: 0,
  }));
  const save = async (now: SessionState, blank = false): Promise<void> => {
    unsaved.set(now.id, session);
    await autosave.save(documentOf(session), blank);
    const after = session.getState();
    if (isAlike(after, now) && after.warning !== 'full' && after.warning !== 'forbidden')
      unsaved.delete(after.id);
  };
  session.subscribe((now, before) => {
    if (!isAlike(now, before) && now.overtakings === before.overtakings) void save(now);
  });
  if (revision === 0) void save(session.getState(), isBlank);
  return session;
}

interface Beginning<G extends GameTypes> {
  /** Moves that are made already. */
  readonly log?: readonly G['action'][];
  readonly title?: string;
  readonly id?: string;
  readonly uid?: string;
  readonly postSeats?: readonly number[];
  /** Nobody has put any work into it, so until its first move the next such game may replace it. */
  readonly isBlank?: boolean;
}

/** Puts a new game on the shelf and shows it. */
export function beginGame<G extends GameTypes>(
  definition: Definition<G>,
  setup: G['setup'],
  { log = [], title = '', id = newId(), uid = newId(), postSeats, isBlank = false }: Beginning<G> = {},
): Session {
  const match = accepted(replay(definition.rules, setup, log));
  const session = sessionOf(definition, id, 0, { title, match, uid, postSeats }, isBlank);
  go(definition.kind, id);
  return session;
}

export async function openSession(
  definition: Definition,
  id: string,
): Promise<{ ok: true; value: Session } | OpenFailure> {
  const held = unsaved.get(id);
  if (held) return accept(held);
  await finishJournal();
  const record = await readRecord(id);
  if (!record.ok) return record;
  const { document, revision } = record.value;
  const saved = parseSave(definition, document);
  return saved.ok ? accept(sessionOf(definition, id, revision, saved.value)) : { ...saved, document };
}

/** The store of a host in this page. Play never waits for it. A rematch gets a record of its own, so the old game stays. */
export function storeIn(
  first: Session,
  onMove?: (uid: string, match: Saved['match']) => void,
): Surroundings<GameTypes>['store'] {
  let session = first;
  return (event, { match }) => {
    const { definition, uid, postSeats } = session.getState();
    if (event.type === 'rematch') {
      // By post both ends may press Rematch, and must begin the same game.
      const shared = postSeats && uid && checksum(uid);
      session = beginGame(definition, event.setup, { uid: shared, postSeats });
    } else session.setState({ match });
    if (event.type === 'action' && uid) onMove?.(uid, match);
    return accept(undefined);
  };
}
