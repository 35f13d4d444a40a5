import { alike, movesInCommon } from '../base/json';
import type { Table } from '../game/match/table';
import type { Saved } from './save';

/** How a copy of a game stands to another, in the order in which a match on the shelf is preferred. */
const RELATIONS = ['same', 'older', 'newer', 'fork', 'unrelated'] as const;
export type Relation = (typeof RELATIONS)[number];

/** What matters of a save here. A stored document has the same fields, so it need not be replayed. */
export interface Version {
  readonly uid?: string;
  readonly setup: unknown;
  readonly log: readonly unknown[];
}

export const versionOf = ({ uid, match: { setup, log } }: Saved): Version => ({ uid, setup, log });

/** A player who is renamed still plays the same game. */
function nameless(setup: unknown): unknown {
  const { table } = setup as { table?: Partial<Table> };
  if (!Array.isArray(table?.seats)) return setup;
  return {
    ...(setup as object),
    table: { ...table, seats: table.seats.map((seat) => ({ ...seat, name: '' })) },
  };
}

export function relationOf(incoming: Version, held: Version): Relation {
  const isKnown = incoming.uid !== undefined && held.uid !== undefined;
  const isOneGame = isKnown
    ? incoming.uid === held.uid && alike(nameless(incoming.setup), nameless(held.setup))
    : alike(incoming.setup, held.setup);
  if (!isOneGame) return 'unrelated';
  const shared = Math.min(incoming.log.length, held.log.length);
  const common = movesInCommon(incoming.log, held.log);
  // With no uid to go by, two games are one only if they have a move in common, since most games are set up alike.
  if (common < shared) return isKnown || common > 0 ? 'fork' : 'unrelated';
  if (incoming.log.length === held.log.length) return 'same';
  if (incoming.log.length > held.log.length) return 'newer';
  return isKnown || shared > 0 ? 'older' : 'unrelated';
}

/** The game that an incoming copy belongs to, and of several that it continues, the one that has got furthest. */
export function nearestTo<Held extends Version>(
  incoming: Version,
  shelf: readonly Held[],
): { held: Held; relation: Exclude<Relation, 'unrelated'> } | null {
  const [best] = shelf
    .map((held) => ({ held, relation: relationOf(incoming, held) }))
    .sort(
      (a, b) =>
        RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation) ||
        b.held.log.length - a.held.log.length,
    );
  return best && best.relation !== 'unrelated' ? { held: best.held, relation: best.relation } : null;
}

/** Null for a document that is no game, or too damaged to compare. */
export function versionIn(document: unknown): Version | null {
  const { uid, setup, log } = (document ?? {}) as Partial<Version>;
  return setup && Array.isArray(log) ? { uid, setup, log } : null;
}
