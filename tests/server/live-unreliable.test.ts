import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/base/random';
import { actionsOf } from '../../src/host/battles/view';
import { useFakeClock } from '../host/hosting';
import { lesson, lessonSetupWith, ROUND_ONE, schoolWith } from './live';

useFakeClock();

test.each([1, 2, 3, 4, 5, 6])(
  'with messages dropped, repeated and reordered, every game that a tablet finished lands as it was played (%i)',
  async (seed) => {
    const random = seededRandom(seed);
    let isSound = true;
    const school = schoolWith((message, deliver) => {
      const sent = JSON.stringify(message);
      for (let copies = isSound ? 1 : pick(random, [0, 1, 1, 1, 1, 1, 1, 2]); copies > 0; copies--)
        setTimeout(() => deliver(JSON.parse(sent)), isSound ? 1 : random() * 300);
    });
    const { teacher, shared, red, blue, settle } = await lesson(lessonSetupWith({ undo: 'free' }), school);
    isSound = false;
    for (let step = 1; step <= 150; step++) {
      for (const tablet of [shared, red, blue]) if (random() < 0.4) tablet.tryMove(random);
      const device = pick(random, [teacher, shared, red, blue]);
      if (random() < 0.3) device[pick(random, ['cut', 'dial', 'dial', 'dial', 'reload'])]();
      if (step % 50 === 0) teacher.start(1 + step / 50, ROUND_ONE);
      await settle();
    }
    isSound = true;
    for (const device of [teacher, shared, red, blue]) device.dial();
    await settle(10);
    const finished = [...shared.shelf.values()].filter(({ states }) => states.at(-1).phase === 'count');
    expect(finished.length).toBeGreaterThan(1);
    const landed = new Map(teacher.landed.map((view) => [view.setup.lesson.game, actionsOf(view)]));
    for (const { setup, log } of finished) expect(landed.get(setup.lesson.game)).toEqual(log);
    expect([shared, red, blue].map((tablet) => tablet.view().setup.lesson.round)).toEqual([4, 4, 4]);
  },
);
