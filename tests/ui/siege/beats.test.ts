import { describe, expect, test } from 'vitest';
import { ONLOOKER } from '../../../src/game/match/table';
import { toBase } from '../../../src/game/siege/field';
import { launchOf } from '../../../src/game/siege/launch';
import { loadPhysics } from '../../../src/game/siege/physics';
import { siege } from '../../../src/game/siege/rules';
import { DECKS } from '../../../src/game/siege/state';
import { viewFor } from '../../../src/game/siege/view';
import { SIEGE } from '../../../src/host/siege/definition';
import { beatsOf } from '../../../src/ui/siege/play/beats';
import { landingOf } from '../../../src/ui/siege/play/flight';
import { BEAT_TIMES, isRoutine } from '../../../src/ui/siege/play/storyboard';
import { cameraOf, project } from '../../../src/ui/siege/scene/camera';
import { fireballAt, SHIELD_AHEAD } from '../../../src/ui/siege/scene/fireballs';
import { piecesDuring } from '../../../src/ui/siege/scene/happening';
import { framingOf, freeArea } from '../../../src/ui/siege/scene/viewpoints';
import { after, battle, castleOf, edited, setupOf, shot, step, without } from '../../game/siege/positions';
import { mixedSetup, randomGame } from '../../game/siege/random-games';

/** Every action of some games with made-up shots, as a watcher is shown it. */
const shown = Array.from({ length: 28 }, (_, seed) => randomGame(mixedSetup(seed))).flatMap(
  ({ setup, log, states }) => {
    const views = states.map((_, moves) =>
      SIEGE.project({ setup, log: log.slice(0, moves), states: states.slice(0, moves + 1) }, ONLOOKER),
    );
    return views.slice(1).map((after, index) => {
      const showing = { action: after.lastAction, film: null, before: views[index], after };
      return { ...showing, beats: beatsOf(showing, true) };
    });
  },
);
const beats = shown.flatMap(({ beats, before }) =>
  beats.map((beat) => ({ ...beat, scene: { ...beat.scene, expansions: before.rules } })),
);
const ofKind = (...kinds) => beats.filter(({ kind }) => kinds.includes(kind));

test('the games have every card, and every beat that needs no film', () => {
  expect(new Set(beats.flatMap(({ card }) => card ?? []))).toEqual(new Set(Object.values(DECKS).flat()));
  const unseen = Object.keys(BEAT_TIMES).filter((kind) => ofKind(kind).length === 0);
  expect(unseen).toEqual(['flight', 'settle']);
});

describe('the story of an action', () => {
  test('tells each event once', () => {
    for (const { after, beats } of shown) {
      const news = beats.flatMap((beat) => beat.news);
      // A hit is told by what it burns.
      for (const event of after.events.filter(({ type, outcome }) => type !== 'round' && outcome !== 'hit'))
        expect(news.filter((told) => told === event)).toHaveLength(1);
    }
  });

  test('crosses out each lost piece, which was there until then', () => {
    for (const { after, beats } of shown) {
      for (const { piece } of after.events.filter(({ type }) => type === 'lost')) {
        const at = beats.findIndex(({ scene }) => scene.crossed?.some((cross) => cross.piece.id === piece));
        expect(beats.map(({ scene }) => scene.pieces[piece].pose !== null)).toEqual(
          beats.map((_, index) => index < at),
        );
        expect(at).not.toBe(-1);
      }
    }
  });

  test('ends on the table as it now is, but for a viking who is about to leave', () => {
    for (const { after, beats } of shown.filter(({ beats }) => beats.length > 0)) {
      const { scene, score } = beats.at(-1);
      const stays = ({ id }) => after.steps[id] !== 0;
      expect(scene.pieces.filter(stays)).toEqual(after.pieces.filter(stays));
      expect(score.camps.map(({ shields }) => shields)).toEqual(after.camps.map(({ shields }) => shields));
    }
  });

  test('lets no card, lost figure, lost game or last warning be skipped unseen', () => {
    const routine = shown.flatMap(({ after, beats }) => beats.filter(isRoutine).map((beat) => [beat, after]));
    expect(routine.length).toBeGreaterThan(beats.length / 4);
    for (const [{ news, card }, { pieces, rules }] of routine) {
      const isGrave = ({ type, piece, steps, outcome }) =>
        (type === 'lost' && pieces[piece].kind === 'figure') ||
        steps === 1 ||
        (outcome === 'crossed' && rules.crossingLoses);
      expect([card, news.filter(isGrave)]).toEqual([undefined, []]);
    }
  });

  test('has a shot under its own round, and what follows under the new one', () => {
    for (const { before, after, beats } of shown) {
      for (const { kind, score } of beats) {
        if (['aim', 'miss', 'shaken'].includes(kind)) expect(score.round).toBe(before.round);
        if (['opening', 'fireball', 'vikings', 'raid'].includes(kind)) expect(score.round).toBe(after.round);
      }
    }
  });
});

test('when an eruption brings down both castles, each is watched for as long as it falls', async () => {
  const whole = battle({ castle: 'wall' });
  const build = (name) => ({ type: 'build', castle: castleOf(name) });
  const before = without(after(siege.start(setupOf()), build('wall'), build('keep')), [3, 25]);
  const { moved, film } = (await loadPhysics()).settle(before.pieces, before.rules, { film: true });
  const action = { type: 'settle', moved };
  const [from, to] = [before, step({ ...before, phase: 'settle' }, action)].map((state) =>
    viewFor(state, ONLOOKER),
  );
  const falls = beatsOf({ action, film, before: from, after: to }, false).filter((beat) => beat.film);
  expect(falls.map(({ viewpoint }) => viewpoint.side)).toEqual([0, 1]);
  const [brief, long] = falls.map((beat) => beat.film.frames);
  expect(brief.length).toBeLessThan(long.length);
  expect(new Map(brief.at(-1).moved).get(4).at[1]).toBeCloseTo(whole.pieces[3].pose.at[1], 0);
});

test.each([
  ['catapult', 0.02, 0.3],
  ['catapult', 0.6, 0.3],
  ['traitor', 0.3, 0.3],
])('a miss to the right with the %s at power %d is seen on the right', async (weapon, power, aim) => {
  const before = edited(battle(), ({ orders }) => (orders.weapon = weapon));
  const action = shot([], { power, aim });
  const launch = launchOf(action.shot, 0, weapon, before.rules);
  const { film } = (await loadPhysics()).shoot(before.pieces, launch, before.rules, { film: true });
  const { scene, viewpoint } = beatsOf({ action, film, before, after: step(before, action) }, false).at(-1);
  const camera = cameraOf(framingOf(scene, viewpoint, freeArea(360, 420)));
  const [x, y] = scene.ball;
  expect(landingOf(film, before).misses.at(-1).way).toBe('right');
  expect(project(camera, scene.ball)[0]).toBeGreaterThan(project(camera, [x, y, 0])[0]);
});

describe('the picture', () => {
  test('has a shield where a caught fireball stops', () => {
    for (const { scene } of ofKind('caught')) {
      const { side, lane } = scene.happening.fireball;
      expect(scene.shield).toEqual({ side, lane });
      const [ahead] = toBase(side, fireballAt(scene.expansions, scene.happening.fireball, 1));
      expect(ahead - SHIELD_AHEAD).toBeCloseTo(1.4);
    }
  });

  test('has a viking who arrives, and then his prize over his head', () => {
    for (const { scene, news } of ofKind('raid')) expect(scene.pieces[news[0].piece].pose).not.toBeNull();
    for (const { scene, news } of ofKind('carried')) {
      const [[x, y, z], was] = [1, 0].map((share) => piecesDuring(scene, share)[news[0].piece].pose.at);
      expect(was).toEqual(news[0].pose.at);
      const isUnder = ({ kind, pose }) =>
        kind === 'viking' && pose?.at[0] === x && pose.at[1] < y && pose.at[2] === z;
      expect(scene.pieces.some(isUnder)).toBe(true);
    }
  });

  test.each([
    [1180, 620],
    [360, 420],
    [844, 220],
  ])('keeps what happens in sight at %i × %i', (width, height) => {
    for (const { scene, viewpoint } of beats.filter(({ scene }) => scene.happening)) {
      const { fireball, journeys = [] } = scene.happening;
      const camera = cameraOf(framingOf(scene, viewpoint, freeArea(width, height)));
      const ends = journeys.map(({ piece }) => piecesDuring(scene, 1)[piece].pose.at);
      for (const point of fireball ? [fireballAt(scene.expansions, fireball, 1)] : ends) {
        const [x, y] = project(camera, point);
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0);
      }
    }
  });
});
