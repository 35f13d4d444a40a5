import type { LessonTag } from '../game/battles/lesson';
import {
  isInUse,
  isOpen,
  pairingAt,
  playersAt,
  redrawsOf,
  withPairing,
  withRound,
  type Pairing,
  type Place,
  type Pupils,
  type SchoolClass,
  type Sides,
  type TableResult,
} from './class';
import { givenUp, joined, reseated, seatedAt, without } from './seating';

/** The pupils whose own game it is: everybody on the sides but the guests. */
function drawnAt({ teams }: SchoolClass, sides: Sides): Pupils {
  return sides.flatMap((side) => {
    const team = teams.find((each) => each.includes(side[0]!));
    return side.filter((pupil) => team?.includes(pupil));
  });
}

/** Who would have two results in the round if a table that was given up got one. */
export function countedTwice(group: SchoolClass, place: Place): Pupils {
  const sides = pairingAt(group, place)?.givenUp;
  if (!sides) return [];
  const done = group.rounds[place.round - 1]!.flatMap((other) =>
    other.result ? drawnAt(group, other.sides) : [],
  );
  return drawnAt(group, sides).filter((pupil) => done.includes(pupil));
}

/**
 * A table that was given up had its game after all, so its pupils come back from wherever they were sent. A game that
 * one of them has yet to finish there is given up in turn, and a guest who was fetched for it goes back.
 */
function withTableBack(group: SchoolClass, place: Place, pairing: Pairing): SchoolClass {
  const before = group.rounds[place.round - 1]!;
  const own = drawnAt(group, playersAt(pairing));
  const busy = before.flatMap(({ sides, result }) => (result ? drawnAt(group, sides) : []));
  const sides = without(
    playersAt(pairing),
    busy.filter((pupil) => !own.includes(pupil)),
  );
  const back = sides.flat();
  const fetched: number[] = [];
  let round = before.map((other, index): Pairing => {
    if (index === place.table - 1) return seatedAt(pairing, sides);
    if (!other.sides.flat().some((pupil) => back.includes(pupil))) return other;
    const drawn = drawnAt(group, other.sides);
    const rest = without(
      other.sides,
      back.filter((pupil) => !other.result || !drawn.includes(pupil)),
    );
    if (rest.every((side) => side.some((pupil) => drawn.includes(pupil)))) return seatedAt(other, rest);
    fetched.push(...rest.flat().filter((pupil) => !group.absent.includes(pupil)));
    return givenUp(other);
  });
  for (const pupil of fetched) {
    const table = round.findIndex((other) => isInUse(other) && other.left?.flat().includes(pupil));
    const other = round[table];
    if (other && !round.some((each) => each.sides.flat().includes(pupil)))
      round = round.with(
        table,
        seatedAt(other, joined(other.sides, Number(other.left![1].includes(pupil)), [pupil])),
      );
  }
  const changed = withRound(group, place.round, round);
  return place.round === group.rounds.length && fetched.length > 0 ? reseated(changed) : changed;
}

/** The result counts for those who sit at the table, or who sat there when it was given up. */
export function withResult(group: SchoolClass, place: Place, result: TableResult): SchoolClass {
  const found = pairingAt(group, place);
  if (!found) return group;
  const pairing = { ...found, result };
  // A winner tapped in says nothing about the game that was set aside, which must not come back by itself.
  if (result.game) delete pairing.setAside;
  return pairing.givenUp ? withTableBack(group, place, pairing) : withPairing(group, place, pairing);
}

/** Who won the game as it was handed in. */
function playedWinner({ winner, game }: TableResult): TableResult['winner'] {
  return game?.overruled === undefined ? winner : game.overruled;
}

/** The teacher's word. A game that was handed in stays with the table, for its sums and its replay. */
export function withWinner(group: SchoolClass, place: Place, winner: TableResult['winner']): SchoolClass {
  const pairing = pairingAt(group, place);
  const held = pairing?.result ?? (pairing?.givenUp && pairing.setAside);
  if (!held?.game) return withResult(group, place, { winner, game: null });
  const game = { ...held.game, overruled: playedWinner(held) };
  const { overruled, ...asPlayed } = game;
  return withResult(group, place, { winner, game: overruled === winner ? asPlayed : game });
}

export function withoutResult(group: SchoolClass, place: Place): SchoolClass {
  const found = pairingAt(group, place);
  if (!found?.result) return group;
  const pairing = { ...found, result: null, ...(found.result.game && { setAside: found.result }) };
  const elsewhere = group.rounds[place.round - 1]!.flatMap((other) =>
    other === found ? [] : other.sides.flat(),
  );
  const isDouble = found.sides.flat().some((pupil) => elsewhere.includes(pupil));
  return withPairing(group, place, isDouble ? givenUp(pairing) : pairing);
}

/** The countries left standing, unless the teacher's word has made nonsense of them. */
export function scoreOf({ winner, game }: TableResult): readonly number[] | null {
  if (!game || game.overruled !== undefined) return null;
  const [red = 0, blue = 0] = game.standing;
  // The first release did not note a correction. A winner with fewer countries is one, or else the other resigned.
  return red === blue || winner === Number(blue > red) ? game.standing : null;
}

/** Those who left a table that now has a result, and have no other seat. Only the teacher knows if they played. */
export function leftOut(group: SchoolClass, place: Place): Pupils {
  const pairing = pairingAt(group, place);
  if (!pairing?.result || !pairing.left) return [];
  const seated = group.rounds[place.round - 1]!.flatMap(({ sides }) => sides.flat());
  return pairing.left.flat().filter((pupil) => !seated.includes(pupil));
}

/** Says whether a finished table's result counts for a pupil who sits there, or is left out. No side is left empty. */
export function withPlayer(group: SchoolClass, place: Place, pupil: number, hasPlayed: boolean): SchoolClass {
  const pairing = pairingAt(group, place);
  if (!pairing || isOpen(pairing) || (hasPlayed && !leftOut(group, place).includes(pupil))) return group;
  const sides = hasPlayed
    ? joined(pairing.sides, Number(pairing.left![1].includes(pupil)), [pupil])
    : without(pairing.sides, [pupil]);
  return sides.every((side) => side.length > 0) ? withPairing(group, place, seatedAt(pairing, sides)) : group;
}

export type Entry = 'new' | 'replay-added' | 'already' | 'differs';

/** What a game that is handed in means for the result that its table holds. */
export function compareResults(held: TableResult | null, handed: TableResult): Entry {
  if (!held) return 'new';
  if (held.winner !== handed.winner) return 'differs';
  if (!held.game || !handed.game) return 'new';
  if (held.game.id !== handed.game.id || String(held.game.standing) !== String(handed.game.standing))
    return 'differs';
  if (handed.game.hasReplay && !held.game.hasReplay) return 'replay-added';
  return handed.game.sums && !held.game.sums && handed.game.hasReplay === held.game.hasReplay
    ? 'new'
    : 'already';
}

export interface HandedIn {
  readonly group: SchoolClass;
  readonly entry: Entry;
  /** Why a game `differs` at a table that holds no result. */
  readonly doubt?: 'rubbed-out' | 'twice' | 'taken-back';
}

/** Whether a game was begun with the code of a round that was then taken back, and has not been allowed since. */
export function isOfEarlierDraw(group: SchoolClass, tag: LessonTag): boolean {
  return tag.redraws !== redrawsOf(group, tag.round) && pairingAt(group, tag)?.result?.game?.id !== tag.game;
}

/** Enters a game at a table that exists. What would undo the teacher's work or count twice waits for `isAllowed`. */
export function withHandedIn(
  group: SchoolClass,
  place: Place,
  handed: TableResult,
  isAllowed = false,
): HandedIn {
  const pairing = pairingAt(group, place)!;
  const isSetAside = pairing.setAside?.game?.id === handed.game?.id;
  if (!isAllowed && countedTwice(group, place).length > 0) {
    const isNews = ['new', 'replay-added'].includes(compareResults(pairing.setAside ?? null, handed));
    const noted = isNews ? withPairing(group, place, { ...pairing, setAside: handed }) : group;
    return { group: noted, entry: 'differs', doubt: 'twice' };
  }
  if (!isAllowed && isSetAside && !pairing.result) return { group, entry: 'differs', doubt: 'rubbed-out' };
  const found = isSetAside ? 'differs' : compareResults(pairing.result, handed);
  const entry = found === 'differs' && isAllowed ? 'new' : found;
  return {
    group: entry === 'already' || entry === 'differs' ? group : withResult(group, place, handed),
    entry,
  };
}
