import { BASES_APART, toBase, VOLCANO, type Vector } from '../../../game/siege/field';
import type { Piece } from '../../../game/siege/pieces';
import type { Moved, SiegeAction, SiegeEvent } from '../../../game/siege/state';
import type { Viewpoint } from '../scene/scene';
import { fallOf, traceOf } from './flight';
import { approach, target, type News, type Storyboard } from './storyboard';
import type { Showing } from './use-showing';

/** Centimetres. A piece that shifts less has only trembled. */
const STIRRED = 0.2;

const stirred = (pieces: readonly Piece[], moved: Moved): Piece[] =>
  moved
    .filter(([id, { at }]) =>
      at.some((value, axis) => Math.abs(value - pieces[id]!.pose!.at[axis]!) > STIRRED),
    )
    .map(([id]) => pieces[id]!);

function lay(board: Storyboard, moved: Moved): void {
  for (const [id, pose] of moved) board.move({ ...board.pieces[id]!, pose });
}

const vikingsAmong = (pieces: readonly Piece[]): Vector[] =>
  pieces.flatMap(({ kind, pose }) => (kind === 'viking' && pose ? [pose.at] : []));

/** Clears up one base and its vikings, and says whether anything was lost there. */
function clearUp(
  board: Storyboard,
  { after }: Showing,
  events: readonly SiegeEvent[],
  home: number,
): boolean {
  const news: News[] = [];
  let isHere = false;
  for (const event of events) {
    if (event.type === 'lost') isHere = board.pieces[event.piece]!.home === home;
    if (!isHere) continue;
    news.push(event);
    const { loot } = after.camps[1 - home]!;
    if (event.type !== 'lost' || !loot.includes(event.piece)) continue;
    news.push({ type: 'looted', side: 1 - home });
    board.note(1 - home, { loot });
  }
  if (news.length === 0) return false;
  const crossed = board.cross(news);
  board.add('clear-up', approach(home, vikingsAmong(crossed.map(({ piece }) => piece))), news, { crossed });
  return true;
}

export function showShot(
  board: Storyboard,
  showing: Showing,
  { shot, moved }: Extract<SiegeAction, { type: 'shoot' }>,
  events: readonly SiegeEvent[],
  isRemote: boolean,
): void {
  const { film, before } = showing;
  const [{ side }, { weapon }] = [before.turn, before.orders];
  const behind: Viewpoint = { at: 'catapult', side, weapon, flank: shot.flank };
  if (isRemote) board.add('aim', behind, [], { catapults: [{ side, weapon, shot, pull: shot.power }] });
  if (film) board.add('flight', behind, [], { film, catapults: [{ side, weapon, shot, pull: 0 }] });
  const [hit] = stirred(board.pieces, moved);
  lay(board, moved);
  if ([1 - side, side].filter((home) => clearUp(board, showing, events, home)).length > 0) return;
  if (hit) return board.add('shaken', approach(hit.home, vikingsAmong([hit])));
  const trace = film ? traceOf(film) : [];
  const ball = trace.at(-1);
  const isAtHome = ball && toBase(side, ball)[0] < BASES_APART / 2 - 2 * VOLCANO.radius;
  const home = isAtHome ? side : 1 - side;
  const points = [
    ...trace.slice(-1),
    ...vikingsAmong(board.pieces.filter((piece) => isAtHome && piece.home === side)),
  ];
  // From the shooter's end, so that left and right are as the words say.
  const isFromBehind = isAtHome || weapon === 'traitor';
  board.add('miss', { at: 'approach', side: home, points, isFromBehind }, [], { trace, ball });
}

/** An eruption can bring down both castles, and each is looked at in turn. */
export function showSettling(
  board: Storyboard,
  showing: Showing,
  moved: Moved,
  events: readonly SiegeEvent[],
): void {
  for (const home of [0, 1]) {
    const here = moved.filter(([id]) => board.pieces[id]!.home === home);
    const news = [{ type: 'unheld', side: home } as const];
    const falls = stirred(board.pieces, here).length > 0;
    if (falls && showing.film) board.add('settle', target(home), news, { film: fallOf(showing.film, here) });
    lay(board, here);
    if (!clearUp(board, showing, events, home) && falls) board.add('settled', target(home), news);
  }
}
