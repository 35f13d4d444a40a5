import { accept, type Outcome } from '../../../base/outcome';
import { GAME_KINDS } from '../../../host/games';
import { listIds, readRecord, type ShelfRecord, type StoreProblem } from '../../../storage/shelf';
import { putBack, renameRecord, takeOff } from '../../../storage/tidying';
import { documentOf, unsaved } from '../../shell/session';

// The shelf as the players see it: what is stored, and the games that this tab holds because they could not be.

export async function listGames(): Promise<{ ids: string[]; problem: StoreProblem | null }> {
  const stored = await listIds(...GAME_KINDS);
  const ids = new Set([...[...unsaved.keys()].reverse(), ...(stored.ok ? stored.value : [])]);
  return { ids: [...ids], problem: stored.ok ? null : stored.code };
}

/** A game that is not saved has no `updated`. */
export async function recordOf(
  id: string,
): Promise<(Pick<ShelfRecord, 'kind' | 'document'> & { updated: number | null }) | null> {
  const held = unsaved.get(id);
  if (held) return { kind: held.getState().definition.kind, document: documentOf(held), updated: null };
  const record = await readRecord(id);
  return record.ok ? record.value : null;
}

export async function renameGame(id: string, title: string): Promise<Outcome<void, StoreProblem>> {
  const held = unsaved.get(id);
  return held ? accept(held.setState({ title })) : renameRecord(id, title);
}

export type Undo = () => Promise<Outcome<void, StoreProblem>>;

export async function deleteGame(id: string): Promise<Outcome<Undo, StoreProblem>> {
  const held = unsaved.get(id);
  const taken = await takeOff(id);
  if (!taken.ok && !held) return taken;
  unsaved.delete(id);
  // A double tap on Undo must not bring the game back twice.
  let undoing: ReturnType<Undo> | undefined;
  const undo: Undo = async () => {
    if (held) unsaved.set(id, held);
    if (!taken.ok || !taken.value) return accept(undefined);
    const outcome = await (undoing ??= putBack(taken.value));
    if (!outcome.ok) undoing = undefined;
    return outcome;
  };
  return accept(undo);
}
