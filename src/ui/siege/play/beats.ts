import { COLUMNS } from '../../../game/siege/field';
import type { Piece } from '../../../game/siege/pieces';
import type { SiegeEvent } from '../../../game/siege/state';
import { showSettling, showShot } from './physics-beats';
import { showArrival, showFireball, showMarch } from './raid-beats';
import { Storyboard, target, type Beat, type News } from './storyboard';
import type { Showing } from './use-showing';

/** Splits events wherever the eye has to go somewhere else. The first group is what the action itself did. */
function grouped(events: readonly SiegeEvent[], pieces: readonly Piece[]): SiegeEvent[][] {
  const marchesOn = (event?: SiegeEvent): number =>
    event?.type === 'viking' && event.steps > 0 ? pieces[event.piece]!.home : NaN;
  const groups: SiegeEvent[][] = [[]];
  for (const event of events) {
    const group = groups.at(-1)!;
    const isAbreast = marchesOn(event) === marchesOn(group[0]);
    if (isAbreast || ['lost', 'drew', 'stole'].includes(event.type)) group.push(event);
    else groups.push([event]);
  }
  return groups;
}

/** Pieces change places all at once, and each is then watched arriving. */
function showMoves(
  board: Storyboard,
  kind: 'move' | 'freed',
  moved: readonly Piece[],
  news: readonly News[],
): void {
  const journeys = moved.flatMap((piece) => board.move(piece));
  for (const { id, home, owner } of moved) {
    const happening = { journeys: journeys.filter(({ piece }) => piece === id) };
    const lodged: News[] = home === owner ? [] : [{ type: 'lodged', side: owner }];
    board.add(kind, target(home), [...news, ...lodged], { marked: [id], happening });
  }
}

function showAction(
  board: Storyboard,
  showing: Showing,
  events: readonly SiegeEvent[],
  isRemote: boolean,
): void {
  const { action, before, after } = showing;
  const { side } = before.turn;
  if (action.type === 'shoot') return showShot(board, showing, action, events, isRemote);
  if (action.type === 'settle') return showSettling(board, showing, action.moved, events);
  if (action.type === 'build') {
    for (const piece of after.pieces) {
      const loss = after.events.find((event) => event.type === 'lost' && event.piece === piece.id);
      if (piece.kind !== 'viking') board.move(loss?.type === 'lost' ? { ...piece, pose: loss.pose } : piece);
    }
  }
  if (action.type !== 'move' && action.type !== 'swap') return;
  const { loot, prisoner } = after.camps[side]!;
  board.note(side, { loot, prisoner });
  const card = before.choice?.card;
  const cause: News =
    card && card !== 'guess' ? { type: 'card', side, card, hasEffect: true } : { type: 'traded', side };
  const moved = (action.type === 'move' ? [action.piece] : [action.mine, action.theirs]).map(
    (id) => after.pieces[id]!,
  );
  if (isRemote || action.type === 'swap') showMoves(board, 'move', moved, [cause]);
}

function showEvents(
  board: Storyboard,
  { action, after }: Showing,
  events: SiegeEvent[],
  isRemote: boolean,
): void {
  const [first, ...effects] = events as [SiegeEvent, ...SiegeEvent[]];
  switch (first.type) {
    case 'round':
      board.score = { ...board.score, round: first.round };
      if (first.round === 1 && (after.rules.volcano || after.rules.vikings))
        board.add('opening', { at: 'table' });
      return;
    case 'card': {
      const { side, card, hasEffect } = first;
      if (card === 'lava-shield') {
        board.note(side, { shields: after.camps[side]!.shields });
        return board.add('card', target(side), events, { card, shield: { side, lane: (COLUMNS - 1) / 2 } });
      }
      const isNews = isRemote || action.type === 'draw' || !hasEffect || effects.length > 0;
      return isNews ? board.add('card', { at: 'table' }, events, { card }) : undefined;
    }
    case 'guessed':
      return board.add('guess', { at: 'table' }, events, { card: first.card });
    case 'fireball':
      return showFireball(board, first, effects, after.rules);
    case 'viking':
      if (first.steps === 0) return showArrival(board, first, effects);
      return showMarch(
        board,
        events.filter((event) => event.type === 'viking'),
        after.pieces,
      );
    case 'freed':
      board.note(1 - first.side, { prisoner: null });
      return showMoves(
        board,
        'freed',
        after.pieces.filter(({ id, home }) => home !== board.pieces[id]!.home),
        events,
      );
  }
}

/** The story of one action. A move made at this device, which is not `isRemote`, is not told back. */
export function beatsOf(showing: Showing, isRemote: boolean): Beat[] {
  const board = new Storyboard(showing.before);
  const [own = [], ...groups] = grouped(showing.after.events, board.pieces);
  showAction(board, showing, own, isRemote);
  for (const events of groups) showEvents(board, showing, events, isRemote);
  return board.beats;
}
