import { describe, expect, it, vi } from 'vitest';
import { between, pick, seededRandom, type Random } from '../../../../src/base/random';
import { CASTLES } from '../../../../src/game/siege/castles';
import { BALL_RADIUS, BASE, type Vector } from '../../../../src/game/siege/field';
import { launchOf, WEAPONS, type Launch } from '../../../../src/game/siege/launch';
import { loadPhysics } from '../../../../src/game/siege/physics';
import { FILM_RATE } from '../../../../src/game/siege/physics/film';
import { shiftBetween } from '../../../../src/game/siege/physics/groups';
import { MOST_SECONDS } from '../../../../src/game/siege/physics/run';
import {
  isOnTable,
  leans,
  rotated,
  SHAPES,
  type Piece,
  type PlacedPiece,
} from '../../../../src/game/siege/pieces';
import { contactsOf } from '../../../../src/game/siege/support';
import { landingParty } from '../../../../src/game/siege/vikings';
import { firstInLane, LANES } from '../../../../src/game/siege/volcano';
import { piecesOf, randomCastle, readyPieces } from './castles';

const physics = await loadPhysics();
const PLAIN = { volcano: false, vikings: false };
const BOTH = { volcano: true, vikings: true };

/** A fast, flat ball from close by, at the middle of a piece on side 1's base. */
function pointBlank({ pose }: Piece, random: Random): Launch {
  const [x, y, z] = pose!.at;
  const speed = between(random, 100, WEAPONS.cannon.fastest * 1.1);
  return { from: [x - 22, y + 2, z + between(random, -1, 1)], velocity: [speed, 0, 0] };
}

/** From a point to the nearest face of a piece, or 0 inside it. */
function distanceTo({ kind, pose: { at, turn } }: PlacedPiece, [x, y, z]: Vector): number {
  const local = rotated([-turn[0], -turn[1], -turn[2], turn[3]], [x - at[0], y - at[1], z - at[2]]);
  const gaps = SHAPES[kind].map(({ middle, half }) =>
    Math.hypot(...local.map((value, axis) => Math.max(0, Math.abs(value - middle[axis]!) - half[axis]!))),
  );
  return Math.min(...gaps);
}

describe('an untouched castle', () => {
  it.each(CASTLES)('stands: $id', ({ castle }) => {
    expect(physics.settle([...piecesOf([castle, castle]), ...landingParty()], BOTH).moved).toEqual([]);
  });

  it('stands, however it was built', () => {
    const random = seededRandom(7);
    for (let count = 0; count < 6; count++)
      expect(physics.settle(piecesOf([randomCastle(random)]), PLAIN).moved).toEqual([]);
  });

  it('falls when its support is taken away', () => {
    const wall = { kind: 'brick', column: 3, row: 3, lie: 'across' } as const;
    const pieces = piecesOf([[wall, wall]]);
    const { moved } = physics.settle(pieces.with(1, { ...pieces[1]!, pose: null }), PLAIN);
    expect(moved.map(([id]) => id)).toEqual([2]);
    expect(moved[0]![1].at[1]).toBeCloseTo(BASE.height + 1, 1);
  });

  it.each([...CASTLES, ...[1, 2, 3].map((id) => ({ id, castle: randomCastle(seededRandom(id)) }))])(
    'has nothing left in the air, whichever piece burns: $id',
    ({ castle }) => {
      const whole = piecesOf([castle]).filter(isOnTable);
      const burnt = new Set(Array.from({ length: LANES }, (_, lane) => firstInLane(whole, 0, lane)?.id));
      for (const gone of burnt) {
        const rest = whole.filter(({ id }) => id !== gone);
        const moved = new Map(physics.settle(rest, PLAIN).moved);
        const settled = rest.map((piece) => ({ ...piece, pose: moved.get(piece.id) ?? piece.pose }));
        const isHanging = (piece: PlacedPiece) =>
          !moved.has(piece.id) && contactsOf(piece, settled).length === 0;
        expect(settled.filter(isHanging), `without ${gone}`).toEqual([]);
      }
    },
  );
});

describe('a shot', () => {
  const random = seededRandom(3);
  const shots = Array.from({ length: 25 }, (_, index) => {
    const pieces = readyPieces(index);
    const launch = pointBlank(pick(random, pieces.slice(20, 35)), random);
    return { pieces, launch, ...physics.shoot(pieces, launch, PLAIN, { film: true }) };
  });

  it('never puts the ball inside a piece, or past one without touching it', () => {
    for (const { pieces, film } of shots) {
      const { frames, hits } = film!;
      let nearest = Infinity;
      frames.forEach(({ ball, moved }, frame) => {
        const poses = new Map(moved);
        const now = pieces.slice(20).map((piece) => ({ ...piece, pose: poses.get(piece.id) ?? piece.pose! }));
        // A ball covers more than a brick's width in a frame, so the free flight is followed between frames.
        const from = frame > 0 && frame < hits[0]!.frame ? frames[frame - 1]!.ball! : ball!;
        for (const share of from === ball ? [1] : [0.25, 0.5, 0.75, 1]) {
          const at = ball!.map((value, axis) => from[axis]! + share * (value - from[axis]!)) as never;
          nearest = Math.min(nearest, ...now.map((piece) => distanceTo(piece, at)));
        }
      });
      expect(nearest).toBeGreaterThan(BALL_RADIUS / 4);
      expect(nearest).toBeLessThan(2 * BALL_RADIUS);
    }
  });

  it('comes to rest before the limit, with every piece still and above the table', () => {
    for (const { seconds, film, moved } of shots) {
      expect(seconds).toBeLessThan(MOST_SECONDS);
      expect(film!.frames).toHaveLength(Math.round(seconds * FILM_RATE) + 1);
      const [before, last] = [new Map(film!.frames.at(-7)!.moved), new Map(film!.frames.at(-1)!.moved)];
      for (const [id, pose] of moved) {
        expect(last.get(id)).toEqual(pose);
        expect(shiftBetween(before.get(id)!, pose)).toBeLessThan(0.05);
        expect(pose.at[1]).toBeGreaterThan(0.7);
      }
    }
  });

  it('is the same filmed or not, and reports only what it touched, in numbers that JSON keeps', () => {
    for (const { pieces, launch, moved } of shots.slice(0, 5)) {
      expect(JSON.parse(JSON.stringify(physics.shoot(pieces, launch, PLAIN).moved))).toEqual(moved);
      expect(moved.filter(([id]) => id < 20)).toEqual([]);
    }
  });

  it('knows what it met first, and has met something whenever a piece moves', () => {
    const aims = seededRandom(5);
    const met = new Set<string>();
    for (let count = 0; count < 120; count++) {
      const pieces = [...readyPieces(count), ...landingParty()];
      const weapon = count % 4 ? 'catapult' : 'cannon';
      const aim = between(aims, -0.08, 0.08) - (count % 4 ? 0.14 : 0.16);
      const launch = launchOf({ flank: 1, gap: 4, aim, power: between(aims, 0.1, 0.7) }, 0, weapon, BOTH);
      const { moved, film } = physics.shoot(pieces, launch, BOTH, { film: true });
      const [first] = film!.touched;
      const ball = film!.frames[film!.hits[0]!.frame]!.ball!;
      if (typeof first === 'number') expect(distanceTo(pieces[first] as PlacedPiece, ball)).toBeLessThan(3);
      else if (first === 'ground') expect(ball[1]).toBeLessThan(BASE.height + 2 * BALL_RADIUS);
      else expect(Math.abs(ball[0])).toBeLessThan(12);
      if (moved.length > 0) expect(film!.touched.some((thing) => typeof thing === 'number')).toBe(true);
      met.add(typeof first === 'number' ? pieces[first]!.kind : first!);
    }
    expect([...met]).toEqual(expect.arrayContaining(['ground', 'brick', 'gate', 'figure']));
  });

  it('ends soon after a miss has landed', () => {
    const launch = launchOf({ flank: 1, gap: 0, aim: 0.3, power: 0.6 }, 0, 'catapult', PLAIN);
    const { moved, seconds, film } = physics.shoot(readyPieces(0), launch, PLAIN, { film: true });
    expect(moved).toEqual([]);
    expect(seconds - film!.hits[0]!.frame / FILM_RATE).toBeLessThan(0.5);
  });

  it.each(['volcano', 'vikings'])('is stopped by the scenery of the %s', (expansion) => {
    const launch: Launch = { from: [-20, 3, 0], velocity: [150, 0, 0] };
    const touch = (expansions: typeof PLAIN) => {
      const { frames, hits } = physics.shoot([], launch, expansions, { film: true }).film!;
      return frames[hits[0]!.frame]!.ball![0];
    };
    expect(touch(PLAIN)).toBeGreaterThan(5);
    expect(touch({ ...PLAIN, [expansion]: true })).toBeLessThan(-3);
    const { touched } = physics.shoot([], launch, { ...PLAIN, [expansion]: true }, { film: true }).film!;
    expect(touched[0]).toBe(expansion === 'volcano' ? 'volcano' : 'ship');
  });

  it('knocks a viking over', () => {
    const vikings = landingParty();
    const { moved } = physics.shoot(
      vikings,
      pointBlank(vikings[3]!, () => 0.5),
      BOTH,
    );
    expect(leans(new Map(moved).get(vikings[3]!.id)!)).toBe(true);
  });
});

it('says so when WebAssembly is missing, and loads once it is there', async () => {
  vi.resetModules();
  const fresh = await import('../../../../src/game/siege/physics');
  vi.stubGlobal('WebAssembly', undefined);
  const loading = fresh.loadPhysics();
  vi.unstubAllGlobals();
  await expect(loading).rejects.toThrow('WebAssembly');
  expect((await fresh.loadPhysics()).settle([], PLAIN).moved).toEqual([]);
});
