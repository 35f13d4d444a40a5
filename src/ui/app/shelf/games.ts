import { accept, type Outcome } from '../../../base/outcome';
import { GAME_KINDS } from '../../../host/games';
import { bringBack, moveToBin } from '../../../storage/bin';
import { finishJournal } from '../../../storage/journal';
import { listIds, readRecord, type ShelfRecord, type StoreProblem } from '../../../storage/shelf';
import { renameRecord } from '../../../storage/tidying';
import { unsaved, unsavedRecords } from '../../shell/session';

// The shelf as the players see it: what is stored, and the games that this tab holds because they could not be.

export async function listGames(): Promise<{ ids: string[]; problem: StoreProblem | null }> {
  await finishJournal();
  const stored = await listIds(...GAME_KINDS);
  const ids = new Set([...[...unsaved.keys()].reverse(), ...(stored.ok ? stored.value : [])]);
  return { ids: [...ids], problem: stored.ok ? null : stored.code };
}

const heldRecord = (id: string): ShelfRecord | undefined =>
  unsaved.has(id) ? unsavedRecords().find((record) => record.id === id) : undefined;

/** A game that is not saved has no `updated`. */
export async function recordOf(
  id: string,
): Promise<(Pick<ShelfRecord, 'kind' | 'document'> & { updated: number | null }) | null> {
  const held = heldRecord(id);
  if (held) return { ...held, updated: null };
  const record = await readRecord(id);
  return record.ok ? record.value : null;
}

export async function renameGame(id: string, title: string): Promise<Outcome<void, StoreProblem>> {
  const held = unsaved.get(id);
  return held ? accept(held.setState({ title })) : renameRecord(id, title);
}

export type Undo = () => Promise<Outcome<void, StoreProblem>>;

/** A game that only this tab holds, and that the bin cannot take either, lives on in the function that undoes this. */
export async function deleteGame(id: string): Promise<Outcome<Undo, StoreProblem>> {
  const held = unsaved.get(id);
  const binned = await moveToBin(id, heldRecord(id));
  if (!binned.ok && !held) return binned;
  unsaved.delete(id);
  if (!binned.ok) return accept(async () => accept(void unsaved.set(id, held!)));
  return accept(() => bringBack(binned.value ?? ''));
}
