import { stateOf } from '../game/match/match';
import { peopleAt, type Seat } from '../game/match/table';
import type { Definition, GameTypes } from '../host/definition';
import type { Change, Progress } from '../host/events';
import type { Host } from '../host/host';
import type { Message } from '../host/room/protocol';
import { Refused } from './refusal';
import { newDeal } from './secrets';

function changed(
  { members, match }: Progress,
  at: number,
  key: string | null,
  fields: Partial<Seat>,
  inviter = key === null && members!.inviter === at ? undefined : members!.inviter,
): Change<GameTypes> {
  const { seats } = match.setup.table;
  if (!seats[at]) throw new Refused('no-such-seat');
  return {
    type: 'members',
    members: { ...members!, keys: members!.keys.with(at, key), inviter },
    seats: seats.with(at, { ...seats[at], ...fields }),
  };
}

/** A free seat goes to whoever has the key with this hash. With no name, it keeps the one that it was given. */
export function seatTaken(
  progress: Progress,
  seat: number,
  { key, name, isCreator }: { key: string; name?: string; isCreator: boolean },
): Change<GameTypes> {
  if (progress.members!.keys[seat] || progress.match.setup.table.seats[seat]?.computer)
    throw new Refused('seat-taken');
  return changed(
    progress,
    seat,
    key,
    name ? { name } : {},
    progress.members!.inviter ?? (isCreator ? seat : undefined),
  );
}

/** Players may name or leave their own seats. All else is the creator's. */
export function managed(
  progress: Progress,
  order: Message<'manage'>,
  sender: { readonly seats: readonly number[]; readonly isCreator: boolean },
): Change<GameTypes> {
  const members = progress.members!;
  const { table } = progress.match.setup;
  const isOwn = (order.type === 'name' || order.type === 'free') && sender.seats.includes(order.seat);
  if (!isOwn && !sender.isCreator) throw new Refused('not-creator');
  switch (order.type) {
    case 'fair-start':
      return order;
    case 'close':
      return { type: 'members', members: { ...members, isClosed: order.isClosed }, seats: table.seats };
    case 'name':
      return changed(progress, order.seat, members.keys[order.seat] ?? null, { name: order.name });
    case 'free':
      return changed(progress, order.seat, null, { computer: undefined });
    case 'computer':
      if (peopleAt(table).every((seat) => seat === order.seat)) throw new Refused('last-person');
      return changed(progress, order.seat, null, { computer: order.level, name: '' });
  }
}

/** Whoever gives up a seat has seen its hand, so before the first move the cards are dealt again. */
export function dealtAfresh(
  { mayBring = () => false }: Definition,
  { members, match }: Progress,
  change: Change<GameTypes>,
): Change<GameTypes> {
  if (change.type !== 'members' || !('seed' in match.setup) || !match.log.every(mayBring)) return change;
  const isGivenUp = members!.keys.some((key, seat) => key !== null && change.members.keys[seat] !== key);
  return isGivenUp ? { ...change, seed: newDeal() } : change;
}

/** Once a game with secrets has begun, nobody gets a second hand, and a hand is taken only from somebody who has gone. */
export function guardSecrets(
  { definition, progress }: Host,
  wish: { readonly takes: true } | { readonly unseats: number; readonly connected: readonly number[] },
  own: readonly number[],
): void {
  if (definition.isOpen || !progress.hasStarted || definition.isOver(stateOf(progress.match))) return;
  if ('takes' in wish) {
    if (own.length > 0) throw new Refused('one-hand');
  } else if (!own.includes(wish.unseats) && wish.connected.includes(wish.unseats))
    throw new Refused('seat-in-use');
}
