import * as v from 'valibot';
import { LIES, type Castle } from '../game/siege/building';
import { KIT } from '../game/siege/pieces';
import { envelope, parseDocument } from './format';
import { readLocal, writeLocal } from './local';

export const DRAFTS_KEY = 'paper-battles-castles';
const KIND = 'castle-drafts';
/** Only so that the castles of abandoned games do not pile up. */
const MOST_DRAFTS = 50;

const stepSchema = v.object({
  kind: v.picklist(KIT),
  column: v.number(),
  row: v.number(),
  lie: v.picklist(LIES),
});
const draftsSchema = v.object({
  drafts: v.array(v.object({ id: v.string(), castle: v.pipe(v.array(stepSchema), v.maxLength(KIT.length)) })),
});

function readDrafts(data: unknown = readLocal(DRAFTS_KEY)): { id: string; castle: Castle }[] {
  const stored = parseDocument(KIND, draftsSchema, data);
  return stored.ok ? stored.value.drafts : [];
}

/** A castle that is not yet a move of its game. The caller checks it against the building rules. */
export function readDraft(id: string): Castle {
  return readDrafts().find((draft) => draft.id === id)?.castle ?? [];
}

/** An empty castle is forgotten. Says whether the device took it. */
export function writeDraft(id: string, castle: Castle): boolean {
  const drafts = [{ id, castle }, ...readDrafts().filter((draft) => draft.id !== id)]
    .filter((draft) => draft.castle.length > 0)
    .slice(0, MOST_DRAFTS);
  return writeLocal(DRAFTS_KEY, envelope(KIND, { drafts }));
}

/** The stored drafts, with those of `more` that are for other castles. */
export function addDrafts(more: unknown, stored: unknown): object {
  const own = readDrafts(stored);
  const others = readDrafts(more).filter(({ id }) => own.every((draft) => draft.id !== id));
  return envelope(KIND, { drafts: [...own, ...others] });
}
