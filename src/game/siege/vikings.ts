import { takeAway } from './clear-up';
import { BASE, DISTANCE_UNIT, fromBase, type Pose } from './field';
import { isOnTable, KIT, SHAPES, UNTURNED, type Piece, type PlacedPiece } from './pieces';
import type { SiegeState } from './state';

const STEP = 2 * DISTANCE_UNIT;
export const STARTING_STEPS = 5;
/** One step more and a viking would be on the ship. */
export const MOST_STEPS = 7;
const FIRST_ID = 2 * KIT.length;

function poseAt({ id, home }: Pick<Piece, 'id' | 'home'>, steps: number): Pose {
  const right = (id % 2 === 0 ? -1 : 1) * DISTANCE_UNIT;
  return {
    at: fromBase(home, BASE.depth / 2 + steps * STEP, SHAPES.viking[0]!.half[1], right),
    turn: UNTURNED,
  };
}

/** Two face each side, two distance units apart. */
export function landingParty(): Piece[] {
  return [0, 0, 1, 1].map((home, index) => {
    const id = FIRST_ID + index;
    return { id, kind: 'viking', owner: home, home, pose: poseAt({ id, home }, STARTING_STEPS) };
  });
}

export const vikingsIn = (pieces: readonly Piece[]): PlacedPiece[] =>
  pieces.filter(isOnTable).filter(({ kind }) => kind === 'viking');

export const stepsAfter = (steps: number, forward: number): number => Math.min(MOST_STEPS, steps - forward);

/** `forward` is 1 or -1. One that arrives removes the nearest figure on that base, and leaves. */
export function march(state: SiegeState, viking: Piece, forward: number): void {
  const steps = (state.steps[viking.id] = stepsAfter(state.steps[viking.id]!, forward));
  const pose = poseAt(viking, steps);
  state.pieces[viking.id] = { ...viking, pose: steps > 0 ? pose : null };
  state.events.push({ type: 'viking', piece: viking.id, steps });
  if (steps > 0) return;
  const distance = ({ pose: { at } }: PlacedPiece): number =>
    at.reduce((total, value, axis) => total + (value - pose.at[axis]!) * (value - pose.at[axis]!), 0);
  const figures = state.pieces
    .filter(isOnTable)
    .filter(({ kind, home }) => kind === 'figure' && home === viking.home);
  const [nearest] = figures.sort((a, b) => distance(a) - distance(b));
  if (nearest) takeAway(state, [[nearest, 'viking']]);
}
