import { clamp } from '../../../base/arithmetic';
import { BASE, fromBase, toBase, type Pose } from '../../../game/siege/field';
import { isOnTable, type Piece } from '../../../game/siege/pieces';
import type { Card, Moved, SiegeEvent } from '../../../game/siege/state';
import type { SiegeScene, Viewpoint } from '../scene/scene';
import type { Showing } from './use-showing';

/** One thing to look at while an action is shown. */
export interface Beat {
  readonly kind: keyof typeof BEAT_TIMES;
  readonly viewpoint: Viewpoint;
  readonly scene: Partial<SiegeScene> & Pick<SiegeScene, 'pieces'>;
  readonly events: readonly SiegeEvent[];
  readonly card?: Card;
}

/** Milliseconds until each kind of beat ends by itself; null for one that waits for its film or for a tap. */
export const BEAT_TIMES = {
  aim: 1300,
  flight: null,
  settle: null,
  miss: 1300,
  'clear-up': null,
  card: null,
  guess: null,
  fireball: 1900,
  burnt: 1100,
  vikings: 1600,
  move: 1600,
} as const;

/** Centimetres. A piece that shifts less has only trembled. */
const STIRRED = 0.2;

const stirred = (pieces: readonly Piece[], moved: Moved): Piece[] =>
  moved
    .filter(([id, { at }]) =>
      at.some((value, axis) => Math.abs(value - pieces[id]!.pose!.at[axis]!) > STIRRED),
    )
    .map(([id]) => pieces[id]!);

/** Centimetres round a base that its close view shows. */
const VERGE = 1;

/** A piece that flew far is crossed out at the edge that it left by. */
function inSight({ kind, home }: Piece, pose: Pose): Pose {
  if (kind === 'viking') return pose;
  const [ahead, height, right] = toBase(home, pose.at);
  const within = (value: number, size: number): number => clamp(value, -size / 2 - VERGE, size / 2 + VERGE);
  return { ...pose, at: fromBase(home, within(ahead, BASE.depth), height, within(right, BASE.width)) };
}

/** Splits events wherever the eye has to go somewhere else. The first group is what the action itself did. */
function grouped(events: readonly SiegeEvent[]): SiegeEvent[][] {
  const groups: SiegeEvent[][] = [[]];
  for (const event of events.filter(({ type }) => type !== 'round')) {
    const group = groups.at(-1)!;
    const isMarching = event.type === 'viking' && group.at(-1)?.type === 'viking' && event.steps > 0;
    if (isMarching || ['lost', 'drew', 'stole'].includes(event.type)) group.push(event);
    else groups.push([event]);
  }
  return groups;
}

/** A fireball that is stopped by no piece of the game is drawn stopping at the base's edge. */
const SHIELD = -1;

const target = (side: number): Viewpoint => ({ at: 'target', side });

/** The story of one action. A move made at this device, which is not `isRemote`, is not told back. */
export function beatsOf({ action, film, before, after }: Showing, isRemote: boolean): Beat[] {
  const { side } = before.turn;
  const beats: Beat[] = [];
  const pieces = [...(action.type === 'build' ? after : before).pieces];
  const add = (
    kind: Beat['kind'],
    viewpoint: Viewpoint,
    events: SiegeEvent[],
    scene = {},
    card?: Card,
  ): void => void beats.push({ kind, viewpoint, events, card, scene: { pieces: [...pieces], ...scene } });
  const addLosses = (kind: Beat['kind'], events: SiegeEvent[], home: number): void => {
    const crossed = events
      .filter((event) => event.type === 'lost')
      .map(({ piece, pose }) => ({ piece: pieces[piece]!, pose: inSight(pieces[piece]!, pose) }));
    for (const { piece } of crossed) pieces[piece.id] = { ...piece, pose: null };
    const homes = new Set(crossed.map(({ piece }) => (piece.kind === 'viking' ? -1 : piece.home)));
    const [only = home] = homes;
    add(kind, homes.size > 1 || only < 0 ? { at: 'table' } : target(only), events, { crossed });
  };
  const [own = [], ...groups] = grouped(after.events);

  if (action.type === 'shoot' || action.type === 'settle') {
    const [hit] = stirred(pieces, action.moved);
    const home = hit?.home ?? 1 - side;
    if (action.type === 'shoot') {
      const { shot } = action;
      const { weapon } = before.orders;
      const behind: Viewpoint = { at: 'catapult', side, weapon, flank: shot.flank };
      if (isRemote) add('aim', behind, [], { catapults: [{ side, weapon, shot, pull: shot.power }] });
      if (film) add('flight', behind, [], { catapults: [{ side, weapon, shot, pull: 0 }] });
    } else if (film && hit) add('settle', target(home), []);
    for (const [id, pose] of action.moved) pieces[id] = { ...pieces[id]!, pose };
    if (own.length > 0 || (hit && action.type === 'shoot')) addLosses('clear-up', own, home);
    else if (action.type === 'shoot') add('miss', target(1 - side), []);
  } else if (action.type === 'move' || action.type === 'swap') {
    const marked = action.type === 'move' ? [action.piece] : [action.mine, action.theirs];
    for (const id of marked) pieces[id] = after.pieces[id]!;
    if (isRemote || action.type === 'swap')
      for (const id of marked) add('move', target(pieces[id]!.home), [], { marked: [id] });
  }

  for (const events of groups) {
    const first = events[0]!;
    const lost = events.find((event) => event.type === 'lost');
    if (first.type === 'card') {
      const isNews = isRemote || action.type === 'draw' || !first.hasEffect || events.length > 1;
      if (isNews || first.card === 'lava-shield') add('card', { at: 'table' }, events, {}, first.card);
    } else if (first.type === 'guessed') add('guess', { at: 'table' }, events, {}, first.card);
    else if (first.type === 'fireball') {
      const fireballs = [{ ...first, stop: first.outcome === 'caught' ? SHIELD : (lost?.piece ?? null) }];
      add('fireball', target(first.side), [first], { fireballs });
      if (lost)
        addLosses(pieces[lost.piece]!.kind === 'figure' ? 'clear-up' : 'burnt', events.slice(1), first.side);
    } else if (first.type === 'viking') {
      const marked = events.filter((event) => event.type === 'viking').map(({ piece }) => piece);
      for (const id of marked) pieces[id] = after.pieces[id]!;
      if (lost) addLosses('clear-up', events, side);
      else add('vikings', { at: 'table' }, events, { marked });
    } else if (first.type === 'freed') {
      const freed = after.pieces.filter(isOnTable).filter(({ id, home }) => home !== pieces[id]!.home);
      for (const piece of freed) pieces[piece.id] = piece;
      add('move', target(first.side), events, { marked: freed.map(({ id }) => id) });
    }
  }
  return beats;
}
