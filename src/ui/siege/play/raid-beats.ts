import { BALL_RADIUS, BASE, fromBase, toBase, VOLCANO, type Vector } from '../../../game/siege/field';
import { extentsOf, SHAPES, type Piece, type PlacedPiece } from '../../../game/siege/pieces';
import type { SiegeEvent, SiegeRules } from '../../../game/siege/state';
import { craterOf, fireballAt, SHIELD_AHEAD } from '../scene/fireballs';
import { levelRing, plus } from '../scene/space';
import { approach, target, type Storyboard } from './storyboard';

type EventOf<Type> = Extract<SiegeEvent, { type: Type }>;

/** Centimetres ahead of the base's middle: where a fireball that crosses comes to rest, and a viking who arrives. */
const BEYOND = -BASE.depth / 2 - 4;
const DOORSTEP = BASE.depth / 2 + 2;
/** From a viking's middle to that of the figure which he holds over his head. */
const OVERHEAD: Vector = [0, SHAPES.viking[0]!.half[1] + 1, 0];
const ON_ITS_SIDE = [Math.SQRT1_2, 0, 0, Math.SQRT1_2] as const;

const lossIn = (events: readonly SiegeEvent[]): EventOf<'lost'> | undefined =>
  events.find((event) => event.type === 'lost');

const frontOf = ({ kind, pose, home }: PlacedPiece): number =>
  Math.max(...extentsOf(kind, pose).flatMap(({ low, high }) => [low, high].map((at) => toBase(home, at)[0])));

/** It is followed from the crater, and then what it did is seen from close by. */
export function showFireball(
  board: Storyboard,
  event: EventOf<'fireball'>,
  effects: readonly SiegeEvent[],
  rules: SiegeRules,
): void {
  const { side, lane, outcome } = event;
  const lost = lossIn(effects);
  const burnt = lost && { ...board.pieces[lost.piece]!, pose: lost.pose };
  const shield = outcome === 'caught' ? { side, lane } : undefined;
  const end = BALL_RADIUS + (burnt ? frontOf(burnt) : shield ? SHIELD_AHEAD + 0.2 : BEYOND);
  const fireball = { side, lane, end };
  const crater = craterOf(rules);
  const news = [{ type: 'threatened', side } as const];
  board.add(
    'fireball',
    approach(side, [crater, ...levelRing([crater[0], 0, crater[2]], VOLCANO.radius, 4)]),
    news,
    { happening: { fireball }, shield },
  );

  const happening = { fireball, isOver: true };
  if (burnt) {
    const kind = burnt.kind === 'figure' ? 'clear-up' : 'burnt';
    return board.add(kind, target(side), effects, { happening, crossed: board.cross(effects) });
  }
  if (shield) board.note(side, { shields: board.score.camps[side]!.shields - 1 });
  const spared = shield || rules.crossingLoses ? [] : [{ type: 'spared', side } as const];
  board.add(
    shield ? 'caught' : 'crossed',
    approach(side, [fireballAt(rules, fireball, 1)]),
    [event, ...spared],
    {
      happening,
      shield,
    },
  );
}

/** The vikings that march on one side. `after` has their new places. */
export function showMarch(
  board: Storyboard,
  events: readonly EventOf<'viking'>[],
  after: readonly Piece[],
): void {
  const vikings = events.map(({ piece }) => after[piece]!);
  const journeys = vikings.flatMap((viking) => board.move(viking));
  const points = [...journeys.map(({ from }) => from), ...vikings.map(({ pose }) => pose!.at)];
  board.add('vikings', approach(vikings[0]!.home, points), events, { happening: { journeys } });
}

/** He walks up to the base, lifts his prize out of the castle, and is gone. */
export function showArrival(
  board: Storyboard,
  event: EventOf<'viking'>,
  effects: readonly SiegeEvent[],
): void {
  const viking = board.pieces[event.piece] as PlacedPiece;
  const [, height, right] = toBase(viking.home, viking.pose.at);
  const at = fromBase(viking.home, DOORSTEP, height, right);
  const journeys = board.move({ ...viking, pose: { ...viking.pose, at } });
  const viewpoint = approach(viking.home, [viking.pose.at]);
  board.add('raid', viewpoint, [event], { happening: { journeys }, marked: [viking.id] });
  const lost = lossIn(effects);
  if (lost) {
    const crossed = board.cross(effects);
    const held = { ...crossed[0]!.piece, pose: { at: plus(at, OVERHEAD), turn: ON_ITS_SIDE } };
    const happening = { journeys: [{ piece: held.id, from: lost.pose.at }] };
    board.add('carried', viewpoint, effects, { crossed, happening, carried: held });
  }
  board.move({ ...viking, pose: null });
}
