import { expect, test, vi } from 'vitest';
import { accept, accepted } from '../../src/base/outcome';
import { changeClass } from '../../src/storage/class';
import { adoptClass, parseClassFile } from '../../src/storage/class-file';
import { catchUp } from '../../src/ui/classroom/class/catch-up';
import { fixture } from '../storage/documents';
import 'fake-indexeddb/auto';

const FILE = accepted(parseClassFile(JSON.parse(fixture('class-file-1.json'))));

vi.mock('../../src/ui/classroom/lesson/lessons', () => ({ keptLesson: async () => FILE.lessons[0] }));

test('a class from the first release gets its lesson and its sums from its replays', async () => {
  const old = JSON.parse(
    JSON.stringify(FILE.group, (key, value) => (/^(lessons?|sums)$/.test(key) ? undefined : value)),
  );
  const replays = FILE.replays.map((replay) => ({
    ...replay,
    seats: replay.seats.map(({ standing, conquests }) => ({ standing, conquests })),
  }));
  await adoptClass({ ...FILE, id: 'restored', group: old, replays });
  await catchUp('restored', old);
  expect(accepted(await changeClass('restored', accept))).toMatchObject({
    lessons: FILE.group.lessons,
    rounds: [FILE.group.rounds[0].map(({ result }) => ({ result }))],
  });
});
