/** Players to measure the Powers computer against. */
import { choosePowersMove } from '../src/ai/powers/choose';
import type { PowersPlayer } from '../src/ai/powers/simulate';
import { choicesOf } from '../src/game/powers/choices';
import type { PowersState } from '../src/game/powers/state';
import { pick } from '../src/base/random';

export const randomPlayer: PowersPlayer = (view, random) => pick(random, choicesOf(view));

export const pacifist: PowersPlayer = (view, random) =>
  view.stage === 'attack' ? { type: 'pass' } : choosePowersMove(view, random);

/** The computer in every seat but one. */
export function withGuest(guest: PowersPlayer, seat: number): PowersPlayer {
  return (view, random) => (view.seat === seat ? guest : choosePowersMove)(view, random);
}

export function shareOfWin({ winners }: PowersState, seat: number): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}
