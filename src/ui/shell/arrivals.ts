import { create } from 'zustand';
import type { Definition } from '../../host/definition';
import { renamed } from '../../host/events';
import { finishJournal } from '../../storage/journal';
import { unlocked } from '../../storage/lock';
import { makeSave, parseSave, type Saved } from '../../storage/save';
import { listRecords } from '../../storage/shelf';
import { placeFor } from '../../storage/tidying';
import { nearestTo, versionIn, versionOf, type Relation, type Version } from '../../storage/versions';
import { openSession, sessionOf, unsaved, unsavedRecords } from './session';

/** What became of the last game that came by link or file. */
export interface Arrival {
  readonly id: string;
  readonly relation: Relation;
  /** How many moves the link or file had. */
  readonly moves: number;
  /** Goes up with each, so that a game that is on the screen is opened afresh. */
  readonly count: number;
}

export const useArrival = create<Arrival | null>(() => null);

/** The games here that could be another version of `saved`. Only those with its first move are replayed. */
async function versionsLike(definition: Definition, saved: Saved): Promise<(Version & { id: string })[]> {
  await finishJournal();
  const stored = await listRecords(definition.kind);
  const records = new Map(
    [...(stored.ok ? stored.value : []), ...unsavedRecords()].map((each) => [each.id, each]),
  );
  const opening = ({ uid, log }: Version): Version => ({ uid, setup: {}, log: log.slice(0, 1) });
  return [...records.values()].flatMap(({ id, document }) => {
    const version = versionIn(document);
    const parsed =
      version && nearestTo(opening(versionOf(saved)), [opening(version)]) && parseSave(definition, document);
    return parsed?.ok ? [{ ...versionOf(parsed.value), id }] : [];
  });
}

/** A game by post may come back with a name that its player has changed meanwhile. */
const withNames = (
  incoming: Saved['match'],
  held: Saved['match'],
  own: readonly number[] = [],
): Saved['match'] =>
  own.reduce((match, seat) => renamed(match, seat, held.setup.table.seats[seat]?.name ?? ''), incoming);

/**
 * Takes in a game from a file or a link, and gives its id. One that continues a game here advances it, an older one
 * changes nothing, and only one that went another way becomes a copy. It can be played even if it cannot be stored.
 */
export async function adoptGame(
  definition: Definition,
  saved: Saved,
  { isQuiet = false } = {},
): Promise<string> {
  const nearest = nearestTo(versionOf(saved), await versionsLike(definition, saved));
  const opened =
    nearest && nearest.relation !== 'fork' ? await openSession(definition, nearest.held.id) : null;
  let id: string;
  if (opened?.ok) {
    ({ id } = opened.value.getState());
    if (nearest!.relation !== 'older')
      opened.value.setState(({ match, uid, postSeats }) => ({
        match: nearest!.relation === 'newer' ? withNames(saved.match, match, postSeats) : match,
        uid: uid ?? saved.uid,
        postSeats: postSeats ?? saved.postSeats,
      }));
  } else {
    const copy = unlocked(definition, saved);
    const place = await placeFor(makeSave(definition, copy));
    ({ id } = place);
    if (!place.isShelved && !unsaved.has(id)) sessionOf(definition, id, 0, copy);
  }
  if (isQuiet) return id;
  const arrival = { id, relation: nearest?.relation ?? 'unrelated', moves: saved.match.log.length } as const;
  useArrival.setState((last) => ({ ...arrival, count: (last?.count ?? 0) + 1 }), true);
  return id;
}
