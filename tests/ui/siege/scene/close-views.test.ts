import { expect, test } from 'vitest';
import { CELL, fromBase } from '../../../../src/game/siege/field';
import { march, MOST_STEPS, vikingsIn } from '../../../../src/game/siege/vikings';
import { boxesOf } from '../../../../src/ui/siege/scene/bodies';
import { areaRound, cameraOf, project } from '../../../../src/ui/siege/scene/camera';
import { cornersOf, plus } from '../../../../src/ui/siege/scene/space';
import { framingOf, freeArea } from '../../../../src/ui/siege/scene/viewpoints';
import { battle, edited } from '../../../game/siege/positions';
import { sceneWith } from './table';

const scene = sceneWith();
const TARGET = 44;
/** What the words and buttons leave of the smallest phones, upright and sideways. */
const AREAS = [freeArea(360, 220), freeArea(600, 240)];

test('a pair of vikings is large enough to tap, however far they have come', () => {
  const start = battle({ castle: 'keep', vikings: true });
  for (let steps = 1; steps <= MOST_STEPS; steps++) {
    const { pieces } = edited(start, (state) =>
      vikingsIn(state.pieces).forEach((viking) => march(state, viking, state.steps[viking.id] - steps)),
    );
    for (const area of AREAS) {
      for (const { home, pose } of vikingsIn(pieces)) {
        const camera = cameraOf(framingOf({ ...scene, pieces }, { at: 'vikings', side: home }, area));
        const corners = boxesOf('viking', pose).flatMap(cornersOf);
        expect(areaRound(corners.map((corner) => project(camera, corner))).height).toBeGreaterThan(TARGET);
      }
    }
  }
});

test('close up, the cells round the piece are targets of full size', () => {
  for (const side of [0, 1]) {
    const closeUp = fromBase(side, 5, 1, -9);
    const camera = cameraOf(framingOf({ ...scene, closeUp }, { at: 'base', side }, AREAS[0]));
    for (const axis of [
      [1, 0, 0],
      [0, 0, 1],
    ]) {
      for (let cell = -2; cell < 2; cell++) {
        const [from, to] = [cell, cell + 1].map((edge) => project(camera, plus(closeUp, axis, edge * CELL)));
        expect(Math.hypot(to[0] - from[0], to[1] - from[1])).toBeGreaterThan(TARGET);
      }
    }
  }
});
